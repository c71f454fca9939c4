// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/presentation/table.h"

namespace muster::combine {

/// The damage types, and the chances to hit.
std::vector<Table> gameTables();

} // namespace muster::combine
