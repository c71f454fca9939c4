// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/random/distribution.h"

#include <algorithm>
#include <array>
#include <span>
#include <string>

// The arithmetic of one shot. Charts, tables, explanations and the simulation all call these.

namespace muster::combine {

enum class UnitKind : std::uint8_t { Character, Npc, Creature, Droid };
enum class WeaponClass : std::uint8_t { Projectile, NonProjectile, Heavy, Lightsaber };
enum class TargetClass : std::uint8_t { Soft, Mechanical, Facility, Vehicle };
/// What takes the damage that gets past the shield.
enum class Pool : std::uint8_t { Health, Ionic };

constexpr int highestSkill = 5;

struct DamageType
{
    const char* name;
    std::array<double, 4> factors; ///< by TargetClass
    Pool pool = Pool::Health;
    bool nonlethal = false;
};

std::span<const DamageType> damageTypes();

struct Weapon
{
    std::string name;
    WeaponClass weaponClass = WeaponClass::Projectile;
    const DamageType* type = nullptr;
    int minDamage = 0;
    int maxDamage = 0;
    double firepower = 0;
    int hits = 1;
    int optimumRange = 0;
    double dropOff = 0;
    bool dualWield = false;
    bool estimated = false;

    bool isMelee() const { return weaponClass == WeaponClass::NonProjectile || weaponClass == WeaponClass::Lightsaber; }
    int offOptimum(int range) const { return std::abs(optimumRange - range); }
};

struct Skills
{
    int dexterity = 0;
    int dodge = 0;
    int projectile = 0;
    int nonProjectile = 0;
    int heavy = 0;
    int lightsaber = 0;
    bool forceAware = false;
};

/// What a shot meets.
struct Body
{
    UnitKind kind = UnitKind::Npc;
    int dodge = 0;
    double armour = 0;
    bool hasIonicPool = false;

    TargetClass targetClass() const { return kind == UnitKind::Droid ? TargetClass::Mechanical : TargetClass::Soft; }
};

int personHealth(double raceMultiplier, int level, int strength);
int creatureHealth(int baseHealth, int level);

double weaponSkill(const Skills& skills, WeaponClass weaponClass);
/// The column of the threshold table.
int attackValue(int dexterity, double weaponSkill);
/// The chance to hit in percent, before range and hand.
int threshold(int attackValue, int dodge);
/// 0 where the weapon cannot be used.
double rangeFactor(const Weapon& weapon, int range, bool fullAtOptimum);
/// Halves both the chance to hit and the damage.
constexpr double handFactor(bool offHand, UnitKind wielder)
{
    return offHand && wielder != UnitKind::Droid ? 0.5 : 1;
}
constexpr double hitChance(int threshold, double rangeFactor, double handFactor)
{
    return threshold / 100.0 * rangeFactor * handFactor;
}

/// The damage of a hit before hand, armour and type.
struct DamageDie
{
    /// Weapon skills come in halves, so criticals come in half percents.
    static constexpr int criticalOutOf = 200;

    DamageDie() = default;
    DamageDie(const Weapon& weapon, double skill);

    double normal(int roll) const { return std::min(cap, roll * boost); }
    double critical() const { return 1.5 * cap; }
    double criticalChance() const { return static_cast<double>(criticals) / criticalOutOf; }
    double meanNormal() const;
    double mean() const { return criticalChance() * critical() + (1 - criticalChance()) * meanNormal(); }
    /// The whole points that a hit takes, after `factor` and the random rounding.
    Distribution distribution(double factor) const;

    int lowest = 0;
    int faces = 1;
    int criticals = 0;
    double boost = 1;
    double cap = 0;
};

double armourFactor(double firepower, double armour);
double typeFactor(const DamageType& type, const Body& target);
inline double damageFactor(const Weapon& weapon, double handFactor, const Body& target)
{
    return handFactor * armourFactor(weapon.firepower, target.armour) * typeFactor(*weapon.type, target);
}
/// Rounds up with the chance of the fraction. `roll` is uniform in (0, 1).
constexpr int roundAtRandom(double damage, double roll)
{
    return static_cast<int>(damage + roll);
}

/// The least that this type of damage leaves in the pool that it hits.
int poolFloor(const DamageType& type, UnitKind target);
/// The health at which a unit is out of the fight.
constexpr int outAt(UnitKind kind)
{
    return kind == UnitKind::Character ? 1 : 0;
}

constexpr int experience(int damagingShots, int shotsFired)
{
    return shotsFired > 0 ? 40 * damagingShots / shotsFired : 0;
}

constexpr int attackDelayMinutes = 30;
constexpr int minutesInHour = 60;
constexpr int minutesInDay = 24 * minutesInHour;
constexpr int shieldRegainedInHour(int maximum)
{
    return (maximum + 10) / 20;
}
constexpr int poolRegainedInDay(int maximum)
{
    return (maximum + 5) / 10;
}

} // namespace muster::combine
