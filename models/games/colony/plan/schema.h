// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/colony/plan/keys.h"
#include "models/games/fleet/plan/setup.h"

namespace muster::colony {

const Schema& schema();

/// A research, and the combat value that it raises.
struct Research
{
    fleet::Stat stat;
    Key<std::int64_t> base;
    Key<int> level;
    Key<double> readyAt;
    Text name;
    Text help;
};

const std::vector<Research>& researches();

/// The catalogue's ships for carrying loot and gathering debris.
constexpr const char* usualFreighter = "Heavy Freighter";
constexpr const char* recycler = "Recycler";

} // namespace muster::colony
