// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/combine/fight/battle.h"

#include "models/games/combine/views/narration.h"
#include "models/games/combine/fight/state.h"
#include "models/presentation/table.h"

namespace muster::combine {
namespace {

enum class Finish : std::uint8_t { AttackersWin, DefendersWin, BothOut, RoundLimit, Stalemate };
enum class Counted : std::uint8_t {
    HalfHours,
    Cost,
    Experience,
    AnyLostFirst,
    LostFirst,
    StunnedFirst,
    Stunned,
    AnyDisabled,
    Disabled,
    Captured
};

/// The game's figures, less those that cannot arise with these forces.
struct Books
{
    ResultLayout layout;
    std::vector<Counted> counted;
};

Books openBooks(const Setup& setup)
{
    Books books;
    books.layout.endings = {{"attackersWin", TR("combine", "Attackers win"), Outcome::Attacker},
        {"defendersWin", TR("combine", "Defenders win"), Outcome::Defender},
        {"bothOut", TR("combine", "Both sides out")}, {"roundLimit", TR("combine", "Undecided at the round limit")},
        {"stalemate", TR("combine", "Neither side can do more harm")}};
    books.layout.figures.push_back(
        {"hours", TR("combine", "Hours, first shot to last"), {}, {NumberStyle::Plain, 1}, 0.5});
    books.counted.push_back(Counted::HalfHours);

    constexpr NumberFormat yesOrNo{NumberStyle::Chance, 1};
    for (const Side side : bothSides) {
        const auto add = [&](Counted counted, const std::string& key, Text label, NumberFormat format = {},
                             bool headline = false) {
            books.layout.figures.push_back({key + "." + keyOf(side), std::move(label), side, format, 1, headline});
            books.counted.push_back(counted);
        };
        add(Counted::AnyLostFirst, "nextRound.anyLost", TR("combine", "Any loss next round"), yesOrNo, true);
        add(Counted::LostFirst, "nextRound.lost", TR("combine", "Lost next round"));
        if (setup.fields(side, [](const UnitRow& row) { return row.body.kind == UnitKind::Character; })) {
            add(Counted::StunnedFirst, "nextRound.playerStunned", TR("combine", "Player stunned next round"), yesOrNo);
            add(Counted::Stunned, "playerStunned", TR("combine", "Player stunned at all"), yesOrNo);
        }
        if (setup.fields(side, &UnitRow::canBeDisabled)) {
            add(Counted::AnyDisabled, "anyDroidToCapture", TR("combine", "A droid is left disabled"), yesOrNo);
            add(Counted::Disabled, "droidsToCapture", TR("combine", "Droids left disabled"));
        }
        if (setup.fields(opposite(side), &UnitRow::canBeDisabled))
            add(Counted::Captured, "droidsCaptured", TR("combine", "Enemy droids captured"));
        add(Counted::Cost, "replacementCost", TR("combine", "Replacement cost"), {NumberStyle::Short});
        add(Counted::Experience, "xp", TR("combine", "XP earned"));
    }
    return books;
}

/// A skirmish, with the accounts that its result needs.
class CombineFight final : public Fight
{
public:
    CombineFight(const Prepared& prepared, const Books& books)
        : m_prepared(prepared)
        , m_books(books)
        , m_state(prepared)
    {
    }

    void start(Dice dice, Log* log) override
    {
        m_state.start(dice, log);
        m_afterFirstRound = {};
    }

    bool isOver() const override { return m_state.isOver(); }

    void fightRound(const std::stop_token& /*stop*/) override
    {
        m_state.fightRound();
        if (m_state.round() == 1)
            m_afterFirstRound = {m_state.totals(Side::Attacker), m_state.totals(Side::Defender)};
    }

