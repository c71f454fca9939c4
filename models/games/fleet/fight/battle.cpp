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
    int round() const override { return m_state.engine.round(); }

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

    void describeLeft(std::span<std::vector<Remnant>> byRow) const override
    {
        for (std::size_t row = 0; row < byRow.size(); ++row) {
            if (isOver() && m_rebuilt[row] > 0)
                byRow[row].push_back({.count = m_rebuilt[row], .isRepaired = true});
        }
    }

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

void takeLoot(const Aftermath& left, Plan& next)
{
    constexpr std::string_view stem = "loot.";
    const int planet = planetOf(next);
    for (const auto& [figure, loot] : left.figures) {
        if (planet < 0 || !figure.starts_with(stem))
            continue;
        Fields& fields = next.groups[planet].fields;
        const std::string key = keys::resources.of(figure.substr(stem.size()));
        const auto less = [taken = loot](double amount) { return std::max(0.0, amount - taken); };
        if (const Value& stock = fields.at(key); stock.isSpan() && less(stock.span().to) > 0)
            fields.set(key, Span::between(less(stock.span().from), less(stock.span().to), true));
        else if (!stock.isNull())
            fields.set(key, less(stock.number()));
    }
}

std::unique_ptr<Fight> FleetBattle::newFight() const
{
    return std::make_unique<FleetFight>(*this, m_tuning);
}

} // namespace muster::fleet
