// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/planets4/fight/battle.h"

#include "models/games/planets4/fight/events.h"
#include "models/games/planets4/plan/review.h"
#include "models/games/planets4/views/views.h"

namespace muster::planets4 {
namespace {

/// Where each ending and figure is in the layout.
struct ResultIds
{
    int taken = 0, ownBaseLost = 0, held = 0, undecided = 0;
    std::vector<FigureId> isTaken, isAbandoned; ///< by base
    std::array<FigureId, 2> prisoners, spoils; ///< by side
};

ResultIds declareResults(ResultLayout& layout, const Plan& plan)
{
    ResultIds ids{.taken
        = layout.addEnding({"taken", TR("planets4", "A defending base is taken"), Outcome::Attacker, {Side::Defender}}),
        .ownBaseLost = layout.addEnding(
            {"ownBaseLost", TR("planets4", "An attacking base is lost"), Outcome::Defender, {Side::Attacker}}),
        .held = layout.addEnding({"held", TR("planets4", "The defenders hold"), Outcome::Defender}),
        .undecided = layout.addEnding({"undecided", TR("planets4", "No invasion gets through"), Outcome::Draw})};
    for (const Group& base : plan.groups) {
        const auto add = [&](const char* key, Text label) {
            return layout.add({key + base.id, std::move(label).with(base.name), base.side, {NumberStyle::Chance}});
        };
        ids.isTaken.push_back(add("taken.", TR("planets4", "Base taken: %1")));
        ids.isAbandoned.push_back(add("abandoned.", TR("planets4", "Base abandoned: %1")));
    }
    for (const Side side : bothSides) {
        const std::string key = keyOf(side);
        ids.prisoners[indexOf(side)]
            = layout.add({"prisoners." + key, TR("planets4", "Prisoners taken"), side, {}, 1, true});
        ids.spoils[indexOf(side)] = layout.add({"spoils." + key, TR("planets4", "Vehicles and guns taken"), side});
    }
    return ids;
}

class Planets4Fight final : public Fight
{
public:
    Planets4Fight(const Setup& setup, const ResultIds& ids, std::optional<std::int64_t> cases)
        : m_setup(setup)
        , m_ids(ids)
        , m_cases(cases)
        , m_state(setup)
    {
    }

    void start(Dice dice, Log* log) override
    {
        m_log = log;
        m_state.begin(m_cases ? Luck{.digits = dice.below(*m_cases)} : Luck{dice});
        if (log)
            logOpening(*log, m_setup);
    }

    bool isOver() const override { return m_state.isOver(); }
    int round() const override { return m_state.met(); }

    void fightRound(const std::stop_token& /*stop*/) override
    {
        const Meeting& meeting = m_state.meetNext();
        if (m_log)
            logMeeting(*m_log, m_setup, m_state, meeting);
    }

    void settle(Result& result) override
    {
        constexpr std::int64_t workOfMeeting = 40;
        result.ending = ending();
        result.rounds = m_state.met();
        result.work = workOfMeeting * m_state.met();
        result.margin = 0;
        std::ranges::fill(result.figures, 0);
        std::span<std::int64_t> survivors = result.survivors;
        for (int base = 0; base < std::ssize(m_setup.bases); ++base) {
            const BaseState& now = m_state.baseState(base);
            shareAmongRows(m_setup, base, now.alive, survivors);
            survivors = survivors.subspan(m_setup.bases[base].rows.size());
            result.margin += m_setup.bases[base].side == Side::Attacker ? -m_state.dead(base) : m_state.dead(base);
            result.set(m_ids.isTaken[base], now.fate == Fate::Taken ? 1 : 0);
            result.set(m_ids.isAbandoned[base], now.fate == Fate::Abandoned ? 1 : 0);
            if (now.fate == Fate::Taken) {
                const int captors = indexOf(m_setup.bases[now.captor].side);
                const std::int64_t people = personnel(now.alive);
                result.set(m_ids.prisoners[captors], result.get(m_ids.prisoners[captors]) + people);
                result.set(m_ids.spoils[captors], result.get(m_ids.spoils[captors]) + total(now.alive) - people);
            }
        }
    }

    std::unique_ptr<Fight> fork(Dice dice) const override
    {
        auto copy = std::make_unique<Planets4Fight>(*this);
        copy->m_log = nullptr;
        copy->m_state.changeLuck(Luck{dice});
        return copy;
    }

private:
    int ending() const
    {
        bool ownBaseLost = false;
        bool held = false;
        for (int base = 0; base < std::ssize(m_setup.bases); ++base) {
            const BaseState& now = m_state.baseState(base);
            if (m_setup.bases[base].side == Side::Attacker)
                ownBaseLost = ownBaseLost || now.fate != Fate::Standing;
            else if (now.fate == Fate::Taken)
                return m_ids.taken;
            else
                held = held || now.hasRepelled;
        }
        return ownBaseLost ? m_ids.ownBaseLost : held ? m_ids.held : m_ids.undecided;
    }

    const Setup& m_setup;
    const ResultIds& m_ids;
    std::optional<std::int64_t> m_cases;
    State m_state;
    Log* m_log = nullptr;
};

class Planets4Battle final : public DescribedBattle<Setup>
{
public:
    explicit Planets4Battle(const Plan& plan)
        : m_setup(readSetup(plan))
        , m_ids(declareResults(m_layout, plan))
    {
        m_layout.caveat = caveatOf(plan, m_setup);
        m_layout.cases = casesOf(m_setup);
    }

    std::unique_ptr<Fight> newFight() const override
    {
        return std::make_unique<Planets4Fight>(m_setup, m_ids, m_layout.cases);
    }
    const Setup& subject() const override { return m_setup; }

private:
    Setup m_setup;
    ResultIds m_ids;
};

} // namespace

void carryForward(const Aftermath& left, Plan& next)
{
    for (Group& base : next.groups) {
        // Those who are alive in a base that has fallen are prisoners.
        if (const auto taken = left.figures.find("taken." + base.id); taken != left.figures.end() && taken->second > 0)
            base.units.clear();
        if (left.isOver())
            base.fields.set(keys::founded, {});
    }
}

std::unique_ptr<Battle> prepareBattle(const Plan& plan)
{
    return std::make_unique<Planets4Battle>(plan);
}

} // namespace muster::planets4
