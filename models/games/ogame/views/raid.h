// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/fleet/views/raid.h"
#include "models/games/ogame/plan/setup.h"
#include "models/plan/catalogue.h"

namespace muster::ogame {

// The tables on the page of the raid. One without rows has nothing to say.

Table timetableTable(const Plan& plan, const Setup& setup, const fleet::Accounts& accounts);
Table throttleTable(const Plan& plan, const Setup& setup);
/// The shares, and who sends what to whom.
std::array<Table, 2> settlementTables(const Plan& plan, const Setup& setup, const fleet::Accounts& accounts);

/// `known` has the units that the plan lacks.
Table missileTable(const Plan& plan, const Catalogue& known);
Table moonShotTable(const Plan& plan, const Setup& setup, const Catalogue& known);
Table moonDestructionTable(const Plan& plan, const Setup& setup, const fleet::Accounts& accounts);

inline Column figureColumn(Text label)
{
    return {.label = std::move(label), .figures = true};
}

} // namespace muster::ogame
