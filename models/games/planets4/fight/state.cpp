// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/planets4/fight/state.h"

#include "models/text/assert.h"

namespace muster::planets4 {
namespace {

/// Enough for any one pair, at the widest spread of luck.
constexpr std::int64_t mostCases = 100'000;

Initiative firstInitiative(const Setup& setup, Pair pair)
{
    return whoAttacks(setup.openingParties(pair), 0, setup.rules);
}

/// Among several pairs, earlier losses may change who has an army, so a coin is always drawn.
int coinSidesOf(const Setup& setup)
{
    const bool isSettled
        = setup.pairs.size() == 1 && firstInitiative(setup, setup.pairs[0]).reason != Initiative::Reason::Toss;
    return isSettled ? 1 : 2;
}

int luckValuesOf(const Rules& rules)
{
    return rules.lethality == 0 ? 1 : 2 * rules.luckSpread + 1;
}

} // namespace

std::optional<std::int64_t> casesOf(const Setup& setup)
{
    if (std::ranges::none_of(setup.pairs, [&](Pair pair) { return firstInitiative(setup, pair).isFight(); }))
        return 1;
    const int ofOnePair = coinSidesOf(setup) * luckValuesOf(setup.rules) * luckValuesOf(setup.rules);
    std::int64_t cases = 1;
    for (int pairs = 1; pairs <= std::ssize(setup.pairs); ++pairs) {
        // Each further pair has as many places in the order as there then are pairs.
        cases *= std::int64_t{pairs} * ofOnePair;
        if (cases > mostCases)
            return std::nullopt;
    }
    return cases;
}

int Luck::below(int count)
{
    if (!digits)
        return static_cast<int>(dice.below(count));
    const auto digit = static_cast<int>(*digits % count);
    *digits /= count;
    return digit;
}

State::State(const Setup& setup)
    : m_setup(&setup)
    , m_coinSides(coinSidesOf(setup))
{
    for (int base = 0; base < std::ssize(setup.bases); ++base)
        m_opening.push_back({setup.opening(base)});
}

void State::begin(Luck luck)
{
    m_luck = luck;
    m_bases = m_opening;
    m_order = m_setup->pairs;
    m_met = 0;
    for (int last = static_cast<int>(m_order.size()) - 1; last > 0; --last)
        std::swap(m_order[last], m_order[m_luck.below(last + 1)]);
}

const Meeting& State::meetNext()
{
    // Every pair draws all its luck, used or not, so that the cases stay equally likely.
    const Rules& rules = m_setup->rules;
    const int coin = m_luck.below(m_coinSides);
    const int values = luckValuesOf(rules);
    const std::array luck{100 - values / 2 + m_luck.below(values), 100 - values / 2 + m_luck.below(values)};

    Meeting& meeting = m_meeting;
    meeting.pair = m_order[m_met++];
    meeting.clash.reset();
    meeting.isSkipped
        = std::ranges::any_of(meeting.pair, [&](int base) { return m_bases[base].fate != Fate::Standing; });
    if (meeting.isSkipped)
        return meeting;
    for (const int party : {0, 1}) {
        const Base& base = m_setup->bases[meeting.pair[party]];
        meeting.parties[party] = {&base.race, base.mode, m_bases[meeting.pair[party]].alive};
    }
    meeting.initiative = whoAttacks(meeting.parties, coin, rules);
    if (meeting.initiative.isFight())
        apply(meeting.clash.emplace(meeting.partyOn(0), meeting.partyOn(1), luck, rules));
    MUSTER_ASSERT(isSound(meeting.pair[0]) && isSound(meeting.pair[1]));
    return meeting;
}

bool State::isSound(int base) const
{
    const auto isWithin = [](std::int64_t alive, std::int64_t atStart) { return alive >= 0 && alive <= atStart; };
    const BaseState& now = m_bases[base];
    return std::ranges::equal(now.alive, m_opening[base].alive, isWithin)
        && (now.fate == Fate::Taken) == (now.captor >= 0);
}

std::int64_t State::dead(int base) const
{
    return total(m_opening[base].alive) - total(m_bases[base].alive);
}

void State::apply(const Clash& clash)
{
    for (const int side : {0, 1}) {
        BaseState& now = m_bases[m_meeting.baseOn(side)];
        MUSTER_ASSERT(now.fate == Fate::Standing);
        for (int kind = 0; kind < kindCount; ++kind)
            now.alive[kind] -= clash.lost(side, kind);
        now.fate = personnel(now.alive) == 0 ? Fate::Abandoned : Fate::Standing;
    }
    const Base& invader = m_setup->bases[m_meeting.baseOn(0)];
    BaseState& defence = m_bases[m_meeting.baseOn(1)];
    if (clash.result == Clash::Result::Held && invader.side != m_setup->bases[m_meeting.baseOn(1)].side)
        defence.hasRepelled = true;
    if (clash.result != Clash::Result::Taken)
        return;
    defence.fate = Fate::Taken;
    defence.captor = m_meeting.baseOn(0);
    for (int kind = 0; isPersonnel(kind) && invader.mode == Mode::Crush; ++kind)
        defence.alive[kind] = defence.alive[kind] * m_setup->rules.crushPrisoners / 100;
}

void shareAmongRows(const Setup& setup, int base, const Counts& alive, std::span<std::int64_t> survivors)
{
    Counts began = setup.bases[base].held;
    Counts left = alive;
    if (const std::int64_t drafted = setup.drafted(base); drafted > 0) {
        const std::int64_t drones = alive[Troop] * drafted / (began[Troop] + drafted);
        left[Colonist] += drones;
        left[Troop] -= drones;
    }
    for (const UnitRow& row : setup.bases[base].rows) {
        std::int64_t& share = survivors[row.ref.row];
        share = row.count == 0 ? 0 : left[row.kind] * row.count / began[row.kind];
        left[row.kind] -= share;
        began[row.kind] -= row.count;
    }
}

} // namespace muster::planets4
