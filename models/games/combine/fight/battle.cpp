// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/combine/fight/battle.h"

#include "models/games/combine/fight/sequel.h"
#include "models/games/combine/views/views.h"

namespace muster::combine {
namespace {

/// One side's figures. Those that cannot arise with these forces are not counted.
struct SideFigures
{
    FigureId anyLostFirst, lostFirst, stunnedFirst, stunned, anyDisabled, disabled, captured, cost, experience;
};

/// Where each ending and figure is in the layout.
struct ResultIds
{
    int attackersWin = 0, defendersWin = 0, bothOut = 0, roundLimit = 0, stalemate = 0;
    FigureId halfHours;
    std::array<SideFigures, 2> sides;
};

ResultIds declareResults(ResultLayout& layout, const Setup& setup)
{
    ResultIds ids{.attackersWin
        = layout.addEnding({"attackersWin", TR("combine", "Attackers win"), Outcome::Attacker, {Side::Defender}}),
        .defendersWin
        = layout.addEnding({"defendersWin", TR("combine", "Defenders win"), Outcome::Defender, {Side::Attacker}}),
        .bothOut = layout.addEnding(
            {"bothOut", TR("combine", "Both sides out"), Outcome::Draw, {Side::Attacker, Side::Defender}}),
        .roundLimit = layout.addEnding({"roundLimit", TR("combine", "Undecided at the round limit")}),
        .stalemate = layout.addEnding({"stalemate", TR("combine", "Neither side can do more harm")}),
        .halfHours
        = layout.add({"hours", TR("combine", "Hours, first shot to last"), {}, {NumberStyle::Plain, 1}, 0.5})};

    constexpr NumberFormat yesOrNo{NumberStyle::Chance, 1};
    for (const Side side : bothSides) {
        const auto add = [&](const std::string& key, Text label, NumberFormat format = {}, bool headline = false) {
            return layout.add({key + "." + keyOf(side), std::move(label), side, format, 1, headline});
        };
        SideFigures& own = ids.sides[indexOf(side)];
        own.anyLostFirst = add("nextRound.anyLost", TR("combine", "Any loss next round"), yesOrNo, true);
        own.lostFirst = add("nextRound.lost", TR("combine", "Lost next round"));
        if (setup.fields(side, [](const UnitRow& row) { return row.body.kind == UnitKind::Character; })) {
            own.stunnedFirst = add("nextRound.playerStunned", TR("combine", "Player stunned next round"), yesOrNo);
            own.stunned = add("playerStunned", TR("combine", "Player stunned at all"), yesOrNo);
        }
        if (setup.fields(side, &UnitRow::canBeDisabled)) {
            own.anyDisabled = add("anyDroidToCapture", TR("combine", "A droid is left disabled"), yesOrNo);
            own.disabled = add("droidsToCapture", TR("combine", "Droids left disabled"));
        }
        if (setup.fields(opposite(side), &UnitRow::canBeDisabled))
            own.captured = add("droidsCaptured", TR("combine", "Enemy droids captured"));
        own.cost = add("replacementCost", TR("combine", "Replacement cost"), {NumberStyle::Short});
        own.experience = add("xp", TR("combine", "XP earned"));
    }
    return ids;
}

class CombineFight final : public Fight
{
public:
    CombineFight(const Prepared& prepared, const ResultIds& ids)
        : m_prepared(prepared)
        , m_ids(ids)
        , m_state(prepared)
    {
    }

    void start(Dice dice, Log* log) override
    {
        m_state.start(dice, log);
        m_afterFirstRound = {};
    }

    bool isOver() const override { return m_state.isOver(); }
    int round() const override { return m_state.round(); }

    void fightRound(const std::stop_token& /*stop*/) override
    {
        m_state.fightRound();
        if (m_state.round() == 1)
            m_afterFirstRound = {m_state.totals(Side::Attacker), m_state.totals(Side::Defender)};
    }

