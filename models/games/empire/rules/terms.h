// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/random/dice.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace muster::empire {

/// In the game's order, which salvage follows.
enum Item : std::uint8_t {
    Men,
    Missiles,
    Torpedoes,
    IonCannons,
    FluxPods,
    Food,
    Fighters,
    Decoys,
    Troops,
    Zippers,
    Jammers,
    Mines,
    Gold,
    Spies,
};
inline constexpr std::array allItems{Men, Missiles, Torpedoes, IonCannons, FluxPods, Food, Fighters, Decoys, Troops,
    Zippers, Jammers, Mines, Gold, Spies};
inline constexpr std::array ammunition{Torpedoes, Missiles, Mines, Decoys, Jammers, Zippers};
using Stock = std::array<std::int64_t, allItems.size()>;

/// In the order in which ge-next repairs them. Shields keep their own state.
enum System : std::uint8_t {
    Helm,
    Scanners,
    Phaser,
    TorpedoTubes,
    MissileTubes,
    Cloak,
    JammerRack,
    DecoyRack,
    ZipperRack,
    MineRack,
};
inline constexpr std::array allSystems{
    Helm, Scanners, Phaser, TorpedoTubes, MissileTubes, Cloak, JammerRack, DecoyRack, ZipperRack, MineRack};
using BySystem = std::array<int, allSystems.size()>;

/// In the order of the bits of a loadout code.
enum Upgrade : std::uint8_t {
    EnhancedScanners,
    Armor,
    Boosters,
    RangeBoost,
    EnhancedLock,
    DamageControl,
    Transponder,
    NeutronCore,
};
inline constexpr std::array allUpgrades{
    EnhancedScanners, Armor, Boosters, RangeBoost, EnhancedLock, DamageControl, Transponder, NeutronCore};

constexpr unsigned bitOf(Upgrade upgrade)
{
    return 1U << upgrade;
}

enum class Pilot : std::uint8_t { Player, Cybertron, Droid };
/// What a classic droid does when it is attacked.
enum class Temper : std::uint8_t { Transport, Scow, Drone };
/// Of a droid of ge-next, in the order of its loadout codes from 1.
enum class Breed : std::uint8_t { Scow, Transport, SurveyDrone, CivilTransport, DefenseDrone, Freighter };
/// Of an arena match.
enum class Mode : std::uint8_t { Battle, Hoard, King, Base, Scored };

inline constexpr int nobody = -1;
inline constexpr double sectorSize = 10'000;
inline constexpr double warpOne = 1000; ///< from this speed on a ship is in hyperspace
inline constexpr double fullImpulse = 990;
inline constexpr double speedPerUnit = 6.5; ///< a move covers the speed over this
inline constexpr double fatalDamage = 100;
inline constexpr int moveSeconds = 3;
inline constexpr int tickSeconds = 6;
inline constexpr int topMark = 19;
inline constexpr int fullFlux = 65'000;
inline constexpr int freshFlux = 50'000;
inline constexpr int mostShips = 64;

inline constexpr double wholeTolerance = 1e-9;

/// The game's rounding down. An exact integer must not lose one to the hardware.
inline double whole(double value)
{
    return std::floor(value + wholeTolerance);
}

template<typename Integer = int>
Integer wholeAs(double value)
{
    // The same as converting whole(), which takes thrice the steps without SSE4.
    const double nudged = value + wholeTolerance;
    const auto truncated = static_cast<Integer>(nudged);
    return truncated - (nudged < static_cast<double>(truncated) ? 1 : 0);
}

/// The game's R(n): a whole number below `count`.
inline int roll(Dice& dice, int count)
{
    return static_cast<int>(dice.below(count));
}

inline bool oneIn(Dice& dice, int count)
{
    return roll(dice, count) == 0;
}

/// The launcher that takes an item; nothing for other goods.
inline std::optional<System> launcherOf(Item item)
{
    switch (item) {
    case Missiles:
        return MissileTubes;
    case Torpedoes:
        return TorpedoTubes;
    case Decoys:
        return DecoyRack;
    case Zippers:
        return ZipperRack;
    case Jammers:
        return JammerRack;
    case Mines:
        return MineRack;
    default:
        return std::nullopt;
    }
}

} // namespace muster::empire
