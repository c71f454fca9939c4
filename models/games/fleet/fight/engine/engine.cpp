// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/fleet/fight/engine/engine.h"

#include "models/games/fleet/fight/engine/ceasefire.h"
#include "models/games/fleet/fight/engine/draws.h"

#include <numeric>

namespace muster::fleet {
namespace {

constexpr std::size_t slackInStack = 32'768;
constexpr std::size_t slackInBattle = 500'000;

/// Few units, and no rapid fire that could make a round of them long.
bool isSmall(const Lineup& lineup, std::int64_t mostUnits)
{
    constexpr std::int64_t shotsPerUnit = 16;
    std::int64_t shots = 0;
    for (int shooter = 0; shooter < lineup.size(); ++shooter) {
        const Side enemy = opposite(lineup.sideOf(shooter));
        std::uint32_t fastest = 1;
        for (int target = lineup.first(enemy); target < lineup.end(enemy); ++target)
            fastest = std::max(fastest, lineup.blow(shooter, target).rapidFire);
        shots += lineup.counts[shooter] * fastest;
    }
    return std::reduce(lineup.counts.begin(), lineup.counts.end()) <= mostUnits && shots <= shotsPerUnit * mostUnits;
}

} // namespace

Engine::Engine(const Lineup& lineup, const Tuning& tuning)
    : m_lineup(&lineup)
    , m_small(isSmall(lineup, tuning.singleShotsUpTo))
    , m_alive(lineup.size())
    , m_stacks(m_small ? 0 : lineup.size())
    , m_shots(lineup.blows.size())
    , m_lastWeights(lineup.size())
    , m_earlierWeights(lineup.size())
    , m_space{tuning, std::clamp<std::size_t>(slackInBattle / std::max(1, lineup.size()), 64, slackInStack)}
{
    for (int stack = 0; stack < lineup.size(); ++stack)
        m_fresh.push_back(fullHealth(lineup.values[stack], lineup.rules));
    m_singles.resize(m_small ? std::reduce(lineup.counts.begin(), lineup.counts.end()) : 0);
}

void Engine::start(Dice dice, std::span<const std::int64_t> counts)
{
    m_dice = dice;
    m_round = 0;
    m_totals = {};
    m_space.work = m_space.loose = m_space.cohorts = m_space.archived = 0;
    for (int stack = 0; stack < m_lineup->size(); ++stack) {
        const int side = indexOf(m_lineup->sideOf(stack));
        for (int number = 0; m_small && number < counts[stack]; ++number)
            m_singles[m_totals[0] + m_totals[1] + number] = {m_fresh[stack], stack, number};
        if (!m_small)
            m_stacks[stack].start(m_fresh[stack], counts[stack], m_space);
        m_alive[stack] = counts[stack];
        m_totals[side] += counts[stack];
    }
}

void Engine::fightRound(const std::stop_token& stop, RoundRecord* record)
{
    ++m_round;
    if (record)
        *record = {std::vector<RoundRecord::Volley>(m_shots.size())};
    if (m_small) {
        if (record)
            fireSingleShots<true>(record);
        else
            fireSingleShots<false>(record);
        clearSingles();
        return;
    }

    // Who fires at whom is settled first, since a unit that dies in this round still fires in it.
    const Dice dice = m_dice.branch(m_round);
    m_space.stop = &stop;
    for (const Side side : bothSides)
        countShots(side, dice);
    if (record) {
        fireAndRecord(dice, *record);
        return;
    }
    for (const Side side : bothSides)
        fireVolleys(side, dice, nullptr);
}

std::span<const std::int64_t> Engine::alive()
{
    if (m_small) {
        std::ranges::fill(m_alive, 0);
        for (const Single& single : std::span(m_singles).first(m_totals[0] + m_totals[1]))
            ++m_alive[single.stack];
    }
    return m_alive;
}

bool Engine::isSound()
{
    const auto isAlive = [this](const Single& single) {
        const Health full = m_fresh[single.stack];
        return single.health.shield == full.shield && single.health.hull > 0 && single.health.hull <= full.hull;
    };
    const std::span<const std::int64_t> counts = alive();
    std::array<std::int64_t, 2> totals{};
    for (int stack = 0; stack < m_lineup->size(); ++stack) {
        if (counts[stack] < 0 || counts[stack] > m_lineup->counts[stack])
            return false;
        totals[indexOf(m_lineup->sideOf(stack))] += counts[stack];
    }
    return totals == m_totals && m_round <= mostRounds
        && (!m_small || std::ranges::all_of(std::span(m_singles).first(totals[0] + totals[1]), isAlive));
}

// Both sides share each loop: in a battle this small, the time goes on mispredicting where loops end.
template<bool recorded>
void Engine::fireSingleShots(RoundRecord* record)
{
    Single* const singles = m_singles.data();
    const auto attackers = static_cast<std::uint32_t>(m_totals[0]);
    const auto defenders = static_cast<std::uint32_t>(m_totals[1]);
    const Blow* const blows = m_lineup->blows.data();
    const int stacks = m_lineup->size();
    Dice own = m_dice;
    std::int64_t shots = 0;
    [[maybe_unused]] std::array living = m_totals;
    for (std::uint32_t index = 0; index < attackers + defenders; ++index) {
        const Single& shooter = singles[index];
        const std::uint32_t attacks = -static_cast<std::uint32_t>(index < attackers);
        [[maybe_unused]] const std::int64_t firstShot = shots;
        for (bool again = true; again; ++shots) {
            const std::uint64_t word = own();
            Single& target
                = singles[(attackers & attacks) + pick(highRoll(word), (defenders & attacks) | (attackers & ~attacks))];
            const int pair = shooter.stack * stacks + target.stack;
            const Blow& blow = blows[pair];
            const Health before
                = std::exchange(target.health, blow.strike(target.health, blow.fatalHull(lowRoll(word))));
            again = blow.rapidFire > 1 && pick(highRoll(own()), blow.rapidFire) != 0;
            if constexpr (recorded) {
                // As ceasefire.h explains, rapid fire that has no enemy left is only kept out of the record.
                std::int64_t& enemies = living[attacks & 1U];
                if (enemies == 0 && shots > firstShot && !m_lineup->rules.fireOutlastsEnemy)
                    continue;
                enemies -= before.hull > 0 && target.health.hull == 0 ? 1 : 0;
                RoundRecord::Volley& volley = record->volleys[pair];
                ++volley.shots;
                volley.tally.count(blow, before, target.health);
                record->shots.push_back({shooter.stack, target.stack, target.number, before, target.health});
            }
        }
    }
    m_dice = own;
    m_space.work += shots;
}

void Engine::clearSingles()
{
    Single* next = m_singles.data();
    const int attackerStacks = m_lineup->attackerStacks;
    std::int64_t attackers = 0;
    for (const Single single : std::span(m_singles).first(m_totals[0] + m_totals[1])) {
        const int lives = static_cast<int>(single.health.hull > 0);
        *next = {{m_fresh[single.stack].shield, single.health.hull}, single.stack, single.number};
        attackers += lives & static_cast<int>(single.stack < attackerStacks);
        next += lives;
    }
    m_totals = {attackers, next - m_singles.data() - attackers};
}

// A shot picks a stack by its share of the units, and ends its shooter's turn with the chance 1 ÷ rapid fire. So n
// shooters fire n last shots and a negative-binomial number of earlier ones, each kind spread over the stacks
// multinomially.
void Engine::countShots(Side side, const Dice& dice)
{
    const int first = m_lineup->first(opposite(side));
    const auto targets = static_cast<std::size_t>(m_lineup->end(opposite(side)) - first);
    Dice own = dice.branch(2 * indexOf(side));
    for (int shooter = m_lineup->first(side); shooter < m_lineup->end(side); ++shooter) {
        const auto shots = std::span(m_shots).subspan(shooter * m_lineup->size() + first, targets);
        std::ranges::fill(shots, 0);
        if (m_alive[shooter] == 0)
            continue;
        double last = 0;
        double earlier = 0;
        for (int target = 0; target < std::ssize(shots); ++target) {
            const auto units = static_cast<double>(m_alive[first + target]);
            m_lastWeights[target] = units * m_lineup->blow(shooter, first + target).endsTurn;
            m_earlierWeights[target] = units - m_lastWeights[target];
            last += m_lastWeights[target];
            earlier += m_earlierWeights[target];
        }

        multinomial(own, m_alive[shooter], std::span(m_lastWeights).first(targets), last, shots);
        if (earlier > 0)
            multinomial(own, negativeBinomial(own, m_alive[shooter], last / (last + earlier)),
                std::span(m_earlierWeights).first(targets), earlier, shots);
        constexpr std::int64_t pairWork = 12;
        m_space.work += pairWork * std::ssize(shots);
    }
}

void Engine::fireAndRecord(const Dice& dice, RoundRecord& record)
{
    const std::vector<std::int64_t> alive = m_alive;
    const bool ceases = !m_lineup->rules.fireOutlastsEnemy
        && std::ranges::any_of(m_lineup->blows, [](const Blow& blow) { return blow.rapidFire > 1; });
    for (const Side side : bothSides) {
        std::optional<LastRound> before;
        if (ceases)
            before.emplace(LastRound{m_space, *m_lineup, dice, alive, m_stacks, side});
        fireVolleys(side, dice, &record);
        if (before && m_totals[indexOf(opposite(side))] == 0)
            ceaseRapidFire(std::move(*before), record);
    }
}

// Stacks do not affect each other within a round, so each takes all its volleys while its units are in the cache.
void Engine::fireVolleys(Side side, const Dice& dice, RoundRecord* record)
{
    const Side enemy = opposite(side);
    m_totals[indexOf(enemy)] = 0;
    for (int target = m_lineup->first(enemy); target < m_lineup->end(enemy); ++target) {
        if (m_alive[target] == 0)
            continue;
        Dice own = diceOfTarget(dice, target);
        if (record)
            m_space.logDice = own.branch(0);
        for (int shooter = m_lineup->first(side); shooter < m_lineup->end(side); ++shooter) {
            const int pair = shooter * m_lineup->size() + target;
            m_space.tally = record ? &record->volleys[pair].tally : nullptr;
            if (record)
                record->volleys[pair].shots = m_shots[pair];
            if (m_shots[pair] > 0)
                m_stacks[target].takeVolley(m_lineup->blows[pair], m_shots[pair], own, m_space);
        }
        m_alive[target] = m_stacks[target].endRound(own, m_space);
        m_totals[indexOf(enemy)] += m_alive[target];
    }
}

} // namespace muster::fleet
