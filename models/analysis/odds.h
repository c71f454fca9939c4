// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/tally.h"
#include "models/plan/unknowns.h"
#include "models/presentation/chart.h"

#include <cmath>
#include <functional>

namespace muster {

struct OddsRequest
{
    std::uint64_t seed = 1;
    std::optional<std::int64_t> runs; ///< exactly these, whatever the precision
    double precision = 0.003;
    std::int64_t workBudget = 1'500'000'000;
    int threads = 0; ///< 0 for every core
    /// Enough to see what happens once in a few thousand battles, even where the outcome is not in doubt.
    std::int64_t fewestRuns = 10'000;
    /// By how much the ± may exceed the precision, where that comes of trials sharing their draw of the unknowns.
    double leeway = 3;
};

/// How far a plan's unknowns move the player's chance of success. A chance is absent where that end makes no battle.
struct Scouting
{
    struct Lead
    {
        Unknown unknown;
        std::optional<Chance> atFrom; ///< with the others still unknown
        std::optional<Chance> atTo;

        double swing() const { return atFrom && atTo ? std::abs(atTo->p - atFrom->p) : 0; }
    };

    std::vector<Lead> leads; ///< the widest swing first
    std::optional<Chance> best; ///< with every unknown at its better end
    std::optional<Chance> worst;
};

struct Odds
{
    enum class Status : std::uint8_t { Refining, Done, BudgetSpent, Stopped };

    ResultLayout layout;
    Tally tally;
    std::uint64_t seed = 1;
    bool exact = false;
    Status status = Status::Refining;
    Scouting scouting; ///< filled by foresee()

    Chance share(std::int64_t count) const;
    Chance chance(Outcome outcome) const { return share(tally.count(outcome)); }
    /// The chance that a side meets its objective.
    Chance success(Side side) const { return share(tally.successes(side)); }
    /// The widest half-interval of the three outcomes and the objectives.
    double precision() const;
    /// Half the 95 % interval of a sample's mean.
    double uncertainty(const Sample& sample) const;

    Averages averages() const;

    /// Trial numbers, judged from one side.
    std::int64_t bestTrial(Side side) const;
    std::int64_t worstTrial(Side side) const { return bestTrial(opposite(side)); }
    /// A middling one of the likeliest ending.
    std::int64_t typicalTrial() const;
};

using OddsListener = std::function<void(const Odds&)>;

/// Fights trials 0, 1, 2, … until the request is met. The answer depends on the plan and the seed alone.
/// `listener` hears each rough answer on the way. Throws Cancelled when asked to stop.
Odds computeOdds(const Plan& plan, const Battle& battle, const OddsRequest& request, const std::stop_token& stop = {},
    const OddsListener& listener = {});

} // namespace muster
