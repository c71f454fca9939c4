// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/fleet/fight/battle.h"

#include "models/games/fleet/views/log.h"
#include "models/presentation/table.h"
#include "models/random/cases.h"

#include <cmath>

namespace muster::fleet {
namespace {

enum class Close : std::uint8_t { AttackersWin, DefendersWin, BothStand, BothDestroyed, NoFight };

// The engine's streams are named by their rounds.
constexpr std::uint64_t beforehand = 0;
constexpr std::uint64_t afterwards = mostRounds + 1;

class FleetFight final : public Fight
{
public:
    FleetFight(const Campaign& campaign, const ResultLayout& layout, const Tuning& tuning)
        : m_campaign(campaign)
        , m_layout(layout)
        , m_theatre(campaign.theatre())
        , m_meets(!campaign.endingWithoutFight())
        , m_engine(m_theatre.lineup, tuning)
        , m_opening(campaign)
    {
        for (const Squadron& squadron : m_theatre.squadrons)
            m_worths.push_back(
                std::max<std::int64_t>(1, squadron.worth()) * (squadron.side == Side::Attacker ? 1 : -1));
        m_reckoning.rebuilt.resize(m_worths.size());
        m_reckoning.loot.resize(m_theatre.resources.size());
    }

    void start(Dice dice, Log* log) override
    {
        m_log = log;
        m_dice = dice.branch(afterwards);
        m_engine.start(dice, m_opening.strike(dice));
        if (log)
            logOpening(*log, m_theatre, m_opening.bySquadron());
    }

    bool isOver() const override { return !m_meets || m_engine.isOver(); }

    void fightRound(const std::stop_token& stop) override
    {
        if (!m_log) {
            m_engine.fightRound(stop);
            return;
        }
        RoundRecord record;
        const Amounts before(m_engine.alive().begin(), m_engine.alive().end());
        m_engine.fightRound(stop, &record);
        logRound(*m_log, m_theatre, m_engine.round(), before, record);
    }

    void settle(Result& result) override
    {
        std::ranges::copy(m_opening.bySquadron(), result.survivors.begin());
        const std::span<const std::int64_t> alive = m_engine.alive();
        for (std::size_t stack = 0; stack < alive.size(); ++stack)
            result.survivors[m_theatre.squadronOfStack[stack]] = alive[stack];
        const bool attackers = m_engine.alive(Side::Attacker) > 0;
        const bool defenders = m_engine.alive(Side::Defender) > 0;
        static constexpr std::array closes{
            Close::BothDestroyed, Close::DefendersWin, Close::AttackersWin, Close::BothStand};
        result.ending = static_cast<int>(m_meets ? closes[(attackers ? 2 : 0) + (defenders ? 1 : 0)] : Close::NoFight);
        result.rounds = m_engine.round();
        result.work = m_engine.work();
        result.margin = 0;
        for (std::size_t row = 0; row < m_worths.size(); ++row)
            result.margin += result.survivors[row] * m_worths[row];

        m_reckoning.outcome = m_layout.endings[result.ending].outcome;
        m_reckoning.survivors = result.survivors;
        m_reckoning.figures = result.figures;
        m_campaign.reckon(m_dice, m_reckoning);
    }

    void carryOver(Plan& plan, const Result& result) const
    {
        for (std::size_t index = 0; index < m_worths.size(); ++index) {
            if (Row& row = plan.row(m_theatre.squadrons[index].ref); !row.benched)
                row.count = result.survivors[index] + m_reckoning.rebuilt[index];
        }
        for (Group& group : plan.groups)
            std::erase_if(group.units, [](const Row& row) { return row.count == 0; });
        const auto planet = std::ranges::find(plan.groups, Side::Defender, &Group::side);
        for (std::size_t index = 0; index < m_reckoning.loot.size() && planet != plan.groups.end(); ++index) {
            const std::string key = "resources." + m_theatre.resources[index].key;
            if (const Value* stock = planet->fields.find(key))
                planet->fields.set(key, stock->number() - static_cast<double>(m_reckoning.loot[index]));
        }
        m_campaign.carryOver(plan, result);
    }

