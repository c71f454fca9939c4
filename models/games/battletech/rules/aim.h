// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/rules/detection.h"

// The chance to hit.

namespace muster::battletech {

/// A launcher's guidance, under the book's rules.
enum class Guidance : std::uint8_t { None, Streak, Narc };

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
    bool isIndirect = false;
    bool isMissile = false;
    bool clusters = false;
    bool isInArm = false;
    Guidance guidance = Guidance::None;
};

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
enum class Hindrance : std::uint8_t { None, OutOfRange, NoLine };
constexpr Hindrance hindranceTo(const Ballistics& weapon, const Line& line)
{
    if (!isWithin(line.distance, weapon.maxRange))
        return Hindrance::OutOfRange;
    return line.clearance == Clearance::Blocked && !weapon.isIndirect ? Hindrance::NoLine : Hindrance::None;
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
double baseChance(const AimRules& rules, int gunnery);
/// A total as it counts: whole, and never below 0.
int countedModifier(double total);
double lossFor(const AimRules& rules, int modifier);
double chanceFor(const AimRules& rules, int gunnery, double total);
/// The game's hidden adjustment of a roll, which favours likely shots.
double adjustedRoll(double roll);
/// How often a shot lands that the game shows at this chance.
double landingChance(const AimRules& rules, double shown);

int pipsFor(const MoveRules& rules, const UnitStatus& unit, double moved, bool jumped);

} // namespace muster::battletech
