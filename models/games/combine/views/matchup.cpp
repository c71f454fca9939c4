// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/combine/views/matchup.h"

namespace muster::combine {
namespace {

Text skillWorking(const Skills& skills, WeaponClass weaponClass)
{
    switch (weaponClass) {
    case WeaponClass::Projectile:
        return TR("combine", "Projectile Weapons");
    case WeaponClass::NonProjectile:
        return TR("combine", "Non-Projectile Weapons");
    case WeaponClass::Heavy:
        return TR("combine", "Heavy Weapons");
    case WeaponClass::Lightsaber:
        break;
    }
    if (skills.forceAware)
        return TR("combine", "table: Non-Projectile %1, Lightsaber %2").with(skills.nonProjectile, skills.lightsaber);
    return TR("combine", "not Force-aware: half of Non-Projectile %1").with(skills.nonProjectile);
}

Text rangeWorking(const Weapon& weapon, int range, double factor)
{
    if (weapon.isMelee() && range > 0)
        return TR("combine", "× 0: melee hits only at range 0");
    return TR("combine", "× %1: %2 from optimum %3, drop-off %4")
        .with(plain(factor, 4), weapon.offOptimum(range), weapon.optimumRange, plain(weapon.dropOff));
}

Text typeWorking(const DamageType& type, const Body& target)
{
    if (type.pool == Pool::Ionic && !target.hasIonicPool)
        return TR("combine", "× 0: the target has no ionic capacity");
    return (target.targetClass() == TargetClass::Soft ? TR("combine", "× %1 on a soft target")
                                                      : TR("combine", "× %1 on a mechanical target"))
        .with(plain(typeFactor(type, target)));
}

} // namespace

Text gunName(const Gun& gun)
{
    if (gun.copy > 1)
        return markedIf(gun.weapon.estimated, TR("combine", "%1, no. %2").with(gun.weapon.name, gun.copy));
    return markedIf(gun.weapon.estimated,
        gun.offHand ? TR("combine", "%1, off hand").with(gun.weapon.name) : Text(gun.weapon.name));
}

Pairing Matchup::pairing() const
{
    return {shooter->ref, gun->weapon.name, slotIdOf(gun->slot), target->ref, gun->offHand ? "offHand" : ""};
}

double Matchup::hitChance(int range, bool fullAtOptimum) const
{
    return combine::hitChance(*gun, target->body.dodge, range, fullAtOptimum);
}

double Matchup::damagePerHit() const
{
    return gun->die.mean() * damageFactor(gun->weapon, gun->hand, target->body);
}

std::optional<int> Matchup::pointsToPutOut() const
{
    const DamageType& type = *gun->weapon.type;
    const int floor = poolFloor(type, target->body.kind);
    if (typeFactor(type, target->body) == 0 || floor > outAt(target->body.kind))
        return std::nullopt;
    const int inPool = target->start.of(type.pool) - floor;
    return inPool > 0 ? target->start.shield + inPool : 0;
}

std::vector<Matchup> matchupsOf(const Setup& setup)
{
    std::vector<Matchup> matchups;
    for (const UnitRow& shooter : setup.rows) {
        for (const Gun& gun : shooter.guns) {
            for (const UnitRow& target : setup.rows) {
                if (shooter.count > 0 && target.count > 0 && target.side != shooter.side)
                    matchups.push_back({&shooter, &gun, &target});
            }
        }
    }
    return matchups;
}

std::vector<Step> Matchup::aimSteps(int range, bool fullAtOptimum) const
{
    const int needed = threshold(gun->attack, target->body.dodge);
    const double factor = rangeFactor(gun->weapon, range, fullAtOptimum);
    std::vector<Step> steps{
        {TR("combine", "Weapon skill"),
            markedIf(shooter->estimated, skillWorking(shooter->skills, gun->weapon.weaponClass)), plain(gun->skill)},
        {TR("combine", "Attack value"),
            TR("combine", "Dexterity %1 + %2 ÷ 2, rounded down").with(shooter->skills.dexterity, plain(gun->skill)),
            gun->attack},
        {TR("combine", "Threshold"),
            markedIf(target->estimated,
                TR("combine", "table: attack %1 against Dodge %2").with(gun->attack, target->body.dodge)),
            percent(needed / 100.0)},
        {TR("combine", "Range %1").with(range),
            markedIf(gun->weapon.estimated, rangeWorking(gun->weapon, range, factor)),
            chance(combine::hitChance(needed, factor, 1), 2)}};
    if (gun->hand < 1)
        steps.push_back({TR("combine", "Off hand"), TR("combine", "× %1").with(plain(gun->hand)),
            chance(combine::hitChance(needed, factor, gun->hand), 2)});
    return steps;
}

Step Matchup::skillBonusStep(double result) const
{
    return {TR("combine", "Skill bonus"),
        TR("combine", "× %1, to at most %2").with(plain(gun->die.boost), gun->weapon.maxDamage), plain(result, 3)};
}

void Matchup::addReductionSteps(std::vector<Step>& steps, double damage) const
{
    const Weapon& weapon = gun->weapon;
    if (gun->hand < 1)
        steps.push_back(
            {TR("combine", "Off hand"), TR("combine", "× %1").with(plain(gun->hand)), plain(damage * gun->hand, 3)});
    const Text armour
        = TR("combine", "× firepower %1 ÷ (%1 + armour %2)").with(plain(weapon.firepower), plain(target->body.armour));
    steps.push_back({TR("combine", "Armour"),
        markedIf(weapon.estimated || target->estimated, target->body.armour > 0 ? armour : TR("combine", "none")),
        plain(damage * gun->hand * armourFactor(weapon.firepower, target->body.armour), 3)});
    steps.push_back({std::string(weapon.type->name), typeWorking(*weapon.type, target->body),
        plain(damage * damageFactor(weapon, gun->hand, target->body), 3)});
}

} // namespace muster::combine
