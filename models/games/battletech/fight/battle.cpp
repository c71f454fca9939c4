// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/fight/battle.h"

#include "models/games/battletech/fight/state.h"
#include "models/games/battletech/views/log_text.h"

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
    const auto ending = [&](std::string id, Text label, Outcome outcome = Outcome::Draw) {
        layout.endings.push_back({std::move(id), std::move(label), outcome});
        return static_cast<int>(layout.endings.size()) - 1;
    };
    ResultIds ids;
    auto& [attackers, defenders] = ids.sides;
    attackers.wins = ending("attackersWin", TR("battletech", "Attackers win"), Outcome::Attacker);
    defenders.wins = ending("defendersWin", TR("battletech", "Defenders win"), Outcome::Defender);
    attackers.winsByDisarming
        = ending("defendersDisarmed", TR("battletech", "Attackers win, the rest being disarmed"), Outcome::Attacker);
    defenders.winsByDisarming
        = ending("attackersDisarmed", TR("battletech", "Defenders win, the rest being disarmed"), Outcome::Defender);
    ids.bothOut = ending("bothOut", TR("battletech", "Neither side can fight on"));
    ids.roundLimit = ending("roundLimit", TR("battletech", "Undecided at the round limit"));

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

class LanceFight final : public Fight
{
public:
    LanceFight(const Arena& arena, const ResultIds& ids)
        : m_forces(arena.forces)
        , m_ids(ids)
        , m_engagement(arena)
    {
    }

    void start(Dice dice, Log* log) override { m_engagement.start(dice, log); }
    bool isOver() const override { return m_engagement.isDecided() || m_engagement.round() >= m_forces.rounds; }
    void fightRound(const std::stop_token& /*stop*/) override { m_engagement.fightRound(); }

    void settle(Result& result) override
    {
        std::ranges::fill(result.survivors, 0);
        const std::int64_t attackers = settleSide(Side::Attacker, result);
        const std::int64_t defenders = settleSide(Side::Defender, result);
        const bool attackersCan = m_engagement.canFight(Side::Attacker);
        const ResultIds::OfSide& winner = m_ids.sides[indexOf(attackersCan ? Side::Attacker : Side::Defender)];
        if (attackersCan == m_engagement.canFight(Side::Defender))
            result.ending = attackersCan ? m_ids.roundLimit : m_ids.bothOut;
        else
            result.ending = (attackersCan ? defenders : attackers) > 0 ? winner.winsByDisarming : winner.wins;
        result.rounds = m_engagement.round();
        result.margin = attackers - defenders;
        result.work = m_engagement.work();
    }

    std::unique_ptr<Fight> fork(Dice dice) const override
    {
        auto copy = std::make_unique<LanceFight>(*this);
        copy->m_engagement.reroll(dice);
        return copy;
    }

private:
    /// Fills in a side's survivors and figures, and returns the strength that it has left.
    std::int64_t settleSide(Side side, Result& result) const
    {
        std::int64_t strength = 0;
        double tonsLost = 0;
        int injuries = 0;
        for (const int index : m_engagement.board().of(side)) {
            const Unit& unit = m_engagement.board()[index];
            injuries += unit.injuries;
            tonsLost += unit.fights() ? 0 : unit.design->tons;
            if (unit.fights()) {
                ++result.survivors[unit.design - m_forces.designs.data()];
                // A unit on its feet counts for more than any armor.
                strength += 100 + std::llround(100 * unit.plating.total() / unit.design->plating.total());
            }
        }
        const ResultIds::OfSide& ids = m_ids.sides[indexOf(side)];
        const Engagement::Account& own = m_engagement.account(side);
        const Engagement::Account& other = m_engagement.account(opposite(side));
        result.set(ids.findsFirst, own.firstContact < other.firstContact ? 1 : 0);
        result.set(ids.firesFirst, own.firstAttack < other.firstAttack ? 1 : 0);
        result.set(
            ids.contactRound, own.contactRound == Engagement::Account::never ? Result::noFigure : own.contactRound);
        result.set(ids.damage, std::llround(own.damage));
        result.set(ids.tonsLost, std::llround(tonsLost));
        result.set(ids.injuries, injuries);
        return strength;
    }

    const Forces& m_forces;
    const ResultIds& m_ids;
    Engagement m_engagement;
};

class LanceBattle final : public Battle
{
public:
    explicit LanceBattle(const Plan& plan)
        : m_arena(readForces(plan))
        , m_ids(declareResults(m_layout))
    {
        if (Engagement(m_arena).isDecided())
            m_layout.cases = 1;
    }

    std::unique_ptr<Fight> newFight() const override { return std::make_unique<LanceFight>(m_arena, m_ids); }

    Cast cast() const override { return castOf(m_arena.board); }
    EventText describe(const Cast& cast, const Event& event, std::span<const double> values) const override
    {
        return describeEvent(m_arena.board, cast, event, values);
    }
    std::vector<Step> explain(const Event& event, std::span<const double> values) const override
    {
        return explainEvent(m_arena.board, event, values);
    }

private:
    Arena m_arena;
    ResultIds m_ids;
};

} // namespace

std::unique_ptr<Battle> prepareBattle(const Plan& plan)
{
    return std::make_unique<LanceBattle>(plan);
}

} // namespace muster::battletech
