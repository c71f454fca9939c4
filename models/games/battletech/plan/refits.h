// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/lab.h"

namespace muster::battletech {

/// Other legal fits of a mech: whole ones for a few ranges, and single changes with the tons that they displace.
std::vector<Refit> refitsOf(const Plan& plan, RowRef ref, const Supplies& supplies);

/// Those that anyone can buy: weapons by their damage for a ton, then gear, and then ammunition.
std::vector<const Entry*> byPromise(const std::vector<const Entry*>& items);

} // namespace muster::battletech
