// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/plan/names.h"

#include <algorithm>
#include <array>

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

/// Clang cannot evaluate a std::vector of libstdc++ 12 at compile time.
class Tactics
{
public:
    constexpr Tactics(std::initializer_list<Tactic> tactics)
        : m_size(tactics.size())
    {
        std::ranges::copy(tactics, m_tactics.begin());
    }

    constexpr std::size_t size() const { return m_size; }
    constexpr const Tactic* begin() const { return m_tactics.data(); }
    constexpr const Tactic* end() const { return begin() + m_size; }
    constexpr Tactic operator[](std::size_t index) const { return m_tactics[index]; }

private:
    std::array<Tactic, static_cast<std::size_t>(Tactic::SaveShip) + 1> m_tactics{};
    std::size_t m_size = 0;
};

/// In the order that they are tried. It is constexpr so that each list is compiled into one run of tests.
constexpr Tactics tacticsOf(Doctrine doctrine)
{
    using enum Tactic;
    switch (doctrine) {
    case Doctrine::Close:
        return {RaiseShields, FireBeam, Torpedo, Missile, Decoy, Zip, MindMines, Close, FireBlind, Search};
    case Doctrine::StandOff:
        return {RaiseShields, Torpedo, Missile, FireBeam, Decoy, MindMines, KeepDistance, FireBlind, Search};
    case Doctrine::Ambush:
        return {RaiseShields, FeedCloak, Cloak, Decloak, FireBeam, Torpedo, Missile, Decoy, Close, Search};
    case Doctrine::Flee:
        return {Leave, RaiseShields, LayMine, Jam, Run, Decoy};
    case Doctrine::Assault:
        return {RaiseShields, Land, Orbit, Withdraw, FireBeam, Torpedo, Decoy, HeadForPlanet, Close};
    case Doctrine::Hold:
        return {RaiseShields, FireBeam, Torpedo, Missile, Decoy, FireBlind, Maintain};
    case Doctrine::Hunt:
        return {RaiseShields, FireBeam, Torpedo, Missile, Decoy, MindMines, Resupply, Close, Search};
    case Doctrine::Hoard:
        return {RaiseShields, GuardLead, FireBeam, Torpedo, Missile, Decoy, MindMines, Resupply, Close, Search};
    case Doctrine::King:
        return {RaiseShields, FireBeam, Torpedo, Missile, Decoy, HoldTarget, Close};
    case Doctrine::Base:
        return {RaiseShields, FireBeam, Torpedo, Missile, Decoy, Close, Search};
    case Doctrine::Scored:
        return {RaiseShields, SaveShip, FireBeam, Torpedo, Missile, Decoy, MindMines, Resupply, Close, Search};
    case Doctrine::Automatic:
    case Doctrine::Commands:
        break;
    }
    return {};
}

constexpr Prey preyOf(Doctrine doctrine)
{
    switch (doctrine) {
    case Doctrine::Hoard:
        return Prey::Richest;
    case Doctrine::Base:
        return Prey::Bases;
    case Doctrine::Scored:
        return Prey::Dearest;
    default:
        return Prey::Nearest;
    }
}

struct DecisionList
{
    Doctrine doctrine;
    const char* id;
    Text name;
};

const DecisionList& listOf(Doctrine doctrine);
/// The list in words.
std::vector<Text> rulesOf(Doctrine doctrine);
Text targetOf(Doctrine doctrine);
Options<Doctrine> doctrineOptions();

} // namespace muster::empire
