// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/fleet/fight/battle.h"
#include "models/games/ogame/plan/classes.h"
#include "models/games/ogame/rules/flight.h"

namespace muster::ogame {

/// An OGame plan in its own types: everything that is known before the first shot.
struct Mission
{
    /// What the accounts need of a group.
    struct Fleet
    {
        Side side = Side::Attacker;
        bool isGeneral = false;
        std::int64_t aboard = 0;
        std::int64_t capacity = 0;
        std::int64_t shipWorth = 0;
        std::optional<Flight> flight; ///< none without coordinates, and for the planet's owner
    };

    /// What one ship carries.
    struct Holds
    {
        std::int64_t smallCargo = 0;
        std::int64_t largeCargo = 0;
        std::int64_t recycler = 0;
    };

    fleet::Theatre theatre;
    std::vector<int> ids; ///< by squadron
    std::vector<Fleet> fleets; ///< by group
    int planet = -1; ///< the owner's group
    fleet::Amounts afterMissiles; ///< by squadron
    std::optional<std::int64_t> missileSeconds;
    bool onlyMissiles = false;
    double plunderShare = 0;
    /// The attackers' ships over the defenders', as the game values them for a tactical retreat.
    std::optional<double> supremacy;
    Holds holds; ///< of the first attacker
};

Mission readMission(const Plan& plan, Problems& problems);

/// A group's fields, or the defaults if there is no such group.
FieldReader fieldsOfFleet(const Plan& plan, int group);
Classes classesOf(const Plan& plan, int group);

} // namespace muster::ogame