    void settle(Result& result) override
    {
        std::ranges::fill(result.survivors, 0);
        std::array<Toll, 2> tolls;
        for (const Unit& unit : m_state.units()) {
            const UnitRow& row = m_prepared.setup().rows[unit.row];
            Toll& toll = tolls[indexOf(row.side)];
            const bool dead = unit.status == Status::Dead;
            result.survivors[unit.row] += dead ? 0 : 1;
            toll.cost += dead ? row.cost : 0;
            toll.disabled += unit.status == Status::Disabled ? 1 : 0;
            // A unit on its feet counts for more than any wound.
            constexpr std::int64_t whole = 100;
            toll.vigour
                += unit.status == Status::Able ? whole + whole * unit.pools.health() / row.maximum.health() : 0;
        }
        for (const Side side : bothSides)
            tolls[indexOf(side)].captured = std::min(tolls[indexOf(opposite(side))].disabled, boltsAtHand(side));
        result.ending = static_cast<int>(finish());
        result.rounds = m_state.round();
        result.margin = tolls[0].vigour - tolls[1].vigour;
        result.work = m_state.work();
        for (std::size_t index = 0; index < result.figures.size(); ++index) {
            const Side side = m_books.layout.figures[index].side.value_or(Side::Attacker);
            result.figures[index] = figure(m_books.counted[index], side, tolls[indexOf(side)]);
        }
    }

    std::unique_ptr<Fight> fork(Dice dice) const override
    {
        auto copy = std::make_unique<CombineFight>(*this);
        copy->m_state.reroll(dice);
        return copy;
    }

private:
    struct Toll
    {
        std::int64_t cost = 0;
        std::int64_t vigour = 0;
        int disabled = 0;
        int captured = 0; ///< of the enemy's droids
    };

    /// Those of the parties that still have a person on their feet to fit them.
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

    Finish finish() const
    {
        const bool attackersStand = m_state.totals(Side::Attacker).able > 0;
        const bool defendersStand = m_state.totals(Side::Defender).able > 0;
        if (attackersStand && defendersStand)
            return m_state.isStalemate() ? Finish::Stalemate : Finish::RoundLimit;
        if (attackersStand)
            return Finish::AttackersWin;
        return defendersStand ? Finish::DefendersWin : Finish::BothOut;
    }

    std::int64_t figure(Counted counted, Side side, const Toll& toll) const
    {
        const State::SideTotals& first = m_afterFirstRound[indexOf(side)];
        switch (counted) {
        case Counted::HalfHours:
            return m_prepared.minutesAt(std::max(1, m_state.round())) / attackDelayMinutes;
        case Counted::Cost:
            return toll.cost;
        case Counted::Experience:
            return m_state.totals(side).experience;
        case Counted::AnyLostFirst:
            return std::min(1, first.dead);
        case Counted::LostFirst:
            return first.dead;
        case Counted::StunnedFirst:
            return std::min(1, first.stunned);
        case Counted::Stunned:
            return std::min(1, m_state.totals(side).stunned);
        case Counted::AnyDisabled:
            return std::min(1, toll.disabled);
        case Counted::Captured:
            return toll.captured;
        case Counted::Disabled:
            break;
        }
        return toll.disabled;
    }

    const Prepared& m_prepared;
    const Books& m_books;
    State m_state;
    std::array<State::SideTotals, 2> m_afterFirstRound;
};

class CombineBattle final : public Battle
{
public:
    explicit CombineBattle(const Plan& plan)
        : m_prepared(readSetup(plan))
        , m_books(openBooks(m_prepared.setup()))
    {
        m_layout = m_books.layout;
        m_layout.cases = isCertain() ? std::optional(1) : std::nullopt;
    }

    std::unique_ptr<Fight> newFight() const override { return std::make_unique<CombineFight>(m_prepared, m_books); }

    Cast cast() const override { return castOf(m_prepared); }
    EventText describe(const Cast& cast, const Event& event, std::span<const double> values) const override
    {
        return describeEvent(m_prepared, cast, event, values);
    }
    std::vector<Step> explain(const Event& event, std::span<const double> values) const override
    {
        return explainEvent(m_prepared, event, values);
    }

private:
    bool isCertain() const
    {
        State state(m_prepared);
        state.start({}, nullptr);
        return !state.canProgress();
    }

    Prepared m_prepared;
    Books m_books;
};

} // namespace

std::unique_ptr<Battle> prepareBattle(const Plan& plan)
{
    return std::make_unique<CombineBattle>(plan);
}

} // namespace muster::combine
