// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/planets4/fight/battle.h"

#include "models/games/planets4/plan/assumptions.h"
#include "models/games/planets4/fight/logging.h"
#include "models/games/planets4/views/narration.h"
#include "models/games/planets4/fight/survivors.h"
#include "models/presentation/table.h"

#include <algorithm>

namespace muster::planets4 {
namespace {

/// In the order of the layout's endings. The first that applies counts.
enum class Close : std::uint8_t { Taken, OwnBaseLost, Held, Undecided };

ResultLayout layoutOf(const Plan& plan, const Setup& setup)
{
    ResultLayout layout{.endings = {{"taken", TR("planets4", "A defending base is taken"), Outcome::Attacker},
                            {"ownBaseLost", TR("planets4", "An attacking base is lost"), Outcome::Defender},
                            {"held", TR("planets4", "The defenders hold"), Outcome::Defender},
                            {"undecided", TR("planets4", "No invasion gets through"), Outcome::Draw}},
        .caveat = caveatOf(plan, setup)};
    for (std::size_t index = 0; index < setup.bases.size(); ++index) {
        const Base& base = setup.bases[index];
        const std::string& id = plan.groups[index].id;
        layout.figures.insert(layout.figures.end(),
            {{"taken." + id, TR("planets4", "%1 is taken").with(base.name), base.side, {NumberStyle::Chance}},
                {"abandoned." + id, TR("planets4", "%1 is abandoned").with(base.name), base.side,
                    {NumberStyle::Chance}}});
    }
    for (const Side side : bothSides) {
        const std::string suffix = std::string(".") + keyOf(side);
        layout.figures.insert(layout.figures.end(),
            {{"prisoners" + suffix, TR("planets4", "Prisoners taken"), side, {}, 1, true},
                {"spoils" + suffix, TR("planets4", "Vehicles and guns taken"), side}});
    }
    return layout;
}

class Planets4Fight final : public Fight
{
public:
    Planets4Fight(const Setup& setup, std::optional<std::int64_t> cases)
        : m_setup(setup)
        , m_cases(cases)
        , m_state(setup)
    {
    }

    void start(Dice dice, Log* log) override
    {
        m_log = log;
        m_state.begin(m_cases ? Luck(static_cast<std::int64_t>(dice.below(*m_cases))) : Luck(dice));
        if (log)
            logOpening(*log, m_setup);
    }

    bool isOver() const override { return m_state.isOver(); }

    void fightRound(const std::stop_token& /*stop*/) override
    {
        const Meeting& meeting = m_state.meetNext();
        if (m_log)
            logMeeting(*m_log, m_setup, m_state, meeting);
    }

    void settle(Result& result) override
    {
        constexpr std::int64_t workOfMeeting = 40;
        result.ending = static_cast<int>(close());
        result.rounds = m_state.met();
        result.work = workOfMeeting * m_state.met();
        result.margin = 0;
        std::ranges::fill(result.figures, 0);
        std::span<std::int64_t> survivors = result.survivors;
        const std::span<std::int64_t> gains = std::span(result.figures).last(2 * bothSides.size());
        for (int base = 0; base < std::ssize(m_setup.bases); ++base) {
            const BaseState& holding = m_state.holding(base);
            shareAmongRows(m_setup, base, holding.alive, survivors);
            survivors = survivors.subspan(m_setup.bases[base].rows.size());
            result.margin += m_setup.bases[base].side == Side::Attacker ? -m_state.dead(base) : m_state.dead(base);
            result.figures[2 * base] = holding.fate == Fate::Taken ? 1 : 0;
            result.figures[2 * base + 1] = holding.fate == Fate::Abandoned ? 1 : 0;
            if (holding.fate == Fate::Taken) {
                const int captors = indexOf(m_setup.bases[holding.captor].side);
                gains[2 * captors] += personnel(holding.alive);
                gains[2 * captors + 1] += total(holding.alive) - personnel(holding.alive);
            }
        }
    }

    std::unique_ptr<Fight> fork(Dice dice) const override
    {
        auto copy = std::make_unique<Planets4Fight>(*this);
        copy->m_log = nullptr;
        copy->m_state.changeLuck(Luck(dice));
        return copy;
    }

private:
    Close close() const
    {
        Close first = Close::Undecided;
        for (int base = 0; base < std::ssize(m_setup.bases); ++base) {
            const BaseState& holding = m_state.holding(base);
            if (m_setup.bases[base].side == Side::Attacker)
                first = std::min(first, holding.fate == Fate::Standing ? first : Close::OwnBaseLost);
            else if (holding.fate == Fate::Taken)
                return Close::Taken;
            else if (holding.hasRepelled)
                first = std::min(first, Close::Held);
        }
        return first;
    }

    const Setup& m_setup;
    std::optional<std::int64_t> m_cases;
    State m_state;
    Log* m_log = nullptr;
};

class Planets4Battle final : public Battle
{
public:
    explicit Planets4Battle(const Plan& plan)
        : m_setup(readSetup(plan))
        , m_cases(casesOf(m_setup))
    {
        m_layout = layoutOf(plan, m_setup);
        m_layout.cases = m_cases;
    }

    std::unique_ptr<Fight> newFight() const override { return std::make_unique<Planets4Fight>(m_setup, m_cases); }
    Cast cast() const override { return castOf(m_setup); }

    EventText describe(const Cast& /*cast*/, const Event& event, std::span<const double> values) const override
    {
        return describeEvent(m_setup, event, values);
    }

    std::vector<Step> explain(const Event& event, std::span<const double> values) const override
    {
        return explainEvent(m_setup, event, values);
    }

private:
    Setup m_setup;
    std::optional<std::int64_t> m_cases;
};

} // namespace

std::unique_ptr<Battle> prepareBattle(const Plan& plan)
{
    return std::make_unique<Planets4Battle>(plan);
}

} // namespace muster::planets4
