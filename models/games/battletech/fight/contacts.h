// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/fight/prepared.h"
#include "models/games/battletech/fight/recorder.h"

namespace muster::battletech {

/// A set of units, by their numbers.
using UnitSet = std::uint64_t;
static_assert(2 * mostUnitsASide <= 64);
constexpr UnitSet setOf(int unit)
{
    return UnitSet{1} << static_cast<unsigned>(unit);
}

/// What each side knows of the other in a running battle. Its calls take the field that it is about.
class Contacts
{
public:
    /// What has happened to a unit, as far as it bears on contacts.
    enum class Update : std::uint8_t { Moved, Changed };

    void start(const Battlefield& field);
    /// After every unit has rolled for its sensors.
    void beginRound(Battlefield& field, Recorder& recorder, int round);
    void refresh(Battlefield& field, Recorder& recorder, int index, Update update);
    /// Where only locks or stealth charges have changed.
    void share(Battlefield& field, Recorder& recorder, int depth = actionDepth);

    const Line& line(int one, int other) const { return m_pairs[placeOf(one, other)].sighting.line; }
    const Sighting& sighting(int observer, int target) const { return m_pairs[placeOf(observer, target)].sighting; }
    const Contact& contact(int observer, int target) const { return m_pairs[placeOf(observer, target)].contact; }
    /// Whether its sensors have the target, without the allowance for one that is tracked.
    bool mayLock(int observer, int target) const;
    double sensorReach(int observer, int target) const { return m_pairs[placeOf(observer, target)].coverage.furthest; }

    /// The enemy's, of each unit.
    std::span<const Awareness> awareness() const { return m_awareness; }
    bool isKnown(int target) const { return m_awareness[target] != Awareness::Unknown; }
    bool mayFireOn(int target) const { return (m_targetable & setOf(target)) != 0; }
    /// Whether anyone but this observer lets the side fire on it.
    bool isSpottedByOthers(const Battlefield& field, int observer, int target) const
    {
        return field[target].isLocked || (m_spotters[target] & ~setOf(observer)) != 0;
    }
    bool hasFound(Side side) const { return m_hasFound[indexOf(side)]; }
    Point lastKnown(int target) const { return m_lastKnown[target]; }
    void learnPlace(int target, Point at) { m_lastKnown[target] = at; }

private:
    /// One observer and one target.
    struct Pair
    {
        Contact contact;
        Coverage coverage;
        Sighting sighting;
    };

    std::size_t placeOf(int observer, int target) const
    {
        return static_cast<std::size_t>(observer) * m_count + target;
    }
    void measure(const Battlefield& field, int one, int other);
    void observe(const Battlefield& field, int observer, int target);
    void read(const Rules& rules, int observer, int target);
    void tell(const Battlefield& field, Recorder& recorder, int target, Awareness before, int depth) const;

    std::size_t m_count = 0;
    std::vector<Pair> m_pairs;
    std::vector<Awareness> m_awareness;
    std::vector<Point> m_lastKnown;
    std::vector<Point> m_lastMeasured; ///< where each unit stood when its lines were
    // For each target, the observers
    std::array<UnitSet, 2 * mostUnitsASide> m_seers{};
    std::array<UnitSet, 2 * mostUnitsASide> m_finders{}; ///< that have any contact
    std::array<UnitSet, 2 * mostUnitsASide> m_spotters{}; ///< whose contact allows fire
    UnitSet m_targetable = 0;
    std::array<bool, 2> m_hasFound{};
};

} // namespace muster::battletech
