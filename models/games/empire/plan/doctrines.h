// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/plan/setup.h"
#include "models/plan/schema.h"

// The decision lists that players' ships follow. The same lists are flown, shown and printed.

namespace muster::empire {

/// One rule of a list. maxims.cpp has each one's words beside what it does.
enum class Tactic : std::uint8_t {
    RaiseShields,
    FireBeam,
    FireBlind,
    Torpedo,
    Missile,
    Decoy,
    Zip,
    MindMines,
    Close,
    KeepDistance,
    Search,
    Maintain,
    FeedCloak,
    Decloak,
    Cloak,
    Leave,
    LayMine,
    Jam,
    Run,
    Land,
    Orbit,
    HeadForPlanet,
    Withdraw,
    Resupply,
    GuardLead,
    HoldTarget,
    SaveShip,
};

/// Which of the enemies in contact is the target.
enum class Prey : std::uint8_t { Nearest, Richest, Bases, Dearest };

struct DecisionList
{
    const char* id;
    Text name;
    Prey prey = Prey::Nearest;
    std::vector<Tactic> tactics;
};

const DecisionList& listOf(Doctrine doctrine);
/// The list in words.
std::vector<Text> rulesOf(Doctrine doctrine);
Text targetOf(Doctrine doctrine);
std::vector<Choice> doctrineChoices();

} // namespace muster::empire
