// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/plan.h"
#include "models/random/distribution.h"

#include <algorithm>
#include <functional>
#include <span>

// Units, and the arithmetic of one shot. Charts, tables, explanations and the simulation all call these.

namespace muster::combine {

enum class UnitKind : std::uint8_t { Character, Npc, Creature, Droid };
enum class WeaponClass : std::uint8_t { Projectile, NonProjectile, Heavy, Lightsaber };
enum class TargetClass : std::uint8_t { Soft, Mechanical, Facility, Vehicle };
enum class WeaponSlot : std::uint8_t { Primary, Secondary, BuiltIn, Unarmed };
enum class Tactic : std::uint8_t { Spread, Focus };
enum class LeaderExposed : std::uint8_t { LastDead, LastOut, Always };
/// What takes the damage that gets past the shield.
enum class Pool : std::uint8_t { Health, Ionic };

constexpr const char* unarmedStrike = "Unarmed Strike";
constexpr int partySlots = 12;
constexpr int longestRange = 100;
constexpr int mostUnits = 2000;
constexpr int mostRows = 200;
constexpr int mostBuiltInWeapons = 20;
constexpr int highestSkill = 5;

constexpr const char* lightsaberDamage = "Lightsaber";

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

/// A weapon in someone's hands.
struct Gun
{
    Weapon weapon;
    WeaponSlot slot = WeaponSlot::Primary;
    bool offHand = false;
    double skill = 0;
    int attack = 0;
    double hand = 1;
    DamageDie die;
    int copy = 1; ///< among built-in weapons of one name

    bool isIonic() const { return weapon.type->pool == Pool::Ionic; }
};

struct Pools
{
    int shield = 0;
    std::array<int, 2> inner{}; ///< by Pool

    int health() const { return of(Pool::Health); }
    int ionic() const { return of(Pool::Ionic); }
    int of(Pool pool) const { return inner[static_cast<int>(pool)]; }
};

/// What every unit of one row is like.
struct UnitRow
{
    RowRef ref;
    std::string label;
    Side side = Side::Attacker;
    int count = 0;
    Body body;
    Skills skills;
    Pools maximum;
    Pools start;
    double partySlots = 1;
    std::int64_t cost = 0;
    bool estimated = false; ///< its skills, pools or armour rest on guesses
    std::vector<Gun> guns;

    bool isPerson() const { return body.kind == UnitKind::Character || body.kind == UnitKind::Npc; }
    bool canBeDisabled() const { return body.hasIonicPool; }
    bool startsStunned() const { return start.health() <= outAt(body.kind); }
    bool startsDisabled() const { return body.hasIonicPool && start.ionic() == 0; }
    bool startsAble() const { return count > 0 && !startsStunned() && !startsDisabled(); }
    bool hasGun(const std::function<bool(const Gun&)>& wanted) const { return std::ranges::any_of(guns, wanted); }
    Gun arm(Weapon weapon, WeaponSlot slot, bool offHand) const;
};

/// Between the first usable weapon of each slot, null where there is none. The primary wins a tie.
inline bool secondaryFires(const Weapon* primary, const Weapon* secondary, int range)
{
    return secondary && (!primary || secondary->offOptimum(range) < primary->offOptimum(range));
}

/// The slot that the game fires: of those with a usable weapon, the one nearer its optimum range.
std::optional<WeaponSlot> firingSlot(const UnitRow& row, int range, bool fullAtOptimum);
bool fires(const UnitRow& row, const Gun& gun, int range, bool fullAtOptimum);
double hitChance(const Gun& gun, int dodge, int range, bool fullAtOptimum);

} // namespace muster::combine
