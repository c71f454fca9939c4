// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/battle.h"

#include "models/games/empire/fight/clock.h"
#include "models/games/empire/fight/prepared.h"
#include "models/games/empire/fight/sequel.h"
#include "models/games/empire/fight/systems/systems.h"
#include "models/games/empire/plan/schema.h"
#include "models/games/empire/views/views.h"
#include "models/text/assert.h"

namespace muster::empire {
namespace {

/// Kept out of line, like finish(), so that the loop over seconds stays small.
[[gnu::noinline]] void checkInvariants(const State& state)
{
    const auto isNegative = [](auto count) { return count < 0; };
    int unexplainedDeaths = -state.uncreditedKills;
    for (const Ship& ship : state.ships) {
        // A classic missile may overdraw the flux.
        MUSTER_ASSERT(ship.flux > -3000 && ship.flux <= fullFlux);
        MUSTER_ASSERT(ship.damage >= 0 && ship.phaserCharge >= 0 && ship.phaserCharge <= fullPhaserCharge);
        MUSTER_ASSERT(ship.shield.charge <= ship.shield.capacity());
        MUSTER_ASSERT(!ship.isInHyperspace() || (!ship.shield.isUp() && !ship.isCloaked()));
        MUSTER_ASSERT(std::ranges::none_of(ship.stock, isNegative) && std::ranges::none_of(ship.outage, isNegative));
        MUSTER_ASSERT(ship.returnsAt == nobody || (!ship.isInPlay() && ship.returnsAt > state.now));
        unexplainedDeaths += ship.record.deaths - ship.record.kills;
    }
    MUSTER_ASSERT(unexplainedDeaths == 0);
    for (const Planet& planet : state.planets)
        MUSTER_ASSERT(std::ranges::none_of(planet.stock, isNegative));
    for (const Mine& mine : state.mines)
        MUSTER_ASSERT(mine.fuse > 0);
}

class EmpireFight final : public Fight
{
public:
    explicit EmpireFight(const Prepared& prepared)
        : m_prepared(prepared)
        , m_state(prepared.setup)
    {
    }

    void start(Dice dice, Log* log) override
    {
        m_recorder.reset();
        m_state.recorder = log ? &m_recorder.emplace(*log) : nullptr;
        m_isOver = false;
        openBattle(m_state, dice);
        runOpeningSecond(m_state);
    }

    bool isOver() const override { return m_isOver; }
    int round() const override { return m_state.now; }

    void fightRound(const std::stop_token& /*stop*/) override
    {
        runSecond(m_state);
        m_isOver = m_state.now >= m_prepared.setup.timeLimit
            || (std::exchange(m_state.mayBeOver, false) && hasEnded(m_state));
        if (m_isOver)
            finish();
        if (assertionsAreOn)
            checkInvariants(m_state);
        if (m_state.recorder)
            m_state.recorder->endSecond(m_state);
    }

    void settle(Result& result) override
    {
        const std::int64_t ships = std::ssize(m_state.ships);
        result.ending = static_cast<int>(std::ranges::find(m_prepared.ends, endOf(m_state)) - m_prepared.ends.begin());
        result.rounds = m_state.now;
        // Each second, every ship acts, and every captain looks at every ship.
        result.work = 300 + m_state.now * ships * (24 + ships) * 2 / 3;
        result.margin = 0;
        std::ranges::fill(result.survivors, 0);
        for (const Ship& ship : m_state.ships) {
            result.survivors[ship.plan->row] += ship.presence == Ship::Presence::Destroyed ? 0 : 1;
            const std::int64_t harm = std::llround(std::min(ship.damage, fatalDamage)) + 100 * ship.record.deaths;
            result.margin += ship.side() == Side::Attacker ? -harm : harm;
        }
        for (const Planet& planet : m_state.planets)
            result.survivors[planet.plan->row] += planet.isTaken() ? 0 : 1;
        for (const Mine& mine : m_state.mines) {
            if (mine.row != nobody)
                ++result.survivors[mine.row];
        }
        for (std::size_t figure = 0; figure < m_prepared.figures.size(); ++figure)
            result.figures[figure] = m_prepared.figures[figure].read(m_state);
    }

    void countPoints(std::span<double> byRow) const override
    {
        for (const Ship& ship : m_state.ships)
            byRow[ship.plan->row]
                += ship.presence == Ship::Presence::Destroyed ? 0 : std::max(0.0, fatalDamage - ship.damage);
    }

    void describeLeft(std::span<std::vector<Remnant>> byRow) const override
    {
        empire::describeLeft(m_state, !m_isOver, byRow);
    }

    std::unique_ptr<Fight> fork(Dice dice) const override
    {
        auto copy = std::make_unique<EmpireFight>(*this);
        copy->m_recorder.reset();
        copy->m_state.recorder = nullptr;
        splitDice(copy->m_state, dice);
        return copy;
    }

private:
    /// A ship with fatal damage counts as destroyed, though its tick has not come yet.
    [[gnu::noinline]] void finish()
    {
        for (const int index : m_state.slotOrder) {
            if (Ship& ship = m_state.ships[index]; ship.isInPlay() && ship.isDoomed())
                destroy(m_state, ship);
        }
        for (const Ship& ship : m_state.ships) {
            if (m_prepared.setup.isMatch && ship.isPlayer())
                m_state.notice(Notice::Score, ship.index, nobody, logged(matchScoreOf(m_state, ship)));
        }
    }

    const Prepared& m_prepared;
    State m_state;
    std::optional<Recorder> m_recorder;
    bool m_isOver = false;
};

class EmpireBattle final : public DescribedBattle<Setup>
{
public:
    explicit EmpireBattle(const Plan& plan)
        : m_prepared(plan)
    {
        m_layout = {.secondsPerRound = 1, .props = propsOf(plan, schema())};
        for (const PlanetPlan& planet : m_prepared.setup.planets) {
            if (!planet.isStake)
                m_layout.props.push_back(planet.ref);
        }
        std::ranges::transform(m_prepared.ends, std::back_inserter(m_layout.endings), endingOf);
        std::ranges::transform(m_prepared.figures, std::back_inserter(m_layout.figures), &Figure::spec);
    }

    std::unique_ptr<Fight> newFight() const override { return std::make_unique<EmpireFight>(m_prepared); }
    const Setup& subject() const override { return m_prepared.setup; }

private:
    Prepared m_prepared;
};

} // namespace

std::unique_ptr<Battle> prepareBattle(const Plan& plan)
{
    return std::make_unique<EmpireBattle>(plan);
}

} // namespace muster::empire
