// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/game/game.h"
#include "models/plan/unknowns.h"
#include "models/random/strands.h"

#include <atomic>
#include <cmath>
#include <deque>
#include <mutex>

// The battle of a plan with unknowns. Its layout is that of the middle, and each trial fights the battle of one draw.

namespace muster {
namespace {

/// The battle for one set of values.
struct Case
{
    std::vector<double> values;
    std::once_flag isMade;
    std::shared_ptr<const Battle> battle; ///< null if these values make none
    std::vector<std::int64_t> fielded; ///< by row, if a count is unknown
    std::vector<int> endings; ///< the middle's for each of its own
    std::vector<int> figures; ///< its own for each of the middle's; -1 if it has none
};

class UnsureBattle final : public Battle
{
public:
    UnsureBattle(const Game& game, const Plan& plan)
        : m_game(game)
        , m_plan{.game = plan.game, .settings = plan.settings, .catalogue = plan.catalogue, .groups = plan.groups}
        , m_unknowns(unknownsOf(plan, game.schema()))
        , m_middle(game.battleOf(plan))
        , m_rows(plan.rows())
    {
        m_layout = m_middle->layout();
        m_layout.cases.reset();
        for (const Unknown& unknown : m_unknowns)
            m_cases *= unknown.spec.isWhole() ? unknown.span.to - unknown.span.from + 1 : HUGE_VAL;
        addLackingEndings();
    }

    std::unique_ptr<Fight> newFight() const override;
    std::optional<Draw> draw(std::uint64_t seed, std::int64_t trial, const std::stop_token& stop) const override
    {
        Plan plan = m_plan;
        const std::shared_ptr<const Case> drawn = caseOf(seed, blockOf(trial, stop).number, plan);
        const std::vector<Value> values(drawn->values.begin(), drawn->values.end());
        Draw draw{drawn->battle, {}, listValues(m_unknowns, values)};
        for (std::size_t index = 0; index < values.size(); ++index)
            draw.values.append(m_unknowns[index].path, values[index]);
        return draw;
    }
    bool settleAccounts(Dice& dice, Result& result, std::span<std::int64_t> repaired) const override
    {
        return m_middle->settleAccounts(dice, result, repaired);
    }
    Cast cast() const override { return m_middle->cast(); }
    EventText describe(const Cast& cast, const Event& event, std::span<const double> values) const override
    {
        return m_middle->describe(cast, event, values);
    }

    const Plan& plan() const { return m_plan; }

    TrialBlock blockOf(std::int64_t trial, const std::stop_token& stop) const
    {
        return muster::blockOf(trial, trial < strandCount ? 1 : longestBlock(stop));
    }

    /// What it takes to set up a block, whichever thread does it.
    std::int64_t workOfBlock(std::int64_t block) const
    {
        const bool isKept = keepsAll() && static_cast<double>(block) >= m_cases;
        return isKept ? m_game.workOfDrawnRow() / 2 : m_game.workOfDrawnRow() * std::ssize(m_rows);
    }

    /// `scratch` is a copy of plan() to work in. Values that make no battle are drawn again.
    std::shared_ptr<const Case> caseOf(std::uint64_t seed, std::int64_t block, Plan& scratch) const
    {
        constexpr int mostTries = 32;
        for (int tries = 0;; ++tries) {
            std::vector<double> values(m_unknowns.size());
            spreadEvenly(tries == 0 ? seed : Dice::forTrial(seed, block).branch(tries)(), block, values);
            for (std::size_t index = 0; const Unknown& unknown : m_unknowns) {
                values[index] = tries < mostTries ? unknown.valueAt(values[index]) : unknown.span.middle;
                ++index;
            }
            const std::shared_ptr<Case> found = shelved(std::move(values));
            std::call_once(found->isMade, [&] { make(*found, scratch); });
            if (found->battle)
                return found;
        }
    }

private:
    static constexpr double mostKept = 64;

    bool keepsAll() const { return m_cases <= mostKept; }

    /// A game may list only the endings that its forces allow.
    void addLackingEndings()
    {
        const auto lacks
            = [&](Outcome outcome) { return std::ranges::count(m_layout.endings, outcome, &Ending::outcome) == 0; };
        for (const Outcome outcome : allOutcomes) {
            if (lacks(outcome))
                m_layout.addEnding({keyOf(outcome),
                    outcome == Outcome::Draw           ? TR("odds", "Undecided")
                        : outcome == Outcome::Attacker ? TR("odds", "Attackers win")
                                                       : TR("odds", "Defenders win"),
                    outcome});
        }
    }

    /// So long that setting it up takes about a third as long as fighting it.
    std::int64_t longestBlock(const std::stop_token& stop) const
    {
        if (m_longestBlock == 0) {
            Result result = Result::blank(m_plan, m_middle->layout());
            runTrial(*m_middle->newFight(), Dice::forTrial(0, 0), result, stop);
            m_longestBlock = 1 + 3 * workOfBlock(INT64_MAX) / result.allWork();
        }
        return m_longestBlock;
    }

    /// Threads that share a block share its battle, and so do all blocks where there are few cases.
    std::shared_ptr<Case> shelved(std::vector<double> values) const
    {
        constexpr std::size_t mostRecent = 4;
        const std::scoped_lock lock(m_mutex);
        for (const std::shared_ptr<Case>& kept : m_shelf) {
            if (kept->values == values)
                return kept;
        }
        if (!keepsAll() && m_shelf.size() >= mostRecent)
            m_shelf.pop_front();
        m_shelf.push_back(std::make_shared<Case>());
        m_shelf.back()->values = std::move(values);
        return m_shelf.back();
    }

