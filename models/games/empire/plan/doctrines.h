// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/plan/names.h"

// The decision lists that players' ships follow. The same lists are flown, shown and printed.

namespace muster::empire {

/// Those from Hunt on are for the arena.
enum class Doctrine : std::uint8_t {
    Automatic,
    Close,
    StandOff,
    Ambush,
    Flee,
    Assault,
    Hold,
    Commands,
    Hunt,
    Hoard,
    King,
    Base,
    Scored,
};

/// One rule of a list. fight/pilots/tactics.cpp has what each does.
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
    Doctrine doctrine;
    const char* id;
    Text name;
    std::vector<Tactic> tactics;
    Prey prey = Prey::Nearest;
};

const DecisionList& listOf(Doctrine doctrine);
/// The list in words.
std::vector<Text> rulesOf(Doctrine doctrine);
Text targetOf(Doctrine doctrine);
Options<Doctrine> doctrineOptions();

} // namespace muster::empire
