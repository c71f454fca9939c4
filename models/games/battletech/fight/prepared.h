// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/fight/contacts.h"

namespace muster::battletech {

constexpr int phaseCount = 5;
constexpr int mostSkill = 10;
/// The base chance of the usual pilot.
constexpr double usualBase = 0.85;

/// What stays the same in every trial.
struct Prepared
{
    struct Turn
    {
        int unit = 0;
        bool isEarly = false; ///< a Master Tactician's, which it may defer to its usual one
    };
    /// The plain one, and then one for the missiles that cluster on each location.
    using HitTables = std::array<HitTable, mostParts + 1>;

    explicit Prepared(Setup itsSetup);
    Prepared(const Prepared&) = delete;
    Prepared& operator=(const Prepared&) = delete;

    double chanceOf(const Pilot& pilot, double total) const
    {
        const auto& known = chances[pilot.gunnery];
        const auto counted = static_cast<std::size_t>(countedModifier(total));
        return counted < known.size() ? known[counted]
                                      : chanceFor(setup.rules.aim, baseChance(setup.rules.aim, pilot), total);
    }
    const HitTables& hitTablesFor(int target, Quadrant quadrant, bool isProne) const
    {
        return hitTables[hitTablesOf[target] + (isProne ? 4 : ordinal(quadrant))];
    }

    Setup setup;
    Battlefield field;
    Screens screens;
    Contacts contacts;
    SensorDie die;
    Point northWest; ///< corners of the field
    Point southEast;
    bool groundTells = false; ///< whether what a unit stands on bears on contacts
    double arcEdge = 0; ///< the cosine of half a mech's arc of fire
    Point twist; ///< the furthest that a mech faces away from its target, ahead and aside
    Lookup pipsByTens{}; ///< that a move of up to so many tens of metres earns
    float perUsualChance = 0; ///< 1 over that of the usual pilot against the usual target
    std::array<std::array<std::vector<Turn>, 2>, phaseCount> phases; ///< the turns of each side in each
    std::vector<HitTables> hitTables; ///< for each build of unit, four quadrants and then prone
    std::vector<std::size_t> hitTablesOf; ///< the first of each unit's
    std::array<std::array<double, 40>, mostSkill + 1> chances{}; ///< by gunnery, and by the modifier as it counts
};

} // namespace muster::battletech
