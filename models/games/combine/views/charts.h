// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/combine/plan/setup.h"
#include "models/presentation/chart.h"

namespace muster::combine {

/// Both sides' damage, then each weapon's hit chance and damage, against range.
std::vector<Chart> chartsOf(const Plan& plan, const Setup& setup, const Overlay& overlay);

} // namespace muster::combine
