// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/plan/settings.h"

namespace muster::empire {

/// After a change of edition, gives the new one's figure to each setting that had the old one's.
void followEdition(Plan& plan);
/// Fits an upgrade to a ship whose class may have it, and that has not got it yet.
bool equip(const Plan& plan, Row& row, const Entry& item);

} // namespace muster::empire
