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
template<typename Number>
constexpr Number sightLength(const GroundRules& rules, const Number& distance, const Number& cover)
{
    return distance + cover * (rules.coverSight - 1);
}
constexpr double sightLength(const GroundRules& rules, const Line& line)
{
    return sightLength(rules, line.distance, line.cover);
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
/// Only the parts that depend on neither the line nor the tracking.
void sizeUp(const Rules& rules, const UnitStatus& observer, const UnitStatus& target, Sighting& sighting);
/// How far the observer's sensors reach with this roll, before the target's signature.
double sensorRange(const Rules& rules, const UnitStatus& observer, int roll);
/// How far they reach against this target. Under the book's rules only one band of it may be scanned.
double sensorReach(const Rules& rules, const UnitStatus& observer, const Sighting& sighting, int roll);

/// What a target is to one observer's sensors, whatever they roll and wherever the two stand.
template<typename Number>
struct Echo
{
    Number gain{}; ///< on their range
    Number score{}; ///< what adds to the roll
    Number certain{}; ///< the distance within which they find it in any case
};
Echo<double> echoOf(const Rules& rules, const Sighting& sighting);

/// The sensors' range with this roll; negative while they are off.
inline double sweepOf(const Rules& rules, const UnitStatus& observer, int roll)
{
    return observer.hasSensorsOn || rules.detection != Detection::LowVisibility ? sensorRange(rules, observer, roll)
                                                                                : -1;
}

/// Whether sensors find a target at some distance, after the round's roll.
template<typename Number>
struct Coverage
{
    /// `allowance` is for a target that is tracked already.
    Coverage(const Rules& rules, const Number& roll, const Number& sweep, const Echo<Number>& echo,
        const Number& distance, const auto& allowance)
        : furthest(sweep * echo.gain)
    {
        const Number total = roll + echo.score;
        if (rules.detection == Detection::Vanilla) {
            finds = isInRange = isWithin(distance, furthest + allowance());
        } else if (rules.detection == Detection::Book) {
            const Number width = furthest * (1.0 / 3);
            const auto bandFor = [&](double highest) { return choose(total <= highest, width, 0); };
            furthest = bandFor(rules.book.bandRolls[0]) + bandFor(rules.book.bandRolls[1])
                + bandFor(rules.book.bandRolls[2]);
            const Number nearest = rules.book.isInclusive ? 0 : furthest - width;
            isInRange = furthest > 0 && isWithin(distance, furthest) && !(nearest > 1 && isWithin(distance, nearest));
            finds = isInRange || isWithin(distance, echo.certain);
        } else {
            const FlagOf<Number> isOn = sweep >= 0;
            isClear = isOn && total >= 0;
            furthest = choose(isClear, least(furthest, rules.mod.sensorCap > 0 ? rules.mod.sensorCap : HUGE_VAL), -1);
            isInRange = isWithin(distance, furthest);
            finds = isInRange || (isOn && echo.certain > 0);
        }
    }

    Number furthest;
    FlagOf<Number> isInRange{};
    FlagOf<Number> finds{};
    FlagOf<Number> isClear{}; ///< LowVisibility: the score is good enough to help a shot
};
Coverage<double> coverageOf(const Rules& rules, const UnitStatus& observer, const Sighting& sighting, int roll);
Contact contactOf(const Rules& rules, const UnitStatus& observer, const Sighting& sighting, int roll);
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
    /// The face for 32 random bits.
    int rollAt(std::uint32_t bits) const
    {
        int face = m_lowest[bits >> 24U];
        while (bits >= m_upTo[face])
            ++face;
        return m_faces[face].roll;
    }

private:
    std::vector<Face> m_faces;
    std::vector<std::uint64_t> m_upTo;
    std::array<int, 256> m_lowest{}; ///< by the highest eight of them
};

} // namespace muster::battletech
