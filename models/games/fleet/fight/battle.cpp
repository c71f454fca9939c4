// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/fleet/fight/battle.h"

#include "models/games/fleet/fight/events.h"

#include <numeric>

namespace muster::fleet {
namespace {

class FleetFight final : public Fight
{
public:
    FleetFight(const FleetBattle& battle, const Tuning& tuning)
        : m_state(battle.setup(), tuning)
        , m_battle(battle)
        , m_rebuilt(battle.setup().rows.size())
    {
        for (const UnitRow& unit : m_state.setup.rows)
            m_worths.push_back(std::max<std::int64_t>(1, unit.worth()) * (unit.side == Side::Attacker ? 1 : -1));
    }

    void start(Dice dice, Log* log) override
    {
        m_log = log;
        m_dice = dice.branch(luckAfterRounds);
        m_state.start(dice);
        if (log)
            logEarlyLosses(*log, m_state);
    }

    bool isOver() const override { return m_state.isOver(); }

    void fightRound(const std::stop_token& stop) override
    {
        if (m_log)
            fightAndLogRound(*m_log, m_state, stop);
        else
            m_state.fightRound(stop);
    }

    void settle(Result& result) override
    {
        m_state.countRows(result.survivors);
        result.ending = static_cast<int>(ending());
        result.rounds = m_state.engine.round();
        result.work = m_state.engine.work();
        result.margin = std::inner_product(m_worths.begin(), m_worths.end(), result.survivors.begin(), std::int64_t{0});
        m_battle.settleAccounts(m_dice, result, m_rebuilt);
    }

    std::unique_ptr<Fight> fork(Dice dice) const override
    {
        auto copy = std::make_unique<FleetFight>(*this);
        copy->m_state.engine.reroll(dice);
        copy->m_dice = dice.branch(luckAfterRounds);
        copy->m_log = nullptr;
        return copy;
    }

    const Amounts& rebuilt() const { return m_rebuilt; }

private:
    End ending() const
    {
        if (!m_state.setup.fleetsMeet)
            return End::NoFight;
        const bool defendersStand = m_state.engine.alive(Side::Defender) > 0;
        if (m_state.engine.alive(Side::Attacker) > 0)
            return defendersStand ? End::BothStand : End::AttackersWin;
        return defendersStand ? End::DefendersWin : End::BothDestroyed;
    }

    State m_state;
    const FleetBattle& m_battle;
    Dice m_dice; ///< for the accounts
    Log* m_log = nullptr;
    Amounts m_worths; ///< by row; negative for the defenders
    Amounts m_rebuilt;
};

bool isCertain(const Setup& setup)
{
    const Lineup& lineup = setup.lineup;
    if (!setup.fleetsMeet || lineup.attackerStacks == lineup.size())
        return true;
    // Without explosions, luck only picks targets, and that does not matter where there is one, or none can be hurt.
    const auto takesFireForCertain = [&](Side side) {
        double volley = 0;
        for (int stack = lineup.first(opposite(side)); stack < lineup.end(opposite(side)); ++stack)
            volley += static_cast<double>(lineup.counts[stack]) * lineup.values[stack].attack;
        std::int64_t units = 0;
        bool shieldsHold = true;
        for (int stack = lineup.first(side); stack < lineup.end(side); ++stack) {
            units += lineup.counts[stack];
            shieldsHold = shieldsHold && volley <= lineup.values[stack].shield;
        }
        return units == 1 || shieldsHold;
    };
    return !lineup.rules.explosions && std::ranges::all_of(bothSides, takesFireForCertain);
}

} // namespace

FleetBattle::FleetBattle(const Setup& setup, Ending noFight)
{
    const std::map<End, Ending> endings{
        {End::AttackersWin, {"attackersWin", TR("fleet", "Attackers win"), Outcome::Attacker}},
        {End::DefendersWin, {"defendersWin", TR("fleet", "Defenders win"), Outcome::Defender}},
        {End::BothStand, {"bothStand", TR("fleet", "Draw, with both sides left")}},
        {End::BothDestroyed, {"bothDestroyed", TR("fleet", "Draw, with both sides destroyed")}},
        {End::NoFight, std::move(noFight)}};
    for (const auto& [end, ending] : endings) {
        if (end != End::NoFight || !setup.fleetsMeet)
            m_layout.endings.push_back(ending);
    }
    m_layout.cases = isCertain(setup) ? std::optional(1) : std::nullopt;
}

Aftermath FleetBattle::planAfter(Plan plan, std::uint64_t seed, std::int64_t trial, const std::stop_token& stop) const
{
    FleetFight fight(*this, m_tuning);
    Result result = Result::blank(plan, m_layout);
    runTrial(fight, diceFor(seed, trial, m_layout.cases), result, stop);
    for (std::size_t index = 0; index < setup().rows.size(); ++index) {
        if (Row& row = plan.row(setup().rows[index].ref); !row.benched)
            row.count = result.survivors[index] + fight.rebuilt()[index];
    }
    for (Group& group : plan.groups)
        std::erase_if(group.units, [](const Row& row) { return row.count == 0; });
    if (setup().planet >= 0)
        takeLoot(plan.groups[setup().planet].fields, result);
    return {std::move(plan), m_layout.endings[result.ending].outcome};
}

void FleetBattle::takeLoot(Fields& planet, const Result& result) const
{
    for (std::size_t index = 0; index < m_loot.size(); ++index) {
        const auto key = keys::resources.of(setup().resources[index].key);
        if (const Value* stock = planet.find(key))
            put(planet, key, static_cast<std::int64_t>(stock->number()) - result.get(m_loot[index]));
    }
}

std::unique_ptr<Fight> FleetBattle::newFight() const
{
    return std::make_unique<FleetFight>(*this, m_tuning);
}

} // namespace muster::fleet