    std::unique_ptr<Fight> fork(Dice dice) const override
    {
        auto copy = std::make_unique<FleetFight>(*this);
        copy->m_engine.reroll(dice);
        copy->m_dice = dice.branch(afterwards);
        copy->m_log = nullptr;
        return copy;
    }

private:
    const Campaign& m_campaign;
    const ResultLayout& m_layout;
    const Theatre& m_theatre;
    bool m_meets;
    Engine m_engine;
    Opening m_opening;
    Dice m_dice;
    Log* m_log = nullptr;
    Amounts m_worths; ///< negative for the defenders
    Reckoning m_reckoning;
};

class FleetBattle final : public Battle
{
public:
    FleetBattle(std::unique_ptr<const Campaign> campaign, const Tuning& tuning)
        : m_campaign(std::move(campaign))
        , m_tuning(tuning)
    {
        m_layout = {{{"attackersWin", TR("fleet", "Attackers win"), Outcome::Attacker},
                        {"defendersWin", TR("fleet", "Defenders win"), Outcome::Defender},
                        {"bothStand", TR("fleet", "Draw, with both sides left")},
                        {"bothDestroyed", TR("fleet", "Draw, with both sides destroyed")}},
            m_campaign->figures(), m_campaign->caveat()};
        if (const std::optional<Ending> ending = m_campaign->endingWithoutFight())
            m_layout.endings.push_back(*ending);
        m_layout.cases = isCertain() ? std::optional(1) : std::nullopt;
    }

    std::unique_ptr<Fight> newFight() const override
    {
        return std::make_unique<FleetFight>(*m_campaign, m_layout, m_tuning);
    }

    Cast cast() const override { return castOf(m_campaign->theatre()); }
    EventText describe(const Cast& cast, const Event& event, std::span<const double> values) const override
    {
        return describeEvent(*m_campaign, cast, event, values);
    }
    std::vector<Step> explain(const Event& event, std::span<const double> values) const override
    {
        return explainEvent(m_campaign->theatre(), event, values);
    }

private:
    bool isCertain() const
    {
        const Lineup& lineup = m_campaign->theatre().lineup;
        if (m_campaign->endingWithoutFight() || lineup.attackerStacks == lineup.size())
            return !m_campaign->involvesLuck();
        // Without explosions, luck only picks targets, and that does not matter where there is one, or none can be
        // hurt.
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

    std::unique_ptr<const Campaign> m_campaign;
    Tuning m_tuning;
};

} // namespace

Opening::Opening(const Campaign& campaign)
    : m_campaign(campaign)
    , m_byStack(campaign.theatre().lineup.size())
{
    for (const Squadron& squadron : campaign.theatre().squadrons)
        m_fielded.push_back(squadron.count);
}

std::span<const std::int64_t> Opening::strike(const Dice& trial)
{
    Dice dice = trial.branch(beforehand);
    m_counts = m_fielded;
    m_campaign.open(dice, m_counts);
    const std::vector<int>& squadrons = m_campaign.theatre().squadronOfStack;
    for (std::size_t stack = 0; stack < m_byStack.size(); ++stack)
        m_byStack[stack] = m_counts[squadrons[stack]];
    return m_byStack;
}

Share::Share(double fraction)
    : m_parts(std::llround(fraction * whole))
{
}

std::unique_ptr<Battle> battleOf(std::unique_ptr<const Campaign> campaign, const Tuning& tuning)
{
    return std::make_unique<FleetBattle>(std::move(campaign), tuning);
}

Plan planAfter(std::unique_ptr<const Campaign> campaign, Plan plan, std::uint64_t seed, std::int64_t trial,
    const std::stop_token& stop)
{
    const Campaign& fought = *campaign;
    const FleetBattle battle(std::move(campaign), {});
    FleetFight fight(fought, battle.layout(), {});
    Result result = Result::blank(plan, battle.layout());
    runTrial(fight, diceFor(seed, trial, battle.layout().cases), result, stop);
    fight.carryOver(plan, result);
    return plan;
}

} // namespace muster::fleet
