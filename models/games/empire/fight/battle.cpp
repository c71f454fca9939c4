// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/battle.h"

#include "models/games/empire/fight/arena.h"
#include "models/games/empire/fight/clock.h"
#include "models/games/empire/fight/ending.h"
#include "models/games/empire/fight/opening.h"
#include "models/games/empire/fight/prepared.h"
#include "models/games/empire/fight/systems/kills.h"
#include "models/games/empire/plan/schema.h"
#include "models/games/empire/views/log_words.h"
#include "models/presentation/table.h"

namespace muster::empire {
namespace {

/// What every trial of a plan shares.
struct Setup
{
    explicit Setup(const Plan& plan)
        : scenario(scenarioOf(plan))
        , closes(closesOf(scenario))
        , figures(figuresOf(plan, scenario))
    {
    }

    Scenario scenario;
    std::vector<Close> closes;
    std::vector<Figure> figures;
};

class SpaceFight final : public Fight
{
public:
    explicit SpaceFight(const Setup& setup)
        : m_setup(setup)
        , m_galaxy(setup.scenario)
    {
    }

    void start(Dice dice, Log* log) override
    {
        m_recorder.reset();
        m_galaxy.recorder = log ? &m_recorder.emplace(*log) : nullptr;
        m_isOver = false;
        openBattle(m_galaxy, dice);
        runOpeningSecond(m_galaxy);
    }

    bool isOver() const override { return m_isOver; }

    void fightRound(const std::stop_token& /*stop*/) override
    {
        runSecond(m_galaxy);
        m_isOver = m_galaxy.now >= m_setup.scenario.timeLimit
            || (std::exchange(m_galaxy.mayBeOver, false) && hasEnded(m_galaxy));
        if (m_isOver)
            closeBooks();
        if (m_galaxy.recorder)
            m_galaxy.recorder->endSecond(m_galaxy);
    }

    void settle(Result& result) override
    {
        const std::int64_t ships = std::ssize(m_galaxy.ships);
        result.ending = static_cast<int>(std::ranges::find(m_setup.closes, closeOf(m_galaxy)) - m_setup.closes.begin());
        result.rounds = m_galaxy.now;
        // Each second, every ship acts, and every captain looks at every ship.
        result.work = 300 + m_galaxy.now * ships * (24 + ships) * 2 / 3;
        result.margin = 0;
        std::ranges::fill(result.survivors, 0);
        for (const Ship& ship : m_galaxy.ships) {
            result.survivors[ship.plan->row] += ship.presence == Ship::Presence::Destroyed ? 0 : 1;
            const std::int64_t harm = std::llround(std::min(ship.damage, fatalDamage)) + 100 * ship.record.deaths;
            result.margin += ship.side() == Side::Attacker ? -harm : harm;
        }
        for (const Planet& planet : m_galaxy.planets)
            result.survivors[planet.plan->row] += planet.isTaken() ? 0 : 1;
        for (const Mine& mine : m_galaxy.mines) {
            if (mine.row != nobody)
                ++result.survivors[mine.row];
        }
        for (std::size_t figure = 0; figure < m_setup.figures.size(); ++figure)
            result.figures[figure] = m_setup.figures[figure].read(m_galaxy);
    }

    std::unique_ptr<Fight> fork(Dice dice) const override
    {
        auto copy = std::make_unique<SpaceFight>(*this);
        copy->m_recorder.reset();
        copy->m_galaxy.recorder = nullptr;
        dealDice(copy->m_galaxy, dice);
        return copy;
    }

private:
    /// A ship that only awaits its tick is as good as destroyed.
    void closeBooks()
    {
        for (const int index : m_galaxy.slotOrder) {
            if (Ship& ship = m_galaxy.ships[index]; ship.isInPlay() && ship.isDoomed())
                destroy(m_galaxy, ship);
        }
        for (const Ship& ship : m_galaxy.ships) {
            if (m_setup.scenario.isMatch && ship.isPlayer())
                m_galaxy.notice(Notice::Score, ship.index, nobody, logged(matchScoreOf(m_galaxy, ship)));
        }
    }

    const Setup& m_setup;
    Galaxy m_galaxy;
    std::optional<Recorder> m_recorder;
    bool m_isOver = false;
};

class SpaceBattle final : public Battle
{
public:
    explicit SpaceBattle(const Plan& plan)
        : m_setup(plan)
    {
        m_layout = {.secondsPerRound = 1, .props = propsOf(plan, schema())};
        for (const PlanetPlan& planet : m_setup.scenario.planets) {
            if (!planet.isStake)
                m_layout.props.push_back(planet.ref);
        }
        std::ranges::transform(m_setup.closes, std::back_inserter(m_layout.endings), endingOf);
        std::ranges::transform(m_setup.figures, std::back_inserter(m_layout.figures), &Figure::spec);
    }

    std::unique_ptr<Fight> newFight() const override { return std::make_unique<SpaceFight>(m_setup); }
    Cast cast() const override { return castOf(m_setup.scenario); }

    EventText describe(const Cast& cast, const Event& event, std::span<const double> values) const override
    {
        return describeEvent(m_setup.scenario, cast, event, values);
    }

    std::vector<Step> explain(const Event& event, std::span<const double> values) const override
    {
        return explainEvent(m_setup.scenario, event, values);
    }

private:
    Setup m_setup;
};

} // namespace

std::unique_ptr<Battle> prepareBattle(const Plan& plan)
{
    return std::make_unique<SpaceBattle>(plan);
}

} // namespace muster::empire
