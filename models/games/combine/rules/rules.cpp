// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/combine/rules/rules.h"

#include <cmath>

namespace muster::combine {

std::span<const DamageType> damageTypes()
{
    static constexpr std::array<DamageType, 19> types{{
        {"Physical (P)", {1, 1, 0.1, 0.1}},
        {"Energy (P)", {1, 1, 0.1, 0.1}},
        {"Explosive (P)", {0.1, 1, 1, 1}},
        {"Ionic (P)", {0, 1, 0.1, 0.1}, Pool::Ionic},
        {lightsaberDamage, {1, 1, 1, 1}},
        {"Poison", {1, 1, 0.1, 0.1}},
        {"Nonlethal", {1, 1, 0.1, 0.1}, Pool::Health, true},
        {"Energy (F)", {1, 1, 1, 1}},
        {"Physical (F)", {1, 1, 1, 1}},
        {"Bonus (F)", {1, 1, 1, 1}},
        {"Soft (F)", {1, 0, 0, 0}},
        {"Physical (H)", {1, 1, 1, 1}},
        {"Energy (H)", {0.3, 0.3, 0.5, 1}},
        {"Explosive (H)", {0.1, 0.1, 1, 0.5}},
        {"Ionic (H)", {0, 0.1, 1, 1}, Pool::Ionic},
        {"Concussive (H)", {0.2, 0.1, 0.3, 1}},
        {"Turbolaser (H)", {0.1, 0.1, 1, 0.5}},
        {"Energy (O)", {1, 1, 1, 1}},
        {"Ionic (O)", {1, 1, 1, 1}, Pool::Ionic},
    }};
    return types;
}

int personHealth(double raceMultiplier, int level, int strength)
{
    // A half goes up, even where the multiplier has no exact binary form.
    const double health = 35 * raceMultiplier + 2 * level * (strength + raceMultiplier) + 10 * strength;
    return std::max(1, static_cast<int>(std::floor(health + 0.5 + 1e-9)));
}

int creatureHealth(int baseHealth, int level)
{
    return (baseHealth * (10 + level) + 5) / 10;
}

double weaponSkill(const Skills& skills, WeaponClass weaponClass)
{
    // Non-Projectile Weapons down, Lightsaber Combat across.
    static constexpr std::array<std::array<int, 6>, 6> forceAware{{
        {0, 1, 1, 1, 2, 2},
        {1, 1, 2, 2, 2, 3},
        {2, 2, 2, 3, 3, 3},
        {2, 3, 3, 3, 3, 4},
        {3, 3, 3, 4, 4, 4},
        {3, 4, 4, 4, 5, 5},
    }};
    switch (weaponClass) {
    case WeaponClass::Projectile:
        return skills.projectile;
    case WeaponClass::NonProjectile:
        return skills.nonProjectile;
    case WeaponClass::Heavy:
        return skills.heavy;
    case WeaponClass::Lightsaber:
        break;
    }
    return skills.forceAware ? forceAware[skills.nonProjectile][skills.lightsaber] : skills.nonProjectile / 2.0;
}

int attackValue(int dexterity, double weaponSkill)
{
    return static_cast<int>(dexterity + weaponSkill / 2);
}

int threshold(int attackValue, int dodge)
{
    // Each diagonal of the official table has one value.
    static constexpr std::array byLead{3, 8, 17, 28, 42, 58, 72, 83, 92, 97, 99, 99, 99};
    return byLead[attackValue - dodge + highestSkill];
}

double rangeFactor(const Weapon& weapon, int range, bool fullAtOptimum)
{
    if (weapon.isMelee() && range > 0)
        return 0;
    const int delta = weapon.offOptimum(range);
    if (fullAtOptimum && delta == 0)
        return 1;
    return std::max(0.0, 1 - 0.95 / (1 + std::exp(-2 * (delta - weapon.dropOff))) - 0.003 * delta);
}

DamageDie::DamageDie(const Weapon& weapon, double skill)
    : lowest(weapon.minDamage)
    , faces(weapon.maxDamage - weapon.minDamage + 1)
    , criticals(static_cast<int>(2 * std::max(0.0, skill - 1)))
    , boost(1 + skill / 10)
    , cap(weapon.maxDamage)
{
}

double DamageDie::meanNormal() const
{
    double sum = 0;
    for (int face = 0; face < faces; ++face)
        sum += normal(lowest + face);
    return sum / faces;
}

Distribution DamageDie::distribution(double factor) const
{
    Distribution damage;
    damage.addRoundedAtRandom(critical() * factor, criticalChance());
    for (int face = 0; face < faces; ++face)
        damage.addRoundedAtRandom(normal(lowest + face) * factor, (1 - criticalChance()) / faces);
    return damage;
}

double armourFactor(double firepower, double armour)
{
    return firepower + armour > 0 ? firepower / (firepower + armour) : 1;
}

double typeFactor(const DamageType& type, const Body& target)
{
    return type.pool == Pool::Ionic && !target.hasIonicPool ? 0 : type.factors[static_cast<int>(target.targetClass())];
}

int poolFloor(const DamageType& type, UnitKind target)
{
    return target == UnitKind::Character || (type.nonlethal && target != UnitKind::Droid) ? 1 : 0;
}

Gun UnitRow::arm(Weapon weapon, WeaponSlot slot, bool offHand) const
{
    const double skill = weaponSkill(skills, weapon.weaponClass);
    const DamageDie die(weapon, skill);
    return {std::move(weapon), slot, offHand, skill, attackValue(skills.dexterity, skill),
        handFactor(offHand, body.kind), die};
}

std::optional<WeaponSlot> firingSlot(const UnitRow& row, int range, bool fullAtOptimum)
{
    // Guns are in slot order, main hand first.
    const auto firstUsable = [&](bool ofSecondary) {
        const auto gun = std::ranges::find_if(row.guns, [&](const Gun& each) {
            return each.slot != WeaponSlot::BuiltIn && (each.slot == WeaponSlot::Secondary) == ofSecondary
                && rangeFactor(each.weapon, range, fullAtOptimum) > 0;
        });
        return gun == row.guns.end() ? nullptr : &*gun;
    };
    const Gun* primary = firstUsable(false);
    const Gun* secondary = firstUsable(true);
    if (secondaryFires(primary ? &primary->weapon : nullptr, secondary ? &secondary->weapon : nullptr, range))
        return WeaponSlot::Secondary;
    return primary ? std::optional(primary->slot) : std::nullopt;
}

bool fires(const UnitRow& row, const Gun& gun, int range, bool fullAtOptimum)
{
    return rangeFactor(gun.weapon, range, fullAtOptimum) > 0
        && (gun.slot == WeaponSlot::BuiltIn || gun.slot == firingSlot(row, range, fullAtOptimum));
}

double hitChance(const Gun& gun, int dodge, int range, bool fullAtOptimum)
{
    return hitChance(threshold(gun.attack, dodge), rangeFactor(gun.weapon, range, fullAtOptimum), gun.hand);
}

} // namespace muster::combine
