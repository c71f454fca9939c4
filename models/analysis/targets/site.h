// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/advisor.h"
#include "models/game/raiding.h"

namespace muster {

/// Units of each type of the hangar.
using Counts = std::vector<std::int64_t>;

/// What the player owns that can be sent on a raid.
struct Hangar
{
    std::vector<std::string> types;
    Counts owned;
    std::vector<Prospect::Unit> units;

    /// The plan is complete, and its game has raids. A plan without a stock has its first group for one.
    Hangar(const Plan& plan, const Game& game);
    std::vector<Row> rowsOf(const Counts& force) const;
    double worthOf(const Counts& force) const;
};

/// Gives the first attacking group these rows.
void send(Plan& plan, std::vector<Row> rows);

/// A target as one wave finds it, with what each force that was tried would bring.
class Site
{
public:
    struct Haul
    {
        double score
            = 0; ///< the profit, less a little for each ship and each hour, so that ties go to the lean and quick
        double wins = 0;
        bool isConfirmed = false;
    };

    /// The plan is complete, and has no obstacle with the whole hangar. All that is done here and in later waves is
    /// added to `work`.
    Site(const Advisor& advisor, const Hangar& hangar, Plan plan, std::int64_t& work);

    const Prospect& prospect() const { return m_prospect; }
    Plan planWith(const Counts& force) const;
    /// On a few battles.
    const Haul& judge(const Counts& force);
    /// On more, which takes the luck out of a force that was chosen for doing well in the few.
    const Haul& confirm(const Counts& force);
    /// The target after a typical battle, or null if the force is not sure enough to win for a wave to follow.
    Site* after(const Counts& force);

    /// The force that has done best so far within some limits, if each ship has a price; empty if none has been tried.
    Counts bestTried(const Counts& limits, std::span<const double> prices, double leastWins = 0) const;
    double netOf(const Counts& force, std::span<const double> prices);
    /// Forces that are worth trying first. A site that has none starts from nothing.
    std::vector<Counts> hints;

    const Hangar& hangar() const { return m_hangar; }
    std::int64_t& work() { return m_work; }
    double enemyWorth() const { return m_enemyWorth; }
    bool isDefended() const { return m_isDefended; }

private:
    Haul fight(const Counts& force, std::int64_t times);

    const Advisor& m_advisor;
    const Hangar& m_hangar;
    Plan m_plan;
    std::int64_t& m_work;
    Prospect m_prospect;
    double m_enemyWorth = 0;
    bool m_isDefended = false;
    std::int64_t m_trials = 0; ///< the same for every force, so that they share their luck
    std::map<Counts, Haul> m_tried;
    std::map<Counts, Site*> m_next;
    std::vector<std::unique_ptr<Site>> m_later;
};

} // namespace muster
