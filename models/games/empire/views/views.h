// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/battle.h"
#include "models/game/explorer.h"
#include "models/game/views.h"
#include "models/games/empire/plan/setup.h"

namespace muster::empire {

/// The decision list of every ship in the plan.
Briefing ordersBriefing(const Plan& plan, const Setup& setup);

/// Every weapon against every enemy ship, shields down and up, at the plan's range.
DamageTable damageTable(const Plan& plan, const Setup& setup, const DamageRequest& request);
Explanation explainDamage(const Plan& plan, const Setup& setup, int row);

/// Commands, marks, goods and upgrades, at the plan's prices.
std::vector<Table> referenceTables(const Rules& rules);

Deployment deploymentOf(const Plan& plan, const Setup& setup);

/// Each mark of beam, torpedoes and missiles.
std::unique_ptr<Arsenal> arsenalOf(const Testbed& testbed);
/// Against the enemy's first ship, with its shields down.
std::vector<std::vector<Shot>> volleysOf(const Plan& plan, const Setup& setup, std::span<const double> ranges);

/// The ships that the charts show: the first of each row.
struct Subjects
{
    Subjects(const Plan& written, const Setup& fought);

    const Plan& plan;
    const Setup& setup;
    std::vector<ShipPlan> ships;

    /// The first ship of the player's side that has a phaser, or else of the other.
    const ShipPlan* gunner() const;
    /// One option for each ship. Each side's first is chosen.
    Facet shipFacet(Text label) const;
};

/// Phasers, hyper-phasers, and marks and spreads.
std::vector<Chart> beamCharts(const Subjects& subjects);
/// Locks, decoys, missile charge and mine blast.
std::vector<Chart> ordnanceCharts(const Subjects& subjects);
/// One for troops and one for fighters, if there is a planet.
std::vector<Chart> assaultCharts(const Subjects& subjects, const ChartRequest& request);

/// All of these. Those of the assault come first where the battle is for a planet.
std::vector<Chart> chartsOf(const Plan& plan, const Setup& setup, const ChartRequest& request);

Explanation explainBeamPoint(const Subjects& subjects, const Chart& chart, int series, double distance);

/// The ships, and after them the planets.
Cast castOf(const Setup& setup);
EventText describeEvent(const Setup& setup, const Cast& cast, const Event& event, std::span<const double> values);
std::vector<Step> explainEvent(const Setup& setup, const Event& event, std::span<const double> values);

/// The word that the game's reports give in place of a whole amount of damage.
Text damageWord(int damage, bool knowsNegligible);

} // namespace muster::empire
