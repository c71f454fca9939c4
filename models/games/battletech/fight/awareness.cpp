// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/fight/contacts.h"

// What a side makes of all that its units see and sense.

namespace muster::battletech {
namespace {

Awareness awarenessOf(Slots known, Slots madeOut, int slot)
{
    if (has(madeOut, slot))
        return Awareness::Seen;
    return has(known, slot) ? Awareness::Blip : Awareness::Unknown;
}

} // namespace

void Contacts::share(Battlefield& field, Recorder& recorder, int depth)
{
    const bool blipsDo = firesAtBlips(field.rules());
    const auto shareOf = [&](Side side) {
        OfSide& own = m_sides[indexOf(side)];
        const Sketch& units = own.sketch;
        if ((units.cloaked | own.hidden) != 0) [[unlikely]]
            own.hidden = countWatchers(field, side);
        const Slots found = own.seen.all | own.sensed.all;
        const Slots plain = units.fighting & ~own.hidden;
        own.targetable = units.locked | ((blipsDo ? found : own.seen.all) & plain);
        const Slots known = units.locked | (found & units.fighting);
        const Slots madeOut = units.locked | (own.seen.all & plain);
        if ((known & ~own.known) != 0 || recorder)
            takeNews(field, recorder, side, known, madeOut, depth);
        own.known = known;
        own.madeOut = madeOut;
    };
    shareOf(Side::Attacker);
    shareOf(Side::Defender);
    m_hasCloaks = (sketch(Side::Attacker).cloaked | sketch(Side::Defender).cloaked) != 0;
}

void Contacts::takeNews(const Battlefield& field, Recorder& recorder, Side side, Slots known, Slots madeOut, int depth)
{
    OfSide& own = m_sides[indexOf(side)];
    const Slots knewOf = std::exchange(own.known, known);
    const Slots hadMadeOut = std::exchange(own.madeOut, madeOut);
    own.wasEverKnown |= known != 0;
    m_hasNewlyKnown |= (known & ~knewOf) != 0;
    for (Slots fresh = known & ~knewOf; fresh != 0; fresh &= fresh - 1)
        learnPlace(field[field.of(side)[std::countr_zero(fresh)]]);
    if (!recorder)
        return;
    for (const int target : field.fighting(side)) {
        // A Sensor Lock has an event of its own.
        if (const Awareness before = awarenessOf(knewOf, hadMadeOut, field[target].slot);
            before != awareness(field[target]) && !field[target].isLocked)
            tell(field, recorder, target, before, depth);
    }
}

Slots Contacts::countWatchers(Battlefield& field, Side side) const
{
    Slots hidden = 0;
    for (Slots cloaked = sketch(side).cloaked; cloaked != 0; cloaked &= cloaked - 1) {
        Unit& unit = field[field.of(side)[std::countr_zero(cloaked)]];
        unit.watchers = static_cast<int>(std::ranges::count_if(field.fighting(opposite(side)),
            [&](int enemy) { return sees(field[enemy], unit) && field[enemy].stats[Statistic::StripsCharges] != 0; }));
        enter(hidden, unit.slot, unit.isHidden());
    }
    return hidden;
}

void Contacts::tell(const Battlefield& field, Recorder& recorder, int target, Awareness before, int depth) const
{
    if (!isKnown(field[target])) {
        recorder.note(field, ContactLostEvent{}, depth, -1, target);
        return;
    }
    const Rules& rules = field.rules();
    const auto sightingBy = [&](int observer) {
        Sighting found = sighting(field, observer, target);
        found.allowance = allowanceFor(rules, before != Awareness::Unknown);
        return found;
    };
    const auto contactBy
        = [&](int observer) { return contactOf(rules, field[observer], sightingBy(observer), field[observer].roll); };
    const int best = std::ranges::max(field.of(opposite(field[target].side)), {}, [&](int observer) {
        const Contact its = contactBy(observer);
        return field[observer].fights() ? its.level + (its.isSeen ? Contact::fullLevel + 1 : 0) : -1;
    });
    const Sighting found = sightingBy(best);
    const ContactEvent event{.distance = found.line.distance,
        .seen = awareness(field[target]) == Awareness::Seen,
        .wasSeen = before == Awareness::Seen,
        .level = field[target].isHidden() ? 1 : contactBy(best).level,
        .roll = field[best].roll,
        .sightLine = sightLength(rules.ground, found.line),
        .sightRange = found.sightReach,
        .sensorRange = battletech::sensorReach(rules, field[best], found, field[best].roll),
        .modifier = echoOf(rules, found).score};
    recorder.note(field, event, depth, best, target);
}

Awareness Contacts::awareness(const Unit& target) const
{
    return awarenessOf(of(target).known, of(target).madeOut, target.slot);
}

} // namespace muster::battletech
