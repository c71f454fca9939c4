// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/rules/number.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <span>

// Every figure of the rules, at its default. Distances are metres, and a positive modifier makes a shot harder.

namespace muster::battletech {

constexpr double hexMetres = 30;

/// The rules round to six decimals before they compare, floor or ceil, so that 330 × 0.8 is 264.
constexpr double epsilon = 5e-7;

inline int floorOf(double number)
{
    const double nudged = std::clamp(number + epsilon, -1e9, 1e9);
    const int whole = static_cast<int>(nudged);
    return whole - static_cast<int>(whole > nudged);
}
inline int ceilOf(double number)
{
    return -floorOf(-number);
}
constexpr bool isWithin(double distance, double limit)
{
    return distance <= limit + epsilon;
}
constexpr double positivePart(double number)
{
    return std::max(0.0, number);
}

/// How many of the levels a skill has reached.
inline int stepsAt(std::span<const double> levels, int skill)
{
    return static_cast<int>(std::ranges::count_if(levels, [skill](double level) { return skill >= level; }));
}

template<typename Enum>
constexpr std::size_t ordinal(Enum member)
{
    return static_cast<std::size_t>(member);
}

enum class Detection : std::uint8_t { Vanilla, Book, LowVisibility };
enum class Light : std::uint8_t { Day, Twilight, Night };
enum class Weather : std::uint8_t { Clear, Rain, LightFog, HeavyFog };
enum class Biome : std::uint8_t { Temperate, Desert, Lunar, Martian, Tundra, Polar };
enum class Chassis : std::uint8_t { Mech, Vehicle, Turret };
enum class Weight : std::uint8_t { Light, Medium, Heavy, Assault };

enum class Drive : std::uint8_t { Legs, Tracks, Wheels };

/// Cover comes first, and then what else stands in a line of sight.
enum class Ground : std::uint8_t {
    Forest,
    Rubble,
    Whirlwind,
    Hill,
    Water,
    Road,
    Crystals,
    Radiation,
    Rough,
    Marsh,
    Geothermal,
    Ice,
    Open
};
constexpr std::size_t groundCount = ordinal(Ground::Open) + 1;

enum class Sensor : std::uint8_t { Mech, Light, Beagle, Clan, Bloodhound, Prototype, Watchdog, Nova, Vehicle };
constexpr std::size_t sensorCount = 9;
/// What the book's sensors have to see through.
enum class Screen : std::uint8_t { Guardian, Angel, Nova, Stealth, NullSignature, VoidSignature, Chameleon };
constexpr std::size_t screenCount = 7;

struct VanillaRules
{
    double sight = 300;
    double sensors = 400;
    double shutDownVisibility = 0;
    double shutDownSignature = -0.5;
    double leastSignature = 0.01;
    double trackedAllowance = 50;
};

struct BookRules
{
    std::array<double, 3> sight{1800, 450, 150}; ///< by light
    double weatherSight = 300;
    /// The prototype gear's is added to its carrier's own.
    std::array<double, sensorCount> bandHexes{8, 11, 12, 15, 16, 3, 15, 16, 6};
    std::array<std::array<double, screenCount>, sensorCount> modifiers{{
        {5, 6, 6, 4, 6, 7, 2},
        {5, 6, 6, 4, 6, 6, 0},
        {4, 5, 5, 3, 5, 6, 0},
        {4, 5, 5, 3, 5, 5, 0},
        {2, 3, 3, 1, 3, 4, 1},
        {4, 5, 5, 3, 5, 6, 0},
        {4, 5, 5, 3, 5, 5, 0},
        {0, 0, 3, 1, 3, 4, 1},
        {6, 7, 7, 5, 7, 7, 3},
    }};
    std::array<double, 3> bandRolls{8, 6, 4}; ///< the highest that scan the short, medium and long band
    double point = 2; ///< in modifier points
    std::array<double, 3> concealment{0, 1, 2}; ///< book points, by third of the weapon's range
    std::array<double, 3> voidHexes{0, 2, 5}; ///< each of these that a move stays within is a book point
    std::array<double, 2> artemis{-2, -3};
    double narc = -2;
    double secondaryTarget = 0;
    bool isInclusive = false;
    bool isStrict = false;
    bool countsEcmAtTarget = true;
    bool firesAtBlips = false;
};

struct ModRules
{
    std::array<double, 3> sensors{360, 270, 450}; ///< by chassis
    double leastSensors = 180;
    double worstEcmDetails = -11;
    double leastSignature = 0.05;
    double sensorCap = 1500; ///< 0 for none
    double sightCap = 1000;
    std::array<double, 3> sight{450, 330, 210}; ///< by light
    std::array<double, 3> weather{0.8, 0.6, 0.4};
    double leastSight = 90;
    double scanRange = 210;
    double mean = -1;
    double sigma = 3;
    double noVisuals = 5;
    double noSensors = 7;
    double blind = 13;
    double shieldedFactor = 1;
    double jammedFactor = 1;
    double shutDownVisibility = 0.5;
    double shutDownSignature = 0.5;
    double coverVisibility = 1;
    std::array<double, 10> tacticsBonus{0, 1, 1, 2, 2, 3, 3, 4, 4, 5};
    bool lockNeedsRange = false;
};

struct AimRules
{
    double base = 0.75;
    double perGunnery = 0.025;
    double perPoint = 0.05;
    double fullPoints = 10;
    double perFurtherPoint = 0.025;
    double tooNear = 8;
    double minimumRangeCut = 45;
    double longRange = 4;
    std::array<double, 4> mechSize{3, 1, 0, 0};
    double vehicle = 0;
    double turret = -4;
    double perPip = 2;
    double obstructed = 2;
    double indirect = 3;
    double height = -1;
    double targetShutDown = -4;
    double targetProne = 0;
    double overheated = 1;
    double stoodUp = 4;
    double sprinted = 4;
    double armMounted = -1;
    double weaponDamaged = 2;
    double inspired = -1;
    double precisionStrike = -4;
    double sensorLocked = 2;
    double targetInHaze = 4;
    double fromCrystals = 2;
    double fromRadiation = 1;
    bool adjustsDice = false;
};

struct MeleeRules
{
    double base = 0.9;
    double perPiloting = 0.025;
    double rough = 4;
    double fromAbove = 6;
    double againstVehicles = 2; ///< and turrets
    double jumperSegments = 3; ///< of its own stability that a death from above fills
};

/// What a pilot or a piece of gear does on command. The game's own figures for these were not obtained.
struct ActionRules
{
    double probeRadius = 200;
    double probeHeat = 10;
    double probeRounds = 4;
    double ventHeat = 50;
    double ventAfterHeat = 8;
    double ventRounds = 4;
    double barrageRange = 300;
};

/// The levels at which a skill earns one more step of something.
struct SkillRules
{
    std::array<double, 2> blips{4, 7};
    std::array<double, 2> minimumRange{5, 8};
    std::array<double, 3> indirect{4, 7, 10};
    std::array<double, 2> calledShot{6, 9};
    std::array<double, 2> recoil{5, 8};
    std::array<double, 3> health{4, 7, 10};
    std::array<double, 2> heat{6, 9};
    std::array<double, 2> pips{6, 10};
    std::array<double, 2> steadiness{4, 9};
    std::array<double, 1> sprint{7};
};

struct MoveRules
{
    std::array<double, 6> pipMetres{70, 100, 130, 160, 190, 220};
    double mostPips = 4;
    double lockedPips = 2;
    std::array<double, 9> jumpMetres{60, 90, 120, 150, 180, 210, 240, 255, 270};
    double sprintGain = 0.2;
    double overheatedLoss = 0.2;
    double lostLegLoss = 0.4;
    double leastShare = 0.25;
    double arc = 60;
    double margin = 450; ///< of the field, around where the units start
};

struct GroundRules
{
    double coverSight = 2; ///< what a metre of sight line counts for inside cover
    double shutDownSight = 0.1;
    double proneSight = 0.25;
    double coverSensors = 1;
    double forestSignature = 1;
    double waterSignature = 1;
    double forestCost = 1.25;
    double waterCost = 1.5;
    double roadCost = 0.95;
    /// A mech's in rubble, whirlwind, crystals, radiation, rough, marsh, geothermal and ice.
    std::array<double, 8> legsPercent{150, 125, 110, 110, 125, 100, 110, 150};
    /// In forest, water and road, and then in those.
    std::array<double, 11> tracksPercent{150, 300, 75, 150, 150, 110, 110, 200, 200, 200, 150};
    std::array<double, 11> wheelsPercent{200, 300, 50, 200, 200, 110, 110, 200, 200, 200, 150};
    double heavyRubbleCost = 1.25; ///< for heavy and assault units that are not on wheels
    double sprintInCover = 1.5;
};

struct HarmRules
{
    using Weights = std::array<double, 8>;
    /// From the front, the left, the rear, and against a prone mech.
    std::array<Weights, 4> mechWeights{{{1, 16, 14, 14, 10, 10, 8, 8}, {1, 4, 28, 0, 28, 0, 28, 0},
        {0, 16, 14, 14, 4, 4, 5, 5}, {1, 32, 16, 16, 8, 8, 8, 8}}};
    std::array<double, 3> vehicleEnd{5, 20, 16}; ///< turret, the near end, each side
    std::array<double, 3> vehicleSide{5, 20, 32}; ///< turret, front, the near side
    std::array<double, 2> cluster{8, 4};
    double calledShot = 2;
    std::array<double, 2> calledShotSkill{2.4, 3.75};
    double perGuard = 0.2;
    double vehicleScale = 0.75;
    double leastCritical = 0.5;
    double computerCritical = 0.2;
    double health = 3;
    std::array<double, 3> unsteadyPercent{41, 61, 81};
    std::array<double, 4> recovery{2, 1, 0, 5}; ///< segments for standing still, walking, jumping and bracing
};

struct HeatRules
{
    double sinking = 30;
    double perChassisSink = 3;
    double sprint = 5;
    double jumpMetresPerPoint = 6;
    double leastJump = 5;
    double overheat = 60;
    double perGutsStep = 15;
    double shutDown = 100;
    double afterRestart = 25;
    std::array<double, 4> damage{4, 5, 7, 10}; ///< by weight
    std::array<double, 6> biomePercent{100, 85, 65, 75, 110, 120};
    double water = 1.5;
};

struct Rules
{
    Detection detection = Detection::Vanilla;
    Light light = Light::Day;
    Weather weather = Weather::Clear;
    Biome biome = Biome::Temperate;
    VanillaRules vanilla;
    BookRules book;
    ModRules mod;
    AimRules aim;
    MeleeRules melee;
    ActionRules actions;
    SkillRules skills;
    MoveRules move;
    GroundRules ground;
    HarmRules harm;
    HeatRules heat;
};

} // namespace muster::battletech
