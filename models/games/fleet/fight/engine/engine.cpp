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
    for (int shooter = 0; shooter < lineup.size(); ++shooter)
        shots += lineup.counts[shooter] * lineup.fastestFire(shooter);
    return std::reduce(lineup.counts.begin(), lineup.counts.end()) <= mostUnits && shots <= shotsPerUnit * mostUnits;
}

} // namespace

Engine::Engine(const Lineup& lineup, const Tuning& tuning)
    : m_lineup(&lineup)
    , m_alive(lineup.size())
    , m_shots(lineup.blows.size())
    , m_shooters(lineup.size())
    , m_units(lineup.size())
    , m_lastWeights(lineup.size())
    , m_earlierWeights(lineup.size())
    , m_space{tuning, std::clamp<std::size_t>(slackInBattle / std::max(1, lineup.size()), 64, slackInStack)}
{
    if (isSmall(lineup, tuning.singleShotsUpTo)) {
        m_skirmish.emplace(lineup);
        return;
    }
    m_stacks.resize(lineup.size());
    for (int stack = 0; stack < lineup.size(); ++stack)
        m_fastestFire.push_back(lineup.fastestFire(stack));
}

void Engine::start(Dice dice, std::span<const std::int64_t> counts)
{
    m_dice = dice;
    m_round = 0;
    m_space.work = m_space.loose = m_space.cohorts = m_space.archived = 0;
    if (m_skirmish) {
        m_totals = m_skirmish->start(counts);
        return;
    }
    m_totals = {};
    m_standing[0].clear();
    m_standing[1].clear();
    for (int stack = 0; stack < m_lineup->size(); ++stack) {
        const int side = indexOf(m_lineup->sideOf(stack));
        m_stacks[stack].start(fullHealth(m_lineup->values[stack], m_lineup->rules), counts[stack], m_space);
        m_standing[side].push_back(stack);
        m_alive[stack] = counts[stack];
        m_totals[side] += counts[stack];
    }
}

void Engine::fightInVolleys(const std::stop_token& stop, RoundRecord* record)
{
    if (record)
        *record = RoundRecord::blank(*m_lineup);
    // Who fires at whom is settled first, since a unit that dies in this round still fires in it.
    const Dice dice = m_dice.branch(m_round);
    m_space.stop = &stop;
    for (std::vector<int>& stacks : m_standing)
        std::erase_if(stacks, [this](int stack) { return m_alive[stack] == 0; });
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
    if (m_skirmish)
        m_skirmish->count(m_totals, m_alive);
    return m_alive;
}

bool Engine::isSound()
{
    const std::span<const std::int64_t> counts = alive();
    std::array<std::int64_t, 2> totals{};
    for (int stack = 0; stack < m_lineup->size(); ++stack) {
        if (counts[stack] < 0 || counts[stack] > m_lineup->counts[stack])
            return false;
        totals[indexOf(m_lineup->sideOf(stack))] += counts[stack];
    }
    return totals == m_totals && m_round <= mostRounds && (!m_skirmish || m_skirmish->isSound(m_totals));
}

// A shot picks a stack by its share of the units, and ends its shooter's turn with the chance 1 ÷ rapid fire. So n
// shooters fire n last shots and a negative-binomial number of earlier ones, each kind spread over the stacks
// multinomially.
void Engine::countShots(Side side, const Dice& dice)
{
    const std::vector<int>& targets = m_standing[indexOf(opposite(side))];
    const std::span units(m_units.data(), targets.size());
    std::ranges::transform(targets, units.begin(), [this](int target) { return static_cast<double>(m_alive[target]); });
    const auto allUnits = static_cast<double>(m_totals[indexOf(opposite(side))]);
    Dice own = dice.branch(2 * indexOf(side));
    for (const int shooter : m_standing[indexOf(side)]) {
        const auto shots = std::span(m_shots).subspan(shooter * m_lineup->size(), targets.size());
        std::ranges::fill(shots, 0);
        constexpr std::int64_t pairWork = 12;
        m_space.work += pairWork * std::ssize(shots);
        if (m_fastestFire[shooter] == 1) {
            multinomial(own, m_alive[shooter], units, allUnits, shots);
            continue;
        }
        double last = 0;
        double earlier = 0;
        for (std::size_t place = 0; place < targets.size(); ++place) {
            m_lastWeights[place] = units[place] * m_lineup->blow(shooter, targets[place]).endsTurn;
            m_earlierWeights[place] = units[place] - m_lastWeights[place];
            last += m_lastWeights[place];
            earlier += m_earlierWeights[place];
        }

        multinomial(own, m_alive[shooter], std::span(m_lastWeights).first(targets.size()), last, shots);
        if (earlier > 0)
            multinomial(own, negativeBinomial(own, m_alive[shooter], last / (last + earlier)),
                std::span(m_earlierWeights).first(targets.size()), earlier, shots);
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
    const int enemy = indexOf(opposite(side));
    const int stacks = m_lineup->size();
    for (int place = -1; const int target : m_standing[enemy]) {
        ++place;
        // Listed without a branch, since in a small battle luck decides who has a shot here.
        std::size_t volleys = 0;
        for (const int shooter : m_standing[indexOf(side)]) {
            m_shooters[volleys] = shooter;
            volleys += m_shots[shooter * stacks + place] > 0 ? 1 : 0;
        }
        if (volleys == 0)
            continue;
        Dice own = diceOfTarget(dice, target);
        if (record)
            m_space.logDice = own.branch(0);
        for (const int shooter : std::span(m_shooters).first(volleys)) {
            const int pair = shooter * stacks + target;
            const std::int64_t shots = m_shots[shooter * stacks + place];
            m_space.tally = record ? &record->volleys[pair].tally : nullptr;
            if (record)
                record->volleys[pair].shots = shots;
            m_stacks[target].takeVolley(m_lineup->blows[pair], shots, own, m_space);
        }
        const std::int64_t left = m_stacks[target].endRound(own, m_space);
        m_totals[enemy] -= std::exchange(m_alive[target], left) - left;
    }
}

} // namespace muster::fleet
