// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/ending.h"

namespace muster::empire {

/// Something that is counted in each trial, and how it is read off the end of one.
struct Figure
{
    FigureSpec spec;
    std::function<std::int64_t(const State&)> read;
};

/// What every trial of a plan shares. The figures refer to the setup, so it stays where it is made.
struct Prepared
{
    explicit Prepared(const Plan& plan);
    Prepared(const Prepared&) = delete;

    Setup setup;
    std::vector<End> ends;
    std::vector<Figure> figures; ///< those that can be other than 0 in this battle
};

} // namespace muster::empire
