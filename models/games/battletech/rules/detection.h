// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/rules/unit_status.h"

#include <vector>

// Who sees whom, under any of the three rule sets.

namespace muster::battletech {

// The tabletop's double-blind rules.

enum class Band : std::uint8_t { Short, Medium, Long, Beyond };

/// Whether a probe finds what is behind a screen, where that is all or nothing.
enum class Penetration : std::uint8_t { Never, Harder, Always };
Penetration penetrationOf(Sensor sensor, Screen screen);

/// One sensor against one target, before the roll.
struct Scan
{
    Sensor sensor = Sensor::Mech;
    double width = 0; ///< of a band
    std::bitset<screenCount> screens;
    int modifier = 0;
    bool isDefeated = false; ///< under the strict rule
    double certainWithin = -1; ///< the same

    Band bandAt(double distance) const { return static_cast<Band>(std::clamp(ceilOf(distance / width) - 1, 0, 3)); }
};

double lightRange(const Rules& rules);
double visualRange(const Rules& rules, const UnitStatus& target);
/// A probe never shortens its carrier's own.
double bandMetres(const BookRules& rules, const UnitStatus& observer);
Scan scanOf(const BookRules& rules, const UnitStatus& observer, const UnitStatus& target);

/// What the target's concealment adds to a shot, in book points.
double concealmentPoints(const BookRules& rules, const UnitStatus& target, double distance, double maxRange);

// The mod LowVisibility 2.0.0.

/// The electronic warfare between one observer and one target.
struct Interference
{
    double probe = 0; ///< the observer's own, and any ping on the target
    double shield = 0; ///< each of these is what the probe leaves of it
    double stealthCut = 0;
    double charges = 0;
    double mimeticVisibility = 1;
    double mimeticAttack = 0;
    double narcGain = 0;
    double tagGain = 0;
};

/// What adds to the EW check to give the level of information.
struct Score
{
    double tactics = 0;
    double advancedSensors = 0;
    double ping = 0;
    double ecm = 0;
    double stealth = 0;
    double narc = 0;
    double tag = 0;

    double total() const { return tactics + advancedSensors + ping + ecm + stealth + narc + tag; }
};

/// The chance that the EW check, a normal draw cut toward zero, is at least this.
double checkAtLeast(const ModRules& rules, int check);
inline double tacticsBonus(const ModRules& rules, const Pilot& pilot)
{
    return rules.tacticsBonus[pilot.tactics - 1] + (pilot.has(Ability::SensorLock) ? 1 : 0)
        + (pilot.has(Ability::MasterTactician) ? 1 : 0);
}
/// What the check and the tactics bonus add to the sensor multiplier.
constexpr double sensorBoost(int check, double tactics)
{
    return (check + 2 * tactics) / 20;
}

double mapVision(const Rules& rules, bool hasNightVision);
Interference interferenceOf(const UnitStatus& observer, const UnitStatus& target);
double modVisibility(const ModRules& rules, const UnitStatus& target, const Interference& interference);
/// Before the ground that the target stands on.
double modSignature(const ModRules& rules, const UnitStatus& target, const Interference& interference);
Score scoreOf(
    const ModRules& rules, const UnitStatus& observer, const UnitStatus& target, const Interference& interference);
/// From 0, nothing, to 4, everything.
constexpr int levelFor(double score)
{
    return score < 0 ? 0 : static_cast<int>(std::min(4.0, 1 + score / 3));
}

/// The parts of a shot's modifier that hang on the attacker's sensors, but not on the weapon.
struct SensorTerms
{
    double jammed = 0;
    double shield = 0;
    double narc = 0;
    double tag = 0;
};
SensorTerms sensorTermsOf(
    const ModRules& rules, const UnitStatus& attacker, const UnitStatus& target, const Interference& interference);
/// `limits` are the weapon's short, medium and long.
double stealthModifier(const Stealth& stealth, const std::array<double, 3>& limits, double distance, double probe);
double zoomModifier(const Zoom& zoom, double distance);
double heatModifier(const HeatVision& vision, double heat, double distance);

// What the three have in common.

/// One observer against one target, before the round's roll.
struct Sighting
{
    Line line;
    double spot = 0; ///< how far the observer sees a plain target
    double visibility = 1;
    double sightReach = 0;
    double identifyReach = 0; ///< LowVisibility only
    bool isSeen = false;

