// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/fleet/fight/engine/skirmish.h"

#include <numeric>

namespace muster::fleet {
namespace {

/// The dice's next state, mixed as wyrand does: a third of the steps of their own draw.
std::uint64_t quickDraw(Dice& dice)
{
    constexpr std::uint64_t mask = 0xe7037ed1a0b428dbULL;
    const std::uint64_t state = dice.skip(1);
    const UnsignedWide product = static_cast<UnsignedWide>(state) * (state ^ mask);
    return static_cast<std::uint64_t>(product >> 64U) ^ static_cast<std::uint64_t>(product);
}

} // namespace

Skirmish::Skirmish(const Lineup& lineup)
    : m_lineup(&lineup)
    , m_singles(std::reduce(lineup.counts.begin(), lineup.counts.end()))
{
    for (int stack = 0; stack < lineup.size(); ++stack) {
        m_fresh.push_back(fullHealth(lineup.values[stack], lineup.rules));
        m_hasRapidFire = m_hasRapidFire || lineup.fastestFire(stack) > 1;
    }
}

Skirmish::Totals Skirmish::start(std::span<const std::int64_t> counts)
{
    Single* next = m_singles.data();
    for (std::uint32_t stack = 0; const std::int64_t count : counts) {
        for (Single single{m_fresh[stack], stack}; single.number < count; ++single.number)
            *next++ = single;
        ++stack;
    }
    const std::int64_t attackers
        = std::accumulate(counts.begin(), counts.begin() + m_lineup->attackerStacks, std::int64_t{0});
    return {attackers, next - m_singles.data() - attackers};
}

template<bool hasRapidFire, typename Listener>
std::int64_t Skirmish::fire(Dice& dice, const Totals& totals, Listener hear)
{
    const std::span singles(m_singles.data(), totals[0] + totals[1]);
    Single* const firstDefender = singles.data() + totals[0];
    const Blow* const blows = m_lineup->blows.data();
    const std::size_t stacks = m_fresh.size();
    // A local copy, which the compiler knows that no store into a unit can change.
    Dice own = dice;
    std::int64_t shots = std::ssize(singles);
    for (const Single& shooter : singles) {
        const bool attacks = &shooter < firstDefender;
        Single* const enemies = attacks ? firstDefender : singles.data();
        const auto count = static_cast<std::uint64_t>(totals[attacks ? 1 : 0]);
        const Blow* const blowsOfShooter = blows + shooter.stack * stacks;
        for (bool isFirst = true;; isFirst = false, ++shots) {
            const std::uint64_t word = quickDraw(own);
            Single& target = enemies[highRoll(word) * count >> 32U];
            const Blow& blow = blowsOfShooter[target.stack];
            const Health before
                = std::exchange(target.health, blow.strike(target.health, blow.fatalHull(lowRoll(word))));
            hear(shooter, target, before, isFirst);
            if (!hasRapidFire || blow.rapidFire == 1 || pick(highRoll(quickDraw(own)), blow.rapidFire) == 0)
                break;
        }
    }
    dice = own;
    return shots;
}

std::int64_t Skirmish::fireAndRecord(Dice& dice, const Totals& totals, RoundRecord& record)
{
    record = RoundRecord::blank(*m_lineup);
    Totals living = totals;
    return fire<true>(dice, totals, [&](const Single& from, const Single& to, Health before, bool isFirst) {
        const auto shooter = static_cast<int>(from.stack);
        const auto target = static_cast<int>(to.stack);
        // As ceasefire.h explains, rapid fire that has no enemy left is only kept out of the record.
        std::int64_t& enemies = living[indexOf(m_lineup->sideOf(target))];
        if (enemies == 0 && !isFirst && !m_lineup->rules.fireOutlastsEnemy)
            return;
        enemies -= before.hull > 0 && to.health.hull == 0 ? 1 : 0;
        RoundRecord::Volley& volley = record.volleys[shooter * m_lineup->size() + target];
        ++volley.shots;
        volley.tally.count(m_lineup->blow(shooter, target), before, to.health);
        record.shots.push_back({shooter, target, to.number, before, to.health});
    });
}

inline Skirmish::Totals Skirmish::clearWrecks(const Totals& totals)
{
    const std::span singles(m_singles.data(), totals[0] + totals[1]);
    const Single* const firstDefender = singles.data() + totals[0];
    const Health* const fresh = m_fresh.data();
    std::int64_t kept = 0;
    std::int64_t attackers = 0;
    for (const Single& single : singles) {
        attackers = &single == firstDefender ? kept : attackers;
        const std::int32_t hull = single.health.hull;
        singles[kept] = {{fresh[single.stack].shield, hull}, single.stack, single.number};
        kept += hull != 0 ? 1 : 0;
    }
    return {attackers, kept - attackers};
}

std::int64_t Skirmish::fightRound(Dice& dice, Totals& totals, RoundRecord* record)
{
    const auto deaf = [](const auto&...) {};
    std::int64_t shots = 0;
    if (record) [[unlikely]]
        shots = fireAndRecord(dice, totals, *record);
    else
        shots = m_hasRapidFire ? fire<true>(dice, totals, deaf) : fire<false>(dice, totals, deaf);
    totals = clearWrecks(totals);
    return shots;
}

void Skirmish::count(const Totals& totals, std::span<std::int64_t> alive) const
{
    std::ranges::fill(alive, 0);
    for (const Single& single : std::span(m_singles).first(totals[0] + totals[1]))
        ++alive[single.stack];
}

bool Skirmish::isSound(const Totals& totals) const
{
    return std::ranges::all_of(std::span(m_singles).first(totals[0] + totals[1]), [this](const Single& single) {
        const Health full = m_fresh[single.stack];
        return single.health.shield == full.shield && single.health.hull > 0 && single.health.hull <= full.hull;
    });
}

} // namespace muster::fleet
