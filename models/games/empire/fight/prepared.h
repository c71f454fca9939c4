// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/battle.h"
#include "models/games/empire/fight/state.h"

namespace muster::empire {

/// Something that is counted in each trial, and how it is read off the end of one.
struct Figure
{
    FigureSpec spec;
    std::function<std::int64_t(const State&)> read;
};

/// Those that can be other than 0 in this battle.
std::vector<Figure> figuresOf(const Plan& plan, const Setup& setup);

} // namespace muster::empire
