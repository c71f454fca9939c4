// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/fight/state.h"

#include "models/text/assert.h"

// What must hold in every battle, and that all which is kept for speed is what the rules give afresh.

namespace muster::battletech {

void State::checkUnits() const
{
    const auto isUpTo = [](double figure, double limit) { return figure >= 0 && isWithin(figure, limit); };
    for (const Unit& unit : field.units()) {
        const UnitDesign& design = *unit.design;
        for (const auto layer : {&Plating::armor, &Plating::rearArmor, &Plating::structure})
            MUSTER_ASSERT(std::ranges::equal(unit.plating.*layer, design.plating.*layer, isUpTo));
        MUSTER_ASSERT(std::ranges::equal(unit.itemStates, design.items, isUpTo, &ItemState::rounds, &Item::rounds));
        MUSTER_ASSERT(isUpTo(unit.instability, unit.stats[Statistic::Stability]) && unit.heat >= 0 && unit.pips >= 0);
        Sketch fresh = contacts.sketch(unit.side);
        fresh.draw(unit);
        Unit twin = unit;
        twin.reckon();
        MUSTER_ASSERT(!unit.fights() || unit.outdated != Outdated::Nothing || unit.traits == twin.traits);
        MUSTER_ASSERT(!unit.fights() || fresh == contacts.sketch(unit.side));
        if (unit.fights() && unit.chassis == Chassis::Mech)
            MUSTER_ASSERT(unit.plating.structure[Head] > 0 && unit.plating.structure[CentreTorso] > 0);
    }
    MUSTER_ASSERT(std::ranges::equal(m_strikesLeft, prepared->setup.precisionStrikes, isUpTo));
}

void State::checkContacts() const
{
    // Lanes are good to the millimetre, so the rules are asked a centimetre to either side.
    constexpr double margin = 0.01;
    for (const Side side : bothSides) {
        for (const int target : field.fighting(side)) {
            bool isSurelyFound = field[target].isLocked;
            bool mayBeFound = isSurelyFound;
            for (const int observer : field.fighting(opposite(side))) {
                const auto contactAt = [&](double shift, bool isTracked) {
                    Sighting found = Contacts::sighting(field, observer, target);
                    found.line.distance = positivePart(found.line.distance + shift);
                    found.line.clearance = contacts.line(field, observer, target).clearance;
                    found.allowance = allowanceFor(*m_rules, isTracked);
                    return contactOf(*m_rules, field[observer], found, field[observer].roll);
                };
                const double blur = margin * (1 + std::abs(m_rules->ground.coverSight));
                const Contact nearer = contactAt(-blur, true);
                const Contact further = contactAt(blur, false);
                MUSTER_ASSERT(contacts.sees(field[observer], field[target]) ? nearer.isSeen : !further.isSeen);
                isSurelyFound |= nearer.exists() && further.exists();
                mayBeFound |= nearer.exists() || further.exists();
            }
            MUSTER_ASSERT(contacts.isKnown(field[target]) ? mayBeFound : !isSurelyFound);
        }
    }
}

} // namespace muster::battletech
