// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/fight/battle.h"

#include "models/games/battletech/fight/state.h"
#include "models/games/battletech/plan/wear.h"
#include "models/games/battletech/views/views.h"
#include "models/plan/positions.h"

namespace muster::battletech {
namespace {

/// The numbers of the endings and figures in the layout.
struct ResultIds
{
    struct OfSide
    {
        int wins = 0;
        int winsByDisarming = 0;
        FigureId findsFirst, firesFirst, contactRound, damage, tonsLost, injuries;
    };

    std::array<OfSide, 2> sides;
    int bothOut = 0;
    int roundLimit = 0;
};

ResultIds declareResults(ResultLayout& layout)
{
    ResultIds ids;
    auto& [attackers, defenders] = ids.sides;
    attackers.wins = layout.addEnding({"attackersWin", TR("battletech", "Attackers win"), Outcome::Attacker});
    defenders.wins = layout.addEnding({"defendersWin", TR("battletech", "Defenders win"), Outcome::Defender});
    attackers.winsByDisarming = layout.addEnding(
        {"defendersDisarmed", TR("battletech", "Attackers win, the rest being disarmed"), Outcome::Attacker});
    defenders.winsByDisarming = layout.addEnding(
        {"attackersDisarmed", TR("battletech", "Defenders win, the rest being disarmed"), Outcome::Defender});
    ids.bothOut = layout.addEnding({"bothOut", TR("battletech", "Neither side can fight on")});
    ids.roundLimit = layout.addEnding({"roundLimit", TR("battletech", "Undecided at the round limit")});

    constexpr NumberFormat yesOrNo{NumberStyle::Chance, 1};
    for (const Side side : bothSides) {
        const std::string suffix = std::string(".") + keyOf(side);
        ResultIds::OfSide& own = ids.sides[indexOf(side)];
        own.findsFirst = layout.add({"firstContact" + suffix, TR("battletech", "Has a contact before the enemy"), side,
            yesOrNo, 1, false, true});
        own.firesFirst = layout.add({"firstShot" + suffix, TR("battletech", "Fires first"), side, yesOrNo, 1, true});
        own.contactRound = layout.add({"contactRound" + suffix, TR("battletech", "Round of its first contact"), side});
        own.damage = layout.add({"damage" + suffix, TR("battletech", "Damage dealt"), side});
        own.tonsLost = layout.add({"tonsLost" + suffix, TR("battletech", "Tons lost"), side});
        own.injuries = layout.add({"injuries" + suffix, TR("battletech", "Injuries to pilots"), side});
    }
    return ids;
}

class BattleTechFight final : public Fight
{
public:
    BattleTechFight(const Prepared& prepared, const ResultIds& ids)
        : m_setup(prepared.setup)
        , m_ids(ids)
        , m_state(prepared)
    {
    }

    void start(Dice dice, Log* log) override { m_state.start(dice, log); }
    bool isOver() const override { return m_state.isDecided() || m_state.round() >= m_setup.rounds; }
    int round() const override { return m_state.round(); }
    void fightRound(const std::stop_token& /*stop*/) override { m_state.fightRound(); }

    void settle(Result& result) override
    {
        std::ranges::fill(result.survivors, 0);
        const std::int64_t attackers = settleSide(Side::Attacker, result);
        const std::int64_t defenders = settleSide(Side::Defender, result);
        const bool attackersCan = m_state.canFight(Side::Attacker);
        const ResultIds::OfSide& winner = m_ids.sides[indexOf(attackersCan ? Side::Attacker : Side::Defender)];
        if (attackersCan == m_state.canFight(Side::Defender))
            result.ending = attackersCan ? m_ids.roundLimit : m_ids.bothOut;
        else
            result.ending = (attackersCan ? defenders : attackers) > 0 ? winner.winsByDisarming : winner.wins;
        result.rounds = m_state.round();
        result.margin = attackers - defenders;
        result.work = m_state.work();
    }

    void countPoints(std::span<double> byRow) const override
    {
        for (const Unit& unit : m_state.units())
            byRow[unit.design - m_setup.designs.data()] += unit.fights() ? unit.plating.total() : 0;
    }

    void describeLeft(std::span<std::vector<Remnant>> byRow) const override
    {
        std::ranges::fill(byRow, std::vector<Remnant>());
        for (const Unit& unit : m_state.units()) {
            Remnant& left = byRow[unit.design - m_setup.designs.data()].emplace_back();
            if (unit.fights())
                left = {1, wearOf(unit, !isOver())};
            if (unit.fights() && !isOver()) {
                left.fields.append(eastKey, unit.at.x);
                left.fields.append(southKey, unit.at.y);
                left.fields.append(courseKey, headingBetween({}, unit.facing));
            }
        }
    }

    std::unique_ptr<Fight> fork(Dice dice) const override
    {
        auto copy = std::make_unique<BattleTechFight>(*this);
        copy->m_state.reroll(dice);
        return copy;
    }

private:
    /// Fills in a side's survivors and figures, and returns the strength that it has left.
    std::int64_t settleSide(Side side, Result& result) const
    {
        std::int64_t strength = 0;
        double tonsLost = 0;
        int injuries = 0;
        for (const Unit& unit : m_state.units()) {
            if (unit.side != side)
                continue;
            injuries += unit.injuries - unit.design->injuries;
            tonsLost += unit.fights() ? 0 : unit.design->tons;
            if (unit.fights()) {
                ++result.survivors[unit.design - m_setup.designs.data()];
                // A unit on its feet counts for more than any armor.
                strength += 100 + std::llround(100 * unit.plating.total() / unit.design->plating.total());
            }
        }
        const ResultIds::OfSide& ids = m_ids.sides[indexOf(side)];
        const State::SideTally& own = m_state.tally(side);
        const State::SideTally& other = m_state.tally(opposite(side));
        result.set(ids.findsFirst, own.firstContact < other.firstContact ? 1 : 0);
        result.set(ids.firesFirst, own.firstAttack < other.firstAttack ? 1 : 0);
        result.set(ids.contactRound, own.contactRound == State::SideTally::never ? Result::noFigure : own.contactRound);
        result.set(ids.damage, std::llround(own.damage));
        result.set(ids.tonsLost, std::llround(tonsLost));
        result.set(ids.injuries, injuries);
        return strength;
    }

    const Setup& m_setup;
    const ResultIds& m_ids;
    State m_state;
};

class BattleTechBattle final : public DescribedBattle<Battlefield>
{
public:
    explicit BattleTechBattle(const Plan& plan)
        : m_prepared(readSetup(plan))
        , m_ids(declareResults(m_layout))
    {
        if (std::ranges::any_of(bothSides, [this](Side side) { return m_prepared.contacts.sketch(side).armed == 0; }))
            m_layout.cases = 1;
    }

    std::unique_ptr<Fight> newFight() const override { return std::make_unique<BattleTechFight>(m_prepared, m_ids); }

    const Battlefield& subject() const override { return m_prepared.field; }

private:
    Prepared m_prepared;
    ResultIds m_ids;
};

} // namespace

std::unique_ptr<Battle> prepareBattle(const Plan& plan)
{
    return std::make_unique<BattleTechBattle>(plan);
}

} // namespace muster::battletech