    double signature = 1;
    double allowance = 0; ///< for a target that is tracked already
    Scan scan; ///< the book only
    Interference interference; ///< LowVisibility only
    Score score;
    bool isNarced = false;
};

/// What one observer has of one target this round.
struct Contact
{
    static constexpr int fullLevel = 4;

    bool isSeen = false;
    bool isOnSensors = false;
    bool hasLock = false; ///< LowVisibility: the sensors may help a shot
    std::uint8_t level = 0; ///< of information, from 0 to fullLevel

    bool exists() const { return isSeen || isOnSensors; }
    bool operator==(const Contact&) const = default;
};

/// The distance that a sight line counts for.
constexpr double sightLength(const GroundRules& rules, const Line& line)
{
    return line.distance + line.cover * (rules.coverSight - 1);
}

constexpr bool isInSight(const GroundRules& rules, const Line& line, double sightReach)
{
    return line.clearance != Clearance::Blocked && isWithin(sightLength(rules, line), sightReach);
}

/// Whether the ground that a unit stands on matters, beyond the cover on a sight line.
constexpr bool groundBearsOnContacts(const Rules& rules)
{
    return rules.ground.coverSensors != 1 || rules.ground.forestSignature != 1 || rules.ground.waterSignature != 1
        || rules.mod.coverVisibility != 1;
}

constexpr double allowanceFor(const Rules& rules, bool isTracked)
{
    return isTracked && rules.detection == Detection::Vanilla ? rules.vanilla.trackedAllowance : 0;
}

Sighting sightingOf(
    const Rules& rules, const UnitStatus& observer, const UnitStatus& target, const Line& line, bool isTracked);
/// How far the observer's sensors reach with this roll, before the target's signature.
double sensorRange(const Rules& rules, const UnitStatus& observer, int roll);
/// How far they reach against this target. Under the book's rules only one band of it may be scanned.
double sensorReach(const Rules& rules, const UnitStatus& observer, const Sighting& sighting, int roll);

/// One observer against one target after the round's roll, wherever the two may go.
struct Coverage
{
    double sight = 0;
    double nearest = -1; ///< the sensors find it beyond this and up to `furthest`, or anywhere within `certain`
    double furthest = -1;
    double certain = -1;
    std::uint8_t level = 0; ///< of information, where they find it
    std::uint8_t leastLevel = 0;
    bool locks = false; ///< LowVisibility: the score is good enough to help a shot
};
Coverage coverageOf(const Rules& rules, const UnitStatus& observer, const Sighting& sighting, int roll);

inline Contact contactOf(const Rules& rules, const Coverage& coverage, const Line& line, double allowance)
{
    const bool isFound
        = (!isWithin(line.distance, coverage.nearest) && isWithin(line.distance, coverage.furthest + allowance))
        || isWithin(line.distance, coverage.certain);
    Contact contact{.isSeen = isInSight(rules.ground, line, coverage.sight),
        .hasLock = coverage.locks && (isFound || !rules.mod.lockNeedsRange),
        .level = isFound ? coverage.level : coverage.leastLevel};
    contact.isOnSensors = contact.level > 0;
    // The mod's levels come from sensors alone.
    if (contact.isSeen && rules.detection != Detection::LowVisibility)
        contact.level = Contact::fullLevel;
    return contact;
}
inline Contact contactOf(const Rules& rules, const UnitStatus& observer, const Sighting& sighting, int roll)
{
    return contactOf(rules, coverageOf(rules, observer, sighting, roll), sighting.line, sighting.allowance);
}
/// Whether a higher roll never gives this observer less of a contact.
bool gainsByRoll(const Rules& rules, const UnitStatus& observer);
constexpr bool firesAtBlips(const Rules& rules)
{
    return rules.detection == Detection::LowVisibility
        || (rules.detection == Detection::Book && rules.book.firesAtBlips);
}
/// Whether this contact lets the whole side fire.
inline bool allowsFire(const Rules& rules, const Contact& contact)
{
    return firesAtBlips(rules) ? contact.exists() : contact.isSeen;
}

/// What a unit rolls for its sensors once a round: nothing, two dice, or the EW check.
class SensorDie
{
public:
    struct Face
    {
        int roll = 0;
        double chance = 0;
    };

    explicit SensorDie(const Rules& rules);

    /// From the lowest roll.
    std::span<const Face> faces() const { return m_faces; }
    /// The roll for a fraction from 0 to 1.
    int rollAt(double fraction) const;

private:
    std::vector<Face> m_faces;
    std::vector<double> m_upTo;
};

} // namespace muster::battletech
