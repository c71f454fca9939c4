// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/advisor.h"
#include "models/analysis/odds.h"
#include "models/game/raiding.h"

namespace muster {

// One force, or the best that the hangar has, against each of a plan's opponents.

struct TargetLine
{
    struct Figure
    {
        std::string key;
        double mean = 0;
        double deviation = 0;
        double least = 0;
        double most = 0;
    };

    Text fault; ///< why it cannot be fought; the rest is then empty
    std::vector<Row> force; ///< if it was picked
    std::array<Chance, 3> outcomes; ///< by Outcome
    Chance success;
    std::int64_t runs = 0;
    std::array<double, 2> lost{}; ///< units, by side
    double rounds = 0;
    std::vector<Figure> figures;
    Takings takings;
    Text unseen;
    bool mayBeStronger = false;
};

/// One fight of a patrol.
struct Leg
{
    Chance through; ///< that it wins this fight and all before it
    double left = 0; ///< the units of those who do
};

struct TargetList
{
    Plan own; ///< without enemy, opponents or whatever else has no bearing on the lines
    bool picksForces = false;
    std::vector<Opponent> opponents;
    std::vector<std::shared_ptr<const TargetLine>> lines; ///< null until it is rated
    std::vector<Leg> patrol; ///< in a game in which wounds carry over; empty until it is worked out

    double profitOf(const TargetLine& line) const;
    /// The places of the lines, the best first.
    std::vector<std::size_t> ranking(const Game& game) const;
    /// The same, but in their own order where that is the order of a patrol.
    std::vector<std::size_t> listed(const Game& game) const;
    /// Complete, with the player's own force.
    Plan facing(const Advisor& advisor, std::size_t opponent) const;
};

/// Whether the plan has a hangar from which to pick.
bool canPickForces(const Plan& plan, const Game& game);
/// With the lines of `earlier` that still hold.
TargetList listTargets(const Advisor& advisor, const Plan& plan, bool picksForces, const TargetList* earlier = nullptr);
/// Fills in what is missing, and tells `listener` every few lines. Throws Cancelled.
void rateTargets(const Advisor& advisor, TargetList& targets, const std::function<void()>& listener = {});
/// The plan has no obstacle.
TargetLine rate(const Advisor& advisor, const Plan& plan, std::int64_t work);

} // namespace muster
