// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/fight/contacts.h"

#include <utility>

namespace muster::battletech {

Contacts::Contacts(const Battlefield& field, const Screens& screens)
    : m_outlooks(field.size())
    , m_screens(&screens)
    , m_crowd(static_cast<int>(std::max(field.of(Side::Attacker).size(), field.of(Side::Defender).size())))
{
    for (int index = 0; index < field.size(); ++index)
        observeAnew(field, index, UnitChange(UnitChange::AsObserver));
    measureAll(field);
}

void Contacts::measureAll(const Battlefield& field)
{
    for (const Unit& unit : field.units()) {
        sketch(unit.side).draw(unit);
        learnPlace(unit);
    }
    onLanes(m_crowd, [&]<typename Number>() {
        for (const int index : field.of(Side::Attacker)) {
            measure<Number>(field, index);
            look<Number>(field[index], m_outlooks[index]);
        }
    });
}

template<typename Number>
void Contacts::measure(const Battlefield& field, int index)
{
    const Unit& unit = field[index];
    const Sketch& enemies = sketch(opposite(unit.side));
    Outlook& outlook = m_outlooks[index];
    const Number east = unit.at.x;
    const Number south = unit.at.y;
    for (int first = 0; first < Number::upTo(enemies.count); first += laneCount) {
        const Lines<Number> lines = m_screens->linesFrom(
            east, south, Number(enemies.east, first) - east, Number(enemies.south, first) - south);
        lines.distance.store(outlook.distance, first);
        choose(lines.isBlocked, Outlook::noSight, sightLength(unit.rules->ground, lines.distance, lines.cover))
            .store(outlook.length, first);
        choose(lines.isObstructed, 1, 0).store(outlook.obstruction, first);
    }
    const int own = unit.slot;
    Outlook* all = m_outlooks.data();
    int slot = 0;
    for (const int enemy : field.of(opposite(unit.side))) {
        all[enemy].distance[own] = outlook.distance[slot];
        all[enemy].length[own] = outlook.length[slot];
        all[enemy].obstruction[own] = outlook.obstruction[slot++];
    }
}

template<typename Number>
bool Contacts::look(const Unit& unit, const Outlook& outlook)
{
    OfSide& own = m_sides[indexOf(unit.side)];
    OfSide& enemies = m_sides[indexOf(opposite(unit.side))];
    Slots unseen = 0;
    Slots seers = 0;
    for (int first = 0; first < Number::upTo(enemies.sketch.count); first += laneCount) {
        unseen |= outlook.isInSight<Number>(outlook.own, first)
                      .enter(slotBit(unit.slot), enemies.seen.by, first)
                      .asSet(first);
        seers |= outlook.isInSight<Number>(outlook.theirs, first).asSet(first);
    }
    const bool hasNews = enemies.seen.update(~unseen & enemies.sketch.fighting);
    return own.seen.update(unit.slot, seers & enemies.sketch.fighting) || hasNews;
}

template<typename Number>
bool Contacts::sense(const Unit& unit, const Outlook& outlook)
{
    const Rules& rules = *unit.rules;
    OfSide& own = m_sides[indexOf(unit.side)];
    OfSide& enemies = m_sides[indexOf(opposite(unit.side))];
    const int slot = unit.slot;
    Slots unsensed = 0;
    Slots sensers = 0;
    for (int first = 0; first < Number::upTo(enemies.sketch.count); first += laneCount) {
        const Number distance(outlook.distance, first);
        const Coverage<Number> onThem(rules, own.roll[slot], own.sweep[slot], outlook.own.echo<Number>(first), distance,
            [&] { return choose(FlagOf<Number>::of(enemies.known, first), allowanceFor(rules, true), 0); });
        const Coverage<Number> onIt(rules, {enemies.roll, first}, {enemies.sweep, first},
            outlook.theirs.echo<Number>(first), distance,
            [&] { return allowanceFor(rules, true) * has(own.known, slot); });
        unsensed |= onThem.finds.enter(slotBit(slot), enemies.sensed.by, first).asSet(first);
        sensers |= onIt.finds.asSet(first);
    }
    const bool hasNews = enemies.sensed.update(~unsensed & enemies.sketch.fighting);
    return own.sensed.update(slot, sensers & enemies.sketch.fighting) || hasNews;
}

template<typename Number>
bool Contacts::read(const Battlefield& field, int index)
{
    const bool hasNews = look<Number>(field[index], m_outlooks[index]);
    if (areAllSeen()) {
        m_sensorsRest = true;
        return hasNews;
    }
    if (m_sensorsRest) {
        senseAll(field);
        return true;
    }
    return sense<Number>(field[index], m_outlooks[index]) || hasNews;
}

void Contacts::readAnew(const Battlefield& field, int index)
{
    onLanes(m_crowd, [&]<typename Number>() { read<Number>(field, index); });
}

bool Contacts::areAllSeen() const
{
    const auto unseenOf = [](const OfSide& side) { return side.sketch.fighting & ~side.seen.all; };
    return (unseenOf(m_sides[0]) | unseenOf(m_sides[1])) == 0;
}

void Contacts::senseAll(const Battlefield& field)
{
    m_sensorsRest = false;
    onLanes(m_crowd, [this, &field]<typename Number>() {
        for (const Side side : bothSides) {
            for (const int index : field.fighting(side)) {
                if (field.rules().detection != Detection::Vanilla)
                    tuneSensors(field[index]);
            }
        }
        const bool attackersAreFewer = field.fighting(Side::Attacker).size() <= field.fighting(Side::Defender).size();
        for (const int index : field.fighting(attackersAreFewer ? Side::Attacker : Side::Defender))
            sense<Number>(field[index], m_outlooks[index]);
    });
}

void Contacts::tuneSensors(const Unit& unit)
{
    OfSide& own = m_sides[indexOf(unit.side)];
    own.roll[unit.slot] = static_cast<float>(unit.roll);
    own.sweep[unit.slot] = static_cast<float>(sweepOf(*unit.rules, unit, unit.roll));
}

void Contacts::observe(const Battlefield& field, int observer, int target, Sighting& sighting)
{
    const Rules& rules = field.rules();
    const Unit& enemy = field[target];
    sizeUp(rules, field[observer], enemy, sighting);
    const Echo<double> echo = echoOf(rules, sighting);
    const auto note = [&](Outlook::Reach& reach, int slot) {
        reach.sight[slot] = static_cast<float>(sighting.sightReach);
        reach.gain[slot] = static_cast<float>(echo.gain);
        reach.score[slot] = static_cast<float>(echo.score);
        reach.certain[slot] = static_cast<float>(echo.certain);
    };
    Outlook& outlook = m_outlooks[observer];
    note(outlook.own, enemy.slot);
    note(m_outlooks[target].theirs, field[observer].slot);
    const double always = sighting.interference.mimeticAttack + (enemy.suite.isConcealed() ? rules.book.point : 0);
    outlook.withLock[enemy.slot] = static_cast<float>(always + sighting.interference.shield);
    outlook.withoutLock[enemy.slot]
        = static_cast<float>(always + (rules.detection == Detection::LowVisibility ? rules.mod.noSensors : 0));
}

void Contacts::observeAnew(const Battlefield& field, int index, UnitChange change)
{
    onLanes(0, [this, &field, index, change]<typename>() {
        const std::vector<int>& enemies = field.fighting(opposite(field[index].side));
        Sighting sighting;
        for (int way = change.has(UnitChange::AsObserver) ? 0 : 1; way <= (change.has(UnitChange::AsTarget) ? 1 : 0);
            ++way) {
            for (const int enemy : enemies)
                observe(field, way == 0 ? index : enemy, way == 0 ? enemy : index, sighting);
        }
        if (change.has(UnitChange::AsObserver))
            tuneSensors(field[index]);
    });
}

void Contacts::beginRound(Battlefield& field, Recorder& recorder, bool isFirst)
{
    const bool hadLocks
        = (std::exchange(sketch(Side::Attacker).locked, 0) | std::exchange(sketch(Side::Defender).locked, 0)) != 0;
    m_sensorsRest = areAllSeen();
    // Where nobody rolls, only the allowance for a unit that is newly tracked can change what they find.
    const bool mayDiffer
        = std::exchange(m_hasNewlyKnown, false) || isFirst || field.rules().detection != Detection::Vanilla;
    const bool senses = !m_sensorsRest && mayDiffer;
    if (senses)
        senseAll(field);
    if (senses || hadLocks || isFirst)
        share(field, recorder, activationDepth);
}

void Contacts::settle(Battlefield& field, int index)
{
    field.settle(index);
    sketch(field[index].side).draw(field[index]);
}

void Contacts::noteMove(Battlefield& field, Recorder& recorder, int index, UnitChange change)
{
    onLanes(m_crowd, [this, &field, &recorder, index, change]<typename Number>() {
        const Unit& unit = field[index];
        sketch(unit.side).drawPlace(unit);
        measure<Number>(field, index);
        if (change)
            observeAnew(field, index, change);
        const UnitSet crossed = field.crossEdges(index);
        if (crossed != 0)
            resettle(field, crossed);
        if (read<Number>(field, index) || crossed != 0 || m_hasCloaks)
            share(field, recorder);
        if (isKnown(unit))
            learnPlace(unit);
    });
}

void Contacts::noteChange(Battlefield& field, Recorder& recorder, int index, UnitChange change)
{
    const Unit& unit = field[index];
    const bool bearsOnOthers = change.has(UnitChange::Traits) && change.has(UnitChange::AsTarget);
    const UnitSet others = bearsOnOthers && field.carriesBubble(index) ? field.listBubbles() : 0;
    if (change.has(UnitChange::Traits)) {
        settle(field, index);
    } else {
        field.applyEffects(index);
        sketch(unit.side).drawPose(unit);
    }
    if (!change.has(UnitChange::AsObserver | UnitChange::AsTarget))
        return;
    if (unit.fights()) {
        observeAnew(field, index, change);
        readAnew(field, index);
    } else {
        forget(unit);
        if (m_sensorsRest && !areAllSeen())
            senseAll(field);
    }
    resettle(field, others);
    share(field, recorder);
}

void Contacts::noteCharges(Battlefield& field, Recorder& recorder)
{
    share(field, recorder);
}

void Contacts::resettle(Battlefield& field, UnitSet units)
{
    for (; units != 0; units &= units - 1) {
        const int index = std::countr_zero(units);
        const UnitChange change = field[index].fights() ? field.resettle(index) : UnitChange();
        if (change.has(UnitChange::Traits))
            sketch(field[index].side).draw(field[index]);
        if (change.has(UnitChange::AsObserver | UnitChange::AsTarget)) {
            observeAnew(field, index, change);
            readAnew(field, index);
        }
    }
}

void Contacts::forget(const Unit& unit)
{
    OfSide& enemies = m_sides[indexOf(opposite(unit.side))];
    for (int slot = 0; slot < enemies.sketch.count; ++slot) {
        for (Found* found : {&enemies.seen, &enemies.sensed})
            found->update(slot, found->by[slot] & ~slotBit(unit.slot));
    }
}

Line Contacts::line(const Battlefield& field, int one, int other) const
{
    const Outlook& outlook = m_outlooks[one];
    return {.distance = lengthOf(field[other].at - field[one].at),
        .clearance = clearanceOf(outlook.obstruction[field[other].slot] != 0, outlook.isBlocked(field[other]))};
}

void Contacts::fillForAim(const Battlefield& field, int observer, int target, Sighting& sighting) const
{
    if (field.rules().detection == Detection::LowVisibility) {
        sighting.isSeen = sees(field[observer], field[target]);
        sighting.interference = interferenceOf(field[observer], field[target]);
    }
}

bool Contacts::hasLock(const Battlefield& field, int observer, int target) const
{
    const Rules& rules = field.rules();
    if (rules.detection != Detection::LowVisibility)
        return false;
    const Unit& unit = field[observer];
    if (rules.mod.lockNeedsRange)
        return coverage(unit, observer, field[target]).isInRange;
    return Outlook::clearsCheck(unit, m_outlooks[observer].own.score[field[target].slot]);
}

Sighting Contacts::sighting(const Battlefield& field, int observer, int target)
{
    const Line line = lineBetween(field.setup().patches, field[observer].at, field[target].at);
    return sightingOf(field.rules(), field[observer], field[target], line, false);
}

Coverage<double> Contacts::coverage(const Unit& observer, int index, const Unit& target) const
{
    const Outlook::Reach& reach = m_outlooks[index].own;
    const auto read = [&](const PerSlot& figure) { return static_cast<double>(figure[target.slot]); };
    return {*observer.rules, 1.0 * observer.roll, sweepOf(*observer.rules, observer, observer.roll),
        {read(reach.gain), read(reach.score), read(reach.certain)}, distance(index, target), [] { return 0.0; }};
}

bool Contacts::mayLock(const Unit& observer, int index, const Unit& target) const
{
    // A Narc pod shows where its carrier is, and no more.
    const Coverage<double> found = coverage(observer, index, target);
    return observer.rules->detection == Detection::LowVisibility ? found.isInRange : found.finds;
}

double Contacts::sensorReach(const Unit& observer, int index, const Unit& target) const
{
    return coverage(observer, index, target).furthest;
}

} // namespace muster::battletech
