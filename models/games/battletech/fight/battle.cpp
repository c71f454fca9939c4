// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/fight/battle.h"

#include "models/games/battletech/fight/state.h"
#include "models/games/battletech/views/log_text.h"
#include "models/presentation/table.h"

namespace muster::battletech {
namespace {

enum class Finish : std::uint8_t {
    AttackersWin,
    DefendersWin,
    DefendersDisarmed,
    AttackersDisarmed,
    BothOut,
    RoundLimit
};
/// Each side has one of each.
enum Counted : std::uint8_t { FindsFirst, FiresFirst, ContactRound, DamageDealt, TonsLost, Injuries, CountedKinds };

ResultLayout lanceLayout()
{
    ResultLayout layout;
    layout.endings = {{"attackersWin", TR("battletech", "Attackers win"), Outcome::Attacker},
        {"defendersWin", TR("battletech", "Defenders win"), Outcome::Defender},
        {"defendersDisarmed", TR("battletech", "Attackers win, the rest being disarmed"), Outcome::Attacker},
        {"attackersDisarmed", TR("battletech", "Defenders win, the rest being disarmed"), Outcome::Defender},
        {"bothOut", TR("battletech", "Neither side can fight on")},
        {"roundLimit", TR("battletech", "Undecided at the round limit")}};
    constexpr NumberFormat yesOrNo{NumberStyle::Chance, 1};
    for (const Side side : bothSides) {
        const std::string suffix = std::string(".") + keyOf(side);
        layout.figures.insert(layout.figures.end(),
            {{"firstContact" + suffix, TR("battletech", "Has a contact before the enemy"), side, yesOrNo, 1, false,
                 true},
                {"firstShot" + suffix, TR("battletech", "Fires first"), side, yesOrNo, 1, true},
                {"contactRound" + suffix, TR("battletech", "Round of its first contact"), side},
                {"damage" + suffix, TR("battletech", "Damage dealt"), side},
                {"tonsLost" + suffix, TR("battletech", "Tons lost"), side},
                {"injuries" + suffix, TR("battletech", "Injuries to pilots"), side}});
    }
    return layout;
}

class LanceFight final : public Fight
{
public:
    explicit LanceFight(const Arena& arena)
        : m_forces(arena.forces)
        , m_engagement(arena)
    {
    }

    void start(Dice dice, Log* log) override { m_engagement.start(dice, log); }
    bool isOver() const override { return m_engagement.isDecided() || m_engagement.round() >= m_forces.rounds; }
    void fightRound(const std::stop_token& /*stop*/) override { m_engagement.fightRound(); }

    void settle(Result& result) override
    {
        std::ranges::fill(result.survivors, 0);
        std::array<Toll, 2> tolls;
        for (const Unit& unit : m_engagement.board().units()) {
            Toll& toll = tolls[indexOf(unit.side)];
            toll.injuries += unit.injuries;
            if (!unit.fights()) {
                toll.tons += unit.design->tons;
                continue;
            }
            ++result.survivors[unit.design - m_forces.designs.data()];
            // A unit on its feet counts for more than any armor.
            toll.vigour += 100 + std::llround(100 * unit.plating.total() / unit.design->plating.total());
        }
        result.ending = static_cast<int>(finish(tolls));
        result.rounds = m_engagement.round();
        result.margin = tolls[0].vigour - tolls[1].vigour;
        result.work = m_engagement.work();
        for (const Side side : bothSides) {
            const Engagement::Account& own = m_engagement.account(side);
            const Engagement::Account& other = m_engagement.account(opposite(side));
            const std::span figures
                = std::span(result.figures).subspan(static_cast<std::size_t>(indexOf(side)) * CountedKinds);
            figures[FindsFirst] = own.firstContact < other.firstContact ? 1 : 0;
            figures[FiresFirst] = own.firstAttack < other.firstAttack ? 1 : 0;
            figures[ContactRound]
                = own.contactRound == Engagement::Account::never ? Result::noFigure : own.contactRound;
            figures[DamageDealt] = std::llround(own.damage);
            figures[TonsLost] = std::llround(tolls[indexOf(side)].tons);
            figures[Injuries] = tolls[indexOf(side)].injuries;
        }
    }

    std::unique_ptr<Fight> fork(Dice dice) const override
    {
        auto copy = std::make_unique<LanceFight>(*this);
        copy->m_engagement.reroll(dice);
        return copy;
    }

private:
    struct Toll
    {
        double tons = 0;
        int injuries = 0;
        std::int64_t vigour = 0;
    };

    Finish finish(const std::array<Toll, 2>& tolls) const
    {
        const bool attackersCan = m_engagement.canFight(Side::Attacker);
        if (attackersCan == m_engagement.canFight(Side::Defender))
            return attackersCan ? Finish::RoundLimit : Finish::BothOut;
        if (attackersCan)
            return tolls[1].vigour > 0 ? Finish::DefendersDisarmed : Finish::AttackersWin;
        return tolls[0].vigour > 0 ? Finish::AttackersDisarmed : Finish::DefendersWin;
    }

    const Forces& m_forces;
    Engagement m_engagement;
};

class LanceBattle final : public Battle
{
public:
    explicit LanceBattle(const Plan& plan)
        : m_arena(readForces(plan))
    {
        m_layout = lanceLayout();
        if (Engagement(m_arena).isDecided())
            m_layout.cases = 1;
    }

    std::unique_ptr<Fight> newFight() const override { return std::make_unique<LanceFight>(m_arena); }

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
};

} // namespace

std::unique_ptr<Battle> prepareBattle(const Plan& plan)
{
    return std::make_unique<LanceBattle>(plan);
}

} // namespace muster::battletech
