// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/loadout.h"

namespace muster::combine {

std::vector<std::unique_ptr<KitRater>> kitRaters(
    const Plan& plan, std::span<const RowRef> rows, std::span<const Entry* const> items);

} // namespace muster::combine
