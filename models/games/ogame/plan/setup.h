// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/fleet/plan/setup.h"
#include "models/games/fleet/rules/amounts.h"
#include "models/games/ogame/plan/classes.h"
#include "models/games/ogame/rules/aftermath.h"

namespace muster::ogame {

/// An OGame plan in its own types: everything that is known before the first shot.
struct Setup : fleet::Setup
{
    /// What the accounts need of a group.
    struct Fleet
    {
        std::string id;
        std::string name;
        Side side = Side::Attacker;
        bool isGeneral = false;
        std::int64_t aboard = 0;
        std::int64_t capacity = 0;
        std::int64_t shipWorth = 0;
        std::optional<Flight> flight; ///< none without coordinates, and for an owner who stays
        std::vector<Engines> engines;
        int distance = 0; ///< of its flight; 0 without coordinates
        std::optional<fleet::Share> wreckShare; ///< of its lost ships, if they can form a wreck field
    };

    /// What one ship carries.
    struct Holds
    {
        std::int64_t smallCargo = 0;
        std::int64_t largeCargo = 0;
        std::int64_t recycler = 0;
    };

    std::vector<Fleet> fleets; ///< by group
    std::optional<std::int64_t> flightSeconds; ///< of the slowest attacker
    std::optional<std::int64_t> missileSeconds;
    double plunderShare = 0;
    /// The attackers' ships over the defenders', as the game values them for a tactical retreat.
    std::optional<double> supremacy;
    Holds holds; ///< of the first attacker
};

Setup readSetup(const Plan& plan);

/// The terms of the accounts after a battle.
struct Terms
{
    Goods offer{}; ///< the most that can be looted
    std::optional<std::int64_t> foodOffer; ///< none unless food is plundered
    std::int64_t debrisInOrbit = 0;
    fleet::Share shipDebris;
    fleet::Share defenceDebris;
    bool deuteriumDebris = false;
    double repairChance = 0;
    bool repairsByType = true;
    fleet::Share reaperShare;
    fleet::Share recycling;
    bool canMakeMoon = true;
    double moonBonus = 0;
    double refractorBonus = 0;
    std::int64_t wreckMinimum = 0;
    fleet::Share wreckMinimumShare;
};

Terms readTerms(const Plan& plan, const Setup& setup);

} // namespace muster::ogame
