// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/rules/detection.h"

// The chance to hit.

namespace muster::battletech {

/// A launcher's guidance, under the book's rules.
enum class Guidance : std::uint8_t { None, Streak, Narc };

enum class Category : std::uint8_t { Energy, Ballistic, Missile, Support };

/// The figures of a weapon as it is mounted.
struct Ballistics
{
    double damage = 0; ///< of one shot
    int shots = 1;
    double heat = 0;
    double heatDamage = 0;
    double instability = 0;
    double minRange = 0;
    std::array<double, 3> limits{}; ///< of short, medium and long range
    double maxRange = 0;
    double accuracy = 0;
    double refire = 0;
    double critical = 1;
    double directAccuracy = 0; ///< added to `accuracy` unless it fires indirectly
    double longRangeModifier = 0;
    double pipsIgnored = 0;
    double jumpDamage = 0; ///< the share more that it deals after a jump
    double clustering = 0; ///< added to the factor of the location first hit
    Category category = Category::Energy;
    bool isIndirect = false;
    bool isCoil = false;
    bool clusters = false;
    bool isInArm = false;
    bool marks = false; ///< a hit may leave something on its target
    Guidance guidance = Guidance::None;
};

/// Of one shot, as it leaves the weapon.
inline double damageOf(const Ballistics& weapon, const UnitStatus& shooter)
{
    return weapon.damage * (weapon.isCoil ? std::max(1, shooter.pips) : 1)
        * (shooter.hasJumped ? 1 + weapon.jumpDamage : 1);
}
inline double heatOf(const Ballistics& weapon, const UnitStatus& shooter)
{
    // A COIL's listed heat is that of four pips.
    return weapon.isCoil ? weapon.heat * std::max(1, shooter.pips) / 4 : weapon.heat;
}
/// What the target's gear, and any mark on it, make of the damage. Its guard comes on top.
inline double damageFactor(const Ballistics& weapon, const UnitStatus& target)
{
    const auto ofCategory = static_cast<Statistic>(ordinal(Statistic::EnergyTaken) + ordinal(weapon.category));
    return positivePart(
        target.stats[Statistic::DamageTaken] * (weapon.category == Category::Support ? 1 : target.stats[ofCategory]));
}

enum class Cause : std::uint8_t {
    TooNear,
    LongRange,
    Size,
    Evasion,
    Obstructed,
    Indirect,
    Height,
    TargetDown,
    TargetGround,
    TargetDefence,
    Overheated,
    StoodUp,
    Sprinted,
    OwnGround,
    Accuracy,
    SensorLocked,
    Inspired,
    PrecisionStrike,
    Weapon,
    Arm,
    Damaged,
    Recoil,
    MissileDefence,
    Rough,
    FromAbove,
    Concealment,
    Artemis,
    Homing,
    Secondary,
    Zoom,
    Mimetic,
    HeatVision,
    NoVisuals,
    Jammed,
    Shield,
    Stealth,
    Narc,
    Tag,
    NoSensors,
    Blind,
};
constexpr std::size_t causeCount = ordinal(Cause::Blind) + 1;
using Modifiers = std::array<double, causeCount>;

/// Why a weapon has no shot at a target that its side may fire on.
enum class Hindrance : std::uint8_t { None, OutOfRange, NoLine, Immune };
inline Hindrance hindranceTo(const Ballistics& weapon, const Line& line, const UnitStatus& target)
{
    if (!isWithin(line.distance, weapon.maxRange))
        return Hindrance::OutOfRange;
    if (line.clearance != Clearance::Blocked)
        return Hindrance::None;
    if (!weapon.isIndirect)
        return Hindrance::NoLine;
    return target.stats[Statistic::IndirectImmune] != 0 && !target.isLocked ? Hindrance::Immune : Hindrance::None;
}

/// One attacker against one target, whatever the weapon.
struct Targeting
{
    const UnitStatus& attacker;
    const UnitStatus& target;
    const Sighting& sighting;
    bool hasLock = false;
    double linkedDistance = 0; ///< from the unit nearest the target of those that share their aim with the attacker
    Ecm ecmOnLine = Ecm::None; ///< the strongest hostile bubble that the line of fire touches
    bool meetsAngel = false;
    bool isPrecise = false;
    bool isSecondary = false;
};

/// A weapon's condition when it fires.
struct WeaponStatus
{
    bool isDamaged = false;
    bool hasJustFired = false;
};

/// Adds up the modifiers of every weapon that one attacker aims at one target.
class Aim
{
public:
    /// If given, `itemised` gets each modifier of the one shot that is then asked about.
    Aim(const Rules& rules, const Targeting& targeting, Modifiers* itemised = nullptr);

