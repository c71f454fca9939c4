// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/import/import.h"

// Reports of a fight that has taken place.

namespace muster {

/// Whether the report has the plan's own forces, or lacks its units.
bool isOfPlan(const Import& fight, const Plan& plan, const Game& game);
/// Makes it the plan's result. If it is of another battle, its forces take the place of the plan's. The plan then needs
/// completing. Throws BadInput if neither has any units.
void takeFight(Plan& plan, const Game& game, const Import& fight);

} // namespace muster
