// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/raiding.h"
#include "models/games/fleet/plan/setup.h"
#include "models/presentation/briefing.h"

namespace muster::fleet {

/// The means of a battle's results, by the keys of its figures.
struct Accounts
{
    const ResultLayout& layout;
    std::span<const double> figures;
    std::span<const double> survivors;
    double attackersWin = 0;

    /// Null if this battle does not count it.
    const FigureSpec* find(std::string_view key) const;
    /// 0 likewise.
    double of(std::string_view key) const;
    Takings takings(Side side) const;
};

/// What a raider looks at first.
std::vector<Tile> raidTiles(const Setup& setup, const Accounts& accounts, Side side);

} // namespace muster::fleet