    void settle(Result& result) override
    {
        std::ranges::fill(result.survivors, 0);
        std::array<std::int64_t, 2> cost{};
        std::array<int, 2> disabled{};
        result.margin = 0;
        for (const Unit& unit : m_state.units()) {
            const UnitRow& row = m_prepared.setup().rows[unit.row];
            const bool dead = unit.status == Status::Dead;
            result.survivors[unit.row] += dead ? 0 : 1;
            cost[indexOf(row.side)] += dead ? row.cost : 0;
            disabled[indexOf(row.side)] += unit.status == Status::Disabled ? 1 : 0;
            // A unit on its feet counts for more than any wound.
            const std::int64_t worth
                = unit.status == Status::Able ? 100 + 100LL * unit.pools.health() / row.maximum.health() : 0;
            result.margin += row.side == Side::Attacker ? worth : -worth;
        }
        result.ending = ending();
        result.rounds = m_state.round();
        result.work = m_state.work();
        result.set(m_ids.halfHours, m_prepared.minutesAt(std::max(1, m_state.round())) / attackDelayMinutes);
        for (const Side side : bothSides) {
            const SideFigures& own = m_ids.sides[indexOf(side)];
            const State::SideTotals& first = m_afterFirstRound[indexOf(side)];
            result.set(own.anyLostFirst, std::min(1, first.dead));
            result.set(own.lostFirst, first.dead);
            result.set(own.stunnedFirst, std::min(1, first.stunned));
            result.set(own.stunned, std::min(1, m_state.totals(side).stunned));
            result.set(own.anyDisabled, std::min(1, disabled[indexOf(side)]));
            result.set(own.disabled, disabled[indexOf(side)]);
            result.set(own.captured, std::min(disabled[indexOf(opposite(side))], boltsAtHand(side)));
            result.set(own.cost, cost[indexOf(side)]);
            result.set(own.experience, m_state.totals(side).experience);
        }
    }

    void countPoints(std::span<double> byRow) const override
    {
        for (const Unit& unit : m_state.units())
            byRow[unit.row] += unit.status == Status::Dead ? 0 : unit.pools.health();
    }

    void describeLeft(std::span<std::vector<Remnant>> byRow) const override
    {
        std::ranges::fill(byRow, std::vector<Remnant>());
        for (const Unit& unit : m_state.units())
            byRow[unit.row].push_back(unit.status == Status::Dead
                    ? Remnant()
                    : Remnant{1, woundsOf(unit.pools, m_prepared.setup().rows[unit.row].maximum)});
    }

    std::unique_ptr<Fight> fork(Dice dice) const override
    {
        auto copy = std::make_unique<CombineFight>(*this);
        copy->m_state.reroll(dice);
        return copy;
    }

private:
    /// Only a party that still has an able person can fit its bolts.
    int boltsAtHand(Side side) const
    {
        int bolts = 0;
        for (int index = 0; index < std::ssize(m_prepared.setup().parties); ++index) {
            const Party& party = m_prepared.setup().parties[index];
            if (party.side != side || party.restrainingBolts == 0)
                continue;
            const auto [first, end] = m_prepared.unitsOf(index);
            const auto canFitOne = [&](const Unit& unit) {
                return unit.status == Status::Able && m_prepared.setup().rows[unit.row].isPerson();
            };
            if (std::ranges::any_of(std::span(m_state.units()).subspan(first, end - first), canFitOne))
                bolts += party.restrainingBolts;
        }
        return bolts;
    }

    int ending() const
    {
        const bool attackersStand = m_state.totals(Side::Attacker).able > 0;
        const bool defendersStand = m_state.totals(Side::Defender).able > 0;
        if (attackersStand && defendersStand)
            return m_state.isStalemate() ? m_ids.stalemate : m_ids.roundLimit;
        if (attackersStand)
            return m_ids.attackersWin;
        return defendersStand ? m_ids.defendersWin : m_ids.bothOut;
    }

    const Prepared& m_prepared;
    const ResultIds& m_ids;
    State m_state;
    std::array<State::SideTotals, 2> m_afterFirstRound;
};

class CombineBattle final : public DescribedBattle<Prepared>
{
public:
    explicit CombineBattle(const Plan& plan)
        : m_prepared(readSetup(plan))
        , m_ids(declareResults(m_layout, m_prepared.setup()))
    {
        // If nobody can hurt anybody, chance plays no part.
        State state(m_prepared);
        state.start({}, nullptr);
        m_layout.cases = state.canProgress() ? std::nullopt : std::optional(1);
    }

    std::unique_ptr<Fight> newFight() const override { return std::make_unique<CombineFight>(m_prepared, m_ids); }

    const Prepared& subject() const override { return m_prepared; }

private:
    Prepared m_prepared;
    ResultIds m_ids;
};

} // namespace

std::unique_ptr<Battle> prepareBattle(const Plan& plan)
{
    return std::make_unique<CombineBattle>(plan);
}

} // namespace muster::combine
