// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/fight/state.h"

#include "models/text/assert.h"

namespace muster::battletech {
namespace {

constexpr int activationWork = 55;
constexpr int workForEachUnit = 6;

} // namespace

State::State(const Prepared& itsPrepared)
    : Situation{.contacts = itsPrepared.contacts, .prepared = &itsPrepared, .field = itsPrepared.field}
    , m_rules(&itsPrepared.setup.rules)
{
}

void State::start(Dice dice, Log* log)
{
    field = prepared->field;
    contacts = prepared->contacts;
    minds.assign(field.size(), {});
    advances = {};
    hasOpenedFire = false;
    m_recorder = Recorder(log);
    m_trialDice = dice;
    m_round = m_step = 0;
    m_ordered = 0;
    m_isSearching = true;
    m_work = static_cast<std::int64_t>(activationWork) * field.size();
    const FirstMove first = prepared->setup.firstMove;
    Dice toss = dice.branch(0);
    const bool attackersOpen = first == FirstMove::Toss ? toss.fraction() < 0.5 : first == FirstMove::Attackers;
    // Two lines abreast mirror each other, and a mech's left is not its right, so the flanks are tossed for as well.
    if (first == FirstMove::Toss && prepared->setup.isUnplaced && toss.fraction() < 0.5) {
        for (Unit& unit : field.units()) {
            unit.at.y = prepared->northWest.y + prepared->southEast.y - unit.at.y;
            unit.facing.y = -unit.facing.y;
        }
        contacts.measureAll(field);
    }
    m_nextSide = attackersOpen ? Side::Attacker : Side::Defender;
    m_tallies = {};
    m_strikesLeft = prepared->setup.precisionStrikes;
    m_recorder.addFrame(field, contacts, 0);
}

void State::reroll(Dice dice)
{
    m_trialDice = dice;
    m_recorder = Recorder(nullptr);
}

void State::fightRound()
{
    m_recorder.beginRound(field, ++m_round);
    ++m_step;

    const Dice dice = m_trialDice.branch(m_round);
    rollSensors({dice, field.size()});
    takeBearings();
    orderActivations();
    if (m_recorder)
        addFrame(0);
    onLanes(0, [this, dice]<typename>() {
        for (std::size_t turn = 0; turn < m_order.size() && !isDecided(); ++turn) {
            const int index = m_order[turn];
            if (!field[index].fights())
                continue;
            ++m_step;
            m_work += activationWork + workForEachUnit * field.size();
            m_rolls = {dice, index};
            activate(index);
            if (m_isSearching) [[unlikely]]
                tallyContacts();
            if (m_recorder)
                addFrame(turn + 1);
            if (assertionsAreOn) [[unlikely]]
                checkUnits();
        }
    });
    if (assertionsAreOn)
        checkContacts();
}

void State::addFrame(std::size_t turns)
{
    const double share = static_cast<double>(turns + 1) / static_cast<double>(m_order.size() + 1);
    m_recorder.addFrame(field, contacts, m_round - 1 + share);
}

void State::rollSensors(Rolls rolls)
{
    for (Unit& unit : field.units()) {
        if (m_rules->detection != Detection::Vanilla)
            unit.roll = prepared->die.rollAt(rolls());
        unit.hasSensorsOn |= m_round > 1;
        unit.isLocked = false;
    }
    contacts.beginRound(field, m_recorder, m_round == 1);
    if (m_isSearching)
        tallyContacts();
}

void State::takeBearings()
{
    std::array<double, 2> points{};
    for (const Side side : bothSides) {
        for (const int index : field.fighting(side))
            points[indexOf(side)] += field[index].points;
    }
    for (const Side side : bothSides) {
        advances[indexOf(side)].acted = 0;
        advances[indexOf(side)].isAhead = points[indexOf(side)] > 1.5 * points[indexOf(opposite(side))];
    }
    for (int index = 0; m_round == 1 && index < field.size(); ++index) {
        if (const int focus = focusOf(*this, index); focus >= 0)
            noteLag(index, field[focus], contacts.distance(index, field[focus]));
    }
}

void State::tallyContacts()
{
    for (const Side side : bothSides) {
        if (SideTally& own = m_tallies[indexOf(side)];
            own.firstContact == SideTally::never && contacts.wasEverKnown(opposite(side))) {
            own.firstContact = m_step;
            own.contactRound = m_round;
        }
    }
    m_isSearching = !std::ranges::all_of(bothSides, [this](Side side) { return contacts.wasEverKnown(side); });
}

void State::orderActivations()
{
    const std::size_t fighting = field.fighting(Side::Attacker).size() + field.fighting(Side::Defender).size();
    if (fighting == m_ordered)
        return;
    const Side opening = m_nextSide;
    bool hasChoice = false;
    m_order.clear();
    std::uint64_t ordered = 0; ///< a bit for each unit
    for (const auto& phase : prepared->phases) {
        std::array<std::span<const Prepared::Turn>, 2> waiting{phase[0], phase[1]};
        while (!waiting[0].empty() || !waiting[1].empty()) {
            const Side side = waiting[indexOf(m_nextSide)].empty() ? opposite(m_nextSide) : m_nextSide;
            const auto [index, isEarly] = waiting[indexOf(side)].front();
            waiting[indexOf(side)] = waiting[indexOf(side)].subspan(1);
            if (!field[index].fights())
                continue;
            // An early turn is one beside the sides' alternation.
            m_nextSide = isEarly ? m_nextSide : opposite(side);
            hasChoice |= isEarly;
            if (isEarly && !gainsByActingEarly(*this, index)) {
                steady(index, 0);
            } else if ((ordered >> index & 1U) == 0) {
                m_order.push_back(index);
                ordered |= std::uint64_t{1} << index;
            }
        }
    }
    m_ordered = m_nextSide == opening && !hasChoice ? fighting : 0;
}

} // namespace muster::battletech
