// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/fight/outlook.h"
#include "models/games/battletech/fight/recorder.h"
#include "models/games/battletech/fight/screens.h"

#include <utility>

namespace muster::battletech {

/// What each side knows of the other in a running battle. Its calls take the field that it is about. contacts.cpp
/// finds who sees and senses whom, and awareness.cpp what a side makes of that.
class Contacts
{
public:
    /// Before anyone has looked. No side may have more than `mostUnitsASide`, and the screens must outlive it.
    Contacts(const Battlefield& field, const Screens& screens);
    /// Where all have new places.
    void measureAll(const Battlefield& field);
    /// After every unit has rolled for its sensors.
    void beginRound(Battlefield& field, Recorder& recorder, bool isFirst);
    /// Puts a unit under the effects that are on it now, and draws it anew.
    [[gnu::noinline]] void settle(Battlefield& field, int index);
    void noteMove(Battlefield& field, Recorder& recorder, int index, UnitChange change);
    /// Settles a unit that has not moved.
    [[gnu::noinline]] void noteChange(Battlefield& field, Recorder& recorder, int index, UnitChange change);
    /// Where only locks or stealth charges have changed.
    [[gnu::noinline]] void noteCharges(Battlefield& field, Recorder& recorder);

    /// The size of the larger side.
    int crowd() const { return m_crowd; }
    const Sketch& sketch(Side side) const { return m_sides[indexOf(side)].sketch; }
    Sketch& sketch(Side side) { return m_sides[indexOf(side)].sketch; }
    const Outlook& outlook(int unit) const { return m_outlooks[unit]; }
    double distance(int unit, const Unit& enemy) const
    {
        return static_cast<double>(m_outlooks[unit].distance[enemy.slot]);
    }
    double sightReach(int observer, const Unit& target) const
    {
        return static_cast<double>(m_outlooks[observer].own.sight[target.slot]);
    }
    /// Without its cover.
    Line line(const Battlefield& field, int one, int other) const;
    /// Only what bears on a shot, beside the line.
    void fillForAim(const Battlefield& field, int observer, int target, Sighting& sighting) const;
    bool hasLock(const Battlefield& field, int observer, int target) const;
    [[gnu::noinline]] static Sighting sighting(const Battlefield& field, int observer, int target);
    bool sees(const Unit& observer, const Unit& target) const
    {
        return has(of(target).seen.by[target.slot], observer.slot);
    }
    /// Whether its sensors have the target, without the allowance for one that is tracked.
    bool mayLock(const Unit& observer, int index, const Unit& target) const;
    double sensorReach(const Unit& observer, int index, const Unit& target) const;

    // What its enemies have of a side, or of a unit.
    Slots known(Side side) const { return m_sides[indexOf(side)].known; }
    Slots targetable(Side side) const { return m_sides[indexOf(side)].targetable; }
    Slots hidden(Side side) const { return m_sides[indexOf(side)].hidden; }
    bool wasEverKnown(Side side) const { return m_sides[indexOf(side)].wasEverKnown; }
    Awareness awareness(const Unit& target) const;
    bool isKnown(const Unit& target) const { return has(of(target).known, target.slot); }
    bool mayFireOn(const Unit& target) const { return has(of(target).targetable, target.slot); }
    bool isSeenByOthers(const Unit& observer, const Unit& target) const
    {
        return target.isLocked | ((of(target).seen.by[target.slot] & ~slotBit(observer.slot)) != 0);
    }
    Point lastKnown(const Unit& target) const { return of(target).lastKnown[target.slot]; }
    void learnPlace(const Unit& target) { m_sides[indexOf(target.side)].lastKnown[target.slot] = target.at; }

private:
    /// The units of one side that the enemy has found by one traits.
    struct Found
    {
        // Each is true if one has thereby been found or lost.
        bool update(Slots now) { return std::exchange(all, now) != now; }
        bool update(int slot, Slots finders)
        {
            by[slot] = finders;
            return update((all & ~slotBit(slot)) | (finders != 0 ? slotBit(slot) : 0));
        }

        std::array<Slots, mostUnitsASide> by{}; ///< the enemies that have found each
        Slots all = 0;
    };

    /// One side's units: their sensors, and what the enemy has of them.
    struct OfSide
    {
        Sketch sketch;
        alignas(Sketch) PerSlot roll{};
        PerSlot sweep{};
        Found seen;
        Found sensed; ///< out of date while the sensors rest
        Slots known = 0;
        Slots madeOut = 0; ///< known as more than a blip
        Slots targetable = 0;
        Slots hidden = 0;
        bool wasEverKnown = false;
        std::array<Point, mostUnitsASide> lastKnown{};
    };

    const OfSide& of(const Unit& unit) const { return m_sides[indexOf(unit.side)]; }
    template<typename Number>
    void measure(const Battlefield& field, int index);
    // Between one unit and every enemy: by sight, by sensors, and by both. True if a unit is thereby found or lost.
    template<typename Number>
    bool look(const Unit& unit, const Outlook& outlook);
    template<typename Number>
    bool sense(const Unit& unit, const Outlook& outlook);
    template<typename Number>
    bool read(const Battlefield& field, int index);
    bool areAllSeen() const;
    void senseAll(const Battlefield& field);
    Coverage<double> coverage(const Unit& observer, int index, const Unit& target) const;
    [[gnu::noinline]] void readAnew(const Battlefield& field, int index);
    void tuneSensors(const Unit& unit);
    void observe(const Battlefield& field, int observer, int target, Sighting& sighting);
    [[gnu::noinline]] void observeAnew(const Battlefield& field, int index, UnitChange change);
    [[gnu::noinline]] void resettle(Battlefield& field, UnitSet units);
    void forget(const Unit& unit);
    [[gnu::noinline]] void share(Battlefield& field, Recorder& recorder, int depth = actionDepth);
    /// Where what the enemy knows of a side has changed.
    [[gnu::noinline]] void takeNews(
        const Battlefield& field, Recorder& recorder, Side side, Slots known, Slots madeOut, int depth);
    [[gnu::noinline]] Slots countWatchers(Battlefield& field, Side side) const;
    [[gnu::cold, gnu::noinline]] void tell(
        const Battlefield& field, Recorder& recorder, int target, Awareness before, int depth) const;

    std::array<OfSide, 2> m_sides;
    std::vector<Outlook> m_outlooks;
    const Screens* m_screens;
    int m_crowd = 0;
    bool m_hasCloaks = false;
    bool m_hasNewlyKnown = false; ///< since the round began
    bool m_sensorsRest = false; ///< while every unit is seen, they add nothing
};

} // namespace muster::battletech
