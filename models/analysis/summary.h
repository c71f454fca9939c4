// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/odds.h"
#include "models/game/game.h"
#include "models/presentation/chart.h"

// The odds in words, tables and histograms, for the window, the report and the command line alike.

namespace muster {

/// A chance that reads 0 % or 100 % only if the odds are exact.
Text chanceText(const Odds& odds, std::int64_t count);

struct Verdict
{
    struct Part
    {
        Text label;
        Text chance;
        double share = 0;
        std::optional<Side> side;
    };

    std::array<Part, 3> parts; ///< win, draw and loss, from the player's side
    /// What the headline says: the objective first, and where a few battles all went one way, their count.
    std::vector<Part> stated;
    Text margin; ///< of the first that is stated: "±0.3", or "exact"
    std::vector<Text> costs; ///< after the best and worst case, where there are unknowns
    Text basis; ///< how many battles it rests on
    Text caveat;

    Text headline() const;
};

/// An objective as the name of a chance: "Win", "Survive".
Text objectiveLabel(Objective objective);

Verdict verdictOf(const Plan& plan, const Odds& odds);

/// Anything that was counted in each trial. It points into the odds that it came from.
struct Reading
{
    FigureSpec spec;
    const Sample* sample = nullptr;
    std::optional<std::int64_t> lossesOutOf; ///< set where the sample counts survivors, to be read as losses

    double valueOf(double counted) const;
};

/// How long a battle lasts.
FigureSpec lengthSpec(const ResultLayout& layout);
/// A figure's mean, with the decimals that it is worth.
Text meanText(double mean, NumberFormat format);

/// Rounds, losses by side and by row, and the game's own figures.
std::vector<Reading> readingsOf(const Plan& plan, const Odds& odds);

/// One row for each of the game's endings.
Table endingsTable(const Odds& odds);
/// One row for each reading.
Table readingsTable(const Odds& odds, const std::vector<Reading>& readings);

struct Histogram
{
    Chart chart;
    std::vector<std::optional<std::int64_t>> trials; ///< one for each bar
};

Histogram histogramOf(const Reading& reading, bool isExact, bool atLeast = false);

} // namespace muster
