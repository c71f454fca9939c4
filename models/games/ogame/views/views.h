// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/fleet/plan/setup.h"
#include "models/presentation/table.h"

namespace muster::ogame {

std::vector<Table> referenceTables(const Plan& plan, const fleet::Setup& setup);

} // namespace muster::ogame