    const Line& line() const { return m_targeting.sighting.line; }
    double total(const Ballistics& weapon, WeaponStatus status) const;
    /// As the game shows it.
    double chance(const Ballistics& weapon, WeaponStatus status) const;
    /// Whether a Streak launcher keeps its lock.
    bool streaks(const Ballistics& weapon) const;

private:
    double note(Cause cause, double amount) const;
    double ofCircumstances() const;
    double ofRange(const Ballistics& weapon) const;
    double ofBook(const Ballistics& weapon) const;
    double ofMod(const Ballistics& weapon) const;

    const Rules& m_rules;
    const Targeting& m_targeting;
    Modifiers* m_itemised;
    double m_shared;
    SensorTerms m_sensorTerms; ///< LowVisibility only
};

double minimumRange(const Rules& rules, const Ballistics& weapon, const Pilot& pilot);
inline double sizeModifier(const AimRules& rules, const UnitStatus& target)
{
    if (target.chassis == Chassis::Mech)
        return rules.mechSize[ordinal(target.weight)];
    return target.chassis == Chassis::Vehicle ? rules.vehicle : rules.turret;
}
constexpr double baseChance(const AimRules& rules, const Pilot& pilot)
{
    return rules.base + rules.perGunnery * pilot.gunnery;
}
constexpr double baseChance(const MeleeRules& rules, const Pilot& pilot)
{
    return rules.base + rules.perPiloting * pilot.piloting;
}
/// A total as it counts: whole, and never below 0.
inline int countedModifier(double total)
{
    return std::max(0, static_cast<int>(most(least(total + (0.5 + epsilon), 1e6), -1e6)));
}
template<typename Number>
constexpr Number lossFor(const AimRules& rules, const Number& modifier)
{
    const Number full = least(modifier, rules.fullPoints);
    return rules.perPoint * full + rules.perFurtherPoint * (modifier - full);
}
constexpr double leastChance = 0.05;
constexpr double mostChance = 0.95;
inline double chanceFor(const AimRules& rules, double base, double total)
{
    // To the nearest twentieth, a tie going up.
    const double twentieths = (base - lossFor<double>(rules, countedModifier(total))) * 20 + 0.5 + epsilon;
    return static_cast<int>(std::clamp(twentieths, 1.0, 19.0)) / 20.0;
}

/// A blow cannot well miss what lies, is shut down or is built into the ground.
inline bool isHelpless(const UnitStatus& target)
{
    return target.isProne || target.isShutDown || target.chassis == Chassis::Turret;
}
/// Of a mech's blow, or of each hit of its death from above.
double blowChance(const Rules& rules, const UnitStatus& attacker, const UnitStatus& target, const Ballistics& blow,
    bool isFromAbove, Modifiers* itemised = nullptr);
inline double blowDamage(const MeleeRules& rules, const Ballistics& blow, const UnitStatus& target)
{
    return blow.damage * (target.chassis == Chassis::Mech ? 1 : rules.againstVehicles)
        * positivePart(target.stats[Statistic::DamageTaken]);
}

/// The game's hidden adjustment of a roll, which favours likely shots.
double adjustedRoll(double roll);
/// How often a shot lands that the game shows at this chance.
double landingChance(const AimRules& rules, double shown);

inline int pipsFor(const MoveRules& rules, const UnitStatus& unit, double moved, bool jumped)
{
    if (moved <= 0)
        return 0;
    int earned = jumped ? 1 : 0;
#pragma GCC unroll 6
    for (const double metres : rules.pipMetres)
        earned += moved - epsilon > metres ? 1 : 0;
    const int most = static_cast<int>(std::clamp(unit.stats[Statistic::MostPips] + epsilon, 0.0, 1e6));
    const int pips = std::min(earned, most) + (unit.pilot.has(Ability::SureFooting) ? 1 : 0);
    return unit.chassis == Chassis::Mech ? pips : pips / 2;
}

} // namespace muster::battletech
