// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/rules/aim.h"

namespace muster::battletech {

Aim::Aim(const Rules& rules, const Targeting& targeting, Modifiers* itemised)
    : m_rules(rules)
    , m_targeting(targeting)
    , m_itemised(itemised)
    , m_shared(ofCircumstances())
{
    if (rules.detection == Detection::LowVisibility)
        m_sensorTerms = sensorTermsOf(rules.mod, targeting.attacker, targeting.target, targeting.sighting.interference);
}

double Aim::note(Cause cause, double amount) const
{
    if (m_itemised)
        (*m_itemised)[ordinal(cause)] = amount;
    return amount;
}

double Aim::ofCircumstances() const
{
    const AimRules& aim = m_rules.aim;
    const UnitStatus& attacker = m_targeting.attacker;
    const UnitStatus& target = m_targeting.target;
    const Clearance clearance = m_targeting.sighting.line.clearance;
    const bool isIndirect = clearance == Clearance::Blocked;
    const auto isHazy = [](Ground ground) { return ground == Ground::Crystals || ground == Ground::Radiation; };
    double sum = note(Cause::Size, sizeModifier(aim, target))
        + note(Cause::Accuracy, attacker.stats[Statistic::Accuracy])
        + note(Cause::TargetDefence,
            target.stats[Statistic::ToHitThis] + (isIndirect ? 0 : target.stats[Statistic::ToHitThisDirect]));
    const auto add = [&](Cause cause, bool applies, double amount) {
        if (applies) [[unlikely]]
            sum += note(cause, amount);
    };

    add(Cause::Obstructed, clearance == Clearance::Obstructed, aim.obstructed);
    if (isIndirect) {
        add(Cause::Indirect, true,
            aim.indirect - stepsAt(m_rules.skills.indirect, attacker.pilot.tactics)
                + attacker.stats[Statistic::ToHitIndirect]);
    }
    add(Cause::Height, attacker.footing.isHigh && !target.footing.isHigh, aim.height);
    add(Cause::TargetDown, target.isShutDown || target.isProne,
        (target.isShutDown ? aim.targetShutDown : 0) + (target.isProne ? aim.targetProne : 0));
    add(Cause::TargetGround, isHazy(target.footing.ground), aim.targetInHaze);
    add(Cause::Overheated, attacker.isOverheated, aim.overheated);
    add(Cause::StoodUp, attacker.hasStoodUp, aim.stoodUp);
    add(Cause::Sprinted, attacker.hasSprinted, aim.sprinted);
    add(Cause::OwnGround, isHazy(attacker.footing.ground),
        attacker.footing.ground == Ground::Crystals ? aim.fromCrystals : aim.fromRadiation);
    add(Cause::SensorLocked, attacker.isImpaired, aim.sensorLocked);
    add(Cause::Inspired, attacker.isInspired, aim.inspired);
    add(Cause::PrecisionStrike, m_targeting.isPrecise, aim.precisionStrike);
    return sum;
}

double Aim::ofRange(const Ballistics& weapon) const
{
    const double distance = m_targeting.sighting.line.distance;
    if (distance < weapon.minRange && !isWithin(minimumRange(m_rules, weapon, m_targeting.attacker.pilot), distance))
        return note(Cause::TooNear, m_rules.aim.tooNear);
    return isWithin(m_targeting.linkedDistance, weapon.limits[1])
        ? 0
        : note(Cause::LongRange, m_rules.aim.longRange + weapon.longRangeModifier);
}

double Aim::ofBook(const Ballistics& weapon) const
{
    const BookRules& book = m_rules.book;
    const UnitStatus& target = m_targeting.target;
    double sum = note(Cause::Concealment,
        book.point * concealmentPoints(book, target, m_targeting.sighting.line.distance, weapon.maxRange));
    if (m_targeting.isSecondary)
        sum += note(Cause::Secondary, book.secondaryTarget);
    if (weapon.category != Category::Missile || m_targeting.ecmOnLine != Ecm::None)
        return sum;
    if (const FireControl artemis = m_targeting.attacker.suite.artemis; artemis != FireControl::None)
        sum += note(Cause::Artemis, book.artemis[artemis == FireControl::ArtemisV ? 1 : 0]);
    return sum + (target.carriesPod ? note(Cause::Homing, book.narc) : 0);
}

double Aim::ofMod(const Ballistics& weapon) const
{
    const ModRules& mod = m_rules.mod;
    const Statistics& own = m_targeting.attacker.stats;
    const UnitStatus& target = m_targeting.target;
    const Interference& interference = m_targeting.sighting.interference;
    const Line& line = m_targeting.sighting.line;

    const SensorTerms& terms = m_sensorTerms;
    const double stealth = target.stats.stealth
        ? stealthModifier(*target.stats.stealth, weapon.limits, line.distance, interference.probe)
        : 0;
    const bool hasSensors
        = m_targeting.hasLock && terms.jammed + terms.shield + stealth + terms.narc + terms.tag <= mod.noSensors;
    const bool hasEyes = m_targeting.sighting.isSeen
        || (own.zoom && line.distance < own[Statistic::ZoomVision] && line.clearance != Clearance::Blocked);
    if (!hasSensors && !hasEyes)
        return note(Cause::Blind, mod.blind);

    double sum = hasEyes ? note(Cause::Mimetic, interference.mimeticAttack) : note(Cause::NoVisuals, mod.noVisuals);
    if (hasEyes && own.zoom)
        sum += note(Cause::Zoom, zoomModifier(*own.zoom, line.distance));
    if (own.heatVision && target.chassis == Chassis::Mech)
        sum += note(Cause::HeatVision, heatModifier(*own.heatVision, target.heat, line.distance));
    if (!hasSensors)
        return sum + note(Cause::NoSensors, mod.noSensors);
    return sum + note(Cause::Jammed, terms.jammed) + note(Cause::Shield, terms.shield) + note(Cause::Stealth, stealth)
        + note(Cause::Narc, terms.narc) + note(Cause::Tag, terms.tag);
}

double Aim::total(const Ballistics& weapon, WeaponStatus status) const
{
    const UnitStatus& target = m_targeting.target;
    double sum = m_shared + ofRange(weapon)
        + note(Cause::Evasion, m_rules.aim.perPip * positivePart(target.pips - weapon.pipsIgnored))
        + note(Cause::Weapon, weapon.accuracy + (line().clearance == Clearance::Blocked ? 0 : weapon.directAccuracy));
    if (target.stats[Statistic::ToHitThisMissile] != 0 && weapon.category == Category::Missile && !target.isLocked)
        sum += note(Cause::MissileDefence, target.stats[Statistic::ToHitThisMissile]);
    sum += note(Cause::Arm, m_rules.aim.armMounted * weapon.isInArm);
    if (status.isDamaged)
        sum += note(Cause::Damaged, m_rules.aim.weaponDamaged);
    if (weapon.refire > 0 && status.hasJustFired)
        sum += note(Cause::Recoil,
            positivePart(weapon.refire - stepsAt(m_rules.skills.recoil, m_targeting.attacker.pilot.guts)));
    if (m_rules.detection == Detection::Vanilla)
        return sum;
    return sum + (m_rules.detection == Detection::Book ? ofBook(weapon) : ofMod(weapon));
}

double Aim::chance(const Ballistics& weapon, WeaponStatus status) const
{
    return chanceFor(m_rules.aim, baseChance(m_rules.aim, m_targeting.attacker.pilot), total(weapon, status));
}

bool Aim::streaks(const Ballistics& weapon) const
{
    return m_rules.detection == Detection::Book && weapon.guidance == Guidance::Streak && !m_targeting.meetsAngel;
}

double minimumRange(const Rules& rules, const Ballistics& weapon, const Pilot& pilot)
{
    return positivePart(
        weapon.minRange - rules.aim.minimumRangeCut * stepsAt(rules.skills.minimumRange, pilot.tactics));
}

double blowChance(const Rules& rules, const UnitStatus& attacker, const UnitStatus& target, const Ballistics& blow,
    bool isFromAbove, Modifiers* itemised)
{
    if (isHelpless(target))
        return mostChance;
    double sum = 0;
    for (const auto& [cause, amount] : {std::pair(Cause::Size, sizeModifier(rules.aim, target)),
             {Cause::Rough, target.footing.ground == Ground::Rough ? rules.melee.rough : 0},
             {Cause::TargetDefence, target.stats[Statistic::ToHitThis] + target.stats[Statistic::ToHitThisMelee]},
             {Cause::Overheated, attacker.isOverheated ? rules.aim.overheated : 0},
             {Cause::Inspired, attacker.isInspired ? rules.aim.inspired : 0}, {Cause::Weapon, blow.accuracy},
             {Cause::FromAbove, isFromAbove ? rules.melee.fromAbove : 0}}) {
        sum += amount;
        if (itemised)
            (*itemised)[ordinal(cause)] = amount;
    }
    return chanceFor(rules.aim, baseChance(rules.melee, attacker.pilot), sum);
}

double adjustedRoll(double roll)
{
    const double offCentre = 1.6 * roll - 0.8;
    return (offCentre * offCentre * offCentre + 0.5) / 2 + roll / 2;
}

double landingChance(const AimRules& rules, double shown)
{
    if (!rules.adjustsDice)
        return shown;
    // Cardano's formula for the one real root of u³ + u ÷ 1.6 + 1 − 2 × shown, where u is 1.6 × roll − 0.8.
    constexpr double third = 1 / 1.6 / 3;
    const double half = shown - 0.5;
    const double root = std::sqrt(half * half + third * third * third);
    return std::clamp((std::cbrt(half + root) + std::cbrt(half - root) + 0.8) / 1.6, 0.0, 1.0);
}

} // namespace muster::battletech