    void make(Case& made, Plan& plan) const
    {
        plan.groups = m_plan.groups;
        setUnknowns(plan, m_game.schema(), std::vector<Value>(made.values.begin(), made.values.end()));
        const bool isMiddle = std::ranges::equal(
            made.values, m_unknowns, {}, {}, [](const Unknown& unknown) { return unknown.span.middle; });
        if (!isMiddle && anyOf(m_game.review(plan)->problems(), Severity::Obstacle))
            return;
        made.battle = m_game.battleOf(plan);
        if (std::ranges::any_of(
                m_rows, [&](RowRef ref) { return plan.row(ref).fielded() != m_plan.row(ref).fielded(); })) {
            for (const RowRef ref : m_rows)
                made.fielded.push_back(plan.row(ref).fielded());
        }
        const ResultLayout& own = made.battle->layout();
        for (const Ending& ending : own.endings) {
            auto same = std::ranges::find(m_layout.endings, ending.id, &Ending::id);
            if (same == m_layout.endings.end())
                same = std::ranges::find(m_layout.endings, ending.outcome, &Ending::outcome);
            made.endings.push_back(static_cast<int>(same - m_layout.endings.begin()));
        }
        for (const FigureSpec& figure : m_layout.figures) {
            const auto same = std::ranges::find(own.figures, figure.key, &FigureSpec::key);
            made.figures.push_back(same == own.figures.end() ? -1 : static_cast<int>(same - own.figures.begin()));
        }
    }

    const Game& m_game;
    Plan m_plan;
    std::vector<Unknown> m_unknowns;
    std::unique_ptr<const Battle> m_middle;
    std::vector<RowRef> m_rows;
    double m_cases = 1;
    mutable std::atomic<std::int64_t> m_longestBlock = 0;
    mutable std::mutex m_mutex;
    mutable std::deque<std::shared_ptr<Case>> m_shelf;
};

class UnsureFight final : public Fight
{
public:
    explicit UnsureFight(const UnsureBattle& battle)
        : m_battle(battle)
    {
    }

    std::span<const double> draw(std::uint64_t seed, std::int64_t trial, const std::stop_token& stop) override
    {
        const TrialBlock block = m_battle.blockOf(trial, stop);
        if (!m_case || block.number != m_block.number || seed != m_seed) {
            if (m_scratch.groups.empty())
                m_scratch = m_battle.plan();
            if (std::shared_ptr<const Case> next = m_battle.caseOf(seed, block.number, m_scratch); next != m_case) {
                m_fight = next->battle->newFight();
                m_result = Result::blank(m_scratch, next->battle->layout());
                m_case = std::move(next);
            }
        }
        m_seed = seed;
        m_block = block;
        return m_case->values;
    }

    void start(Dice dice, Log* log) override { m_fight->start(dice, log); }
    bool isOver() const override { return m_fight->isOver(); }
    int round() const override { return m_fight->round(); }
    void fightRound(const std::stop_token& stop) override { m_fight->fightRound(stop); }
    void countPoints(std::span<double> byRow) const override { m_fight->countPoints(byRow); }
    void describeLeft(std::span<std::vector<Remnant>> byRow) const override { m_fight->describeLeft(byRow); }

    void settle(Result& result) override
    {
        m_fight->settle(m_result);
        result.ending = m_case->endings[m_result.ending];
        result.rounds = m_result.rounds;
        result.margin = m_result.margin;
        result.work = m_result.work + (m_block.isFirstTrial ? m_battle.workOfBlock(m_block.number) : 0);
        result.survivors = m_result.survivors;
        result.lootLeft = m_result.lootLeft;
        result.fielded = m_case->fielded;
        result.strand = m_block.strand();
        for (std::size_t index = 0; const int own : m_case->figures) {
            const bool isTime = m_battle.layout().figures[index].format.style == NumberStyle::Duration;
            result.figures[index++] = own < 0 && isTime ? Result::noFigure : m_result.get({own});
        }
    }

    std::unique_ptr<Fight> fork(Dice dice) const override
    {
        auto copy = std::make_unique<UnsureFight>(m_battle);
        copy->m_case = m_case;
        copy->m_fight = m_fight->fork(dice);
        copy->m_result = m_result;
        return copy;
    }

private:
    const UnsureBattle& m_battle;
    Plan m_scratch;
    std::uint64_t m_seed = 0;
    TrialBlock m_block;
    std::shared_ptr<const Case> m_case; ///< before the fight that refers to it
    std::unique_ptr<Fight> m_fight;
    Result m_result; ///< in the case's own layout
};

std::unique_ptr<Fight> UnsureBattle::newFight() const
{
    return std::make_unique<UnsureFight>(*this);
}

} // namespace

std::optional<Plan> planWith(const Plan& plan, const Game& game, std::span<const Value> values)
{
    Plan changed{.game = plan.game, .settings = plan.settings, .catalogue = plan.catalogue, .groups = plan.groups};
    setUnknowns(changed, game.schema(), values);
    if (anyOf(game.review(changed)->problems(), Severity::Obstacle))
        return std::nullopt;
    return changed;
}

std::unique_ptr<Battle> Game::prepare(const Plan& plan) const
{
    return hasUnknowns(plan) ? std::make_unique<UnsureBattle>(*this, plan) : battleOf(plan);
}

} // namespace muster
