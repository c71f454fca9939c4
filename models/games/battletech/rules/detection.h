// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/rules/book.h"
#include "models/games/battletech/rules/low_visibility.h"

#include <vector>

// Who sees whom, under any of the three rule sets.

namespace muster::battletech {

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

constexpr double allowanceFor(const Rules& rules, bool isTracked)
{
    return isTracked && rules.detection == Detection::Vanilla ? rules.vanilla.trackedAllowance : 0;
}

Sighting sightingOf(
    const Rules& rules, const Presence& observer, const Presence& target, const Line& line, bool isTracked);
/// Where nothing but the line has changed.
void relocate(
    const Rules& rules, const Presence& observer, const Presence& target, const Line& line, Sighting& sighting);
/// How far the observer's sensors reach with this roll, before the target's signature.
double sensorRange(const Rules& rules, const Presence& observer, int roll);
/// How far they reach against this target. Under the book's rules only one band of it may be scanned.
double sensorReach(const Rules& rules, const Presence& observer, const Sighting& sighting, int roll);
Contact contactOf(const Rules& rules, const Presence& observer, const Sighting& sighting, int roll);
/// Whether this contact lets the whole side fire.
bool allowsFire(const Rules& rules, const Contact& contact);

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
