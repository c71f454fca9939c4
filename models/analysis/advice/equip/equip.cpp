// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/equip/equip.h"

#include "models/analysis/advice/equip/sharing.h"
#include "models/analysis/advice/phrases.h"
#include "models/analysis/explorer/testbed.h"
#include "models/plan/conform.h"
#include "models/text/failure.h"

#include <bit>
#include <set>
#include <utility>

namespace muster {

namespace {

constexpr double equippingWork = 1.5e8;
constexpr double checkingWork = 2e7;
constexpr std::int64_t mostEquippingRuns = 60'000;

/// Has the tables propose sharings, and the true rules choose among them.
class SharingRace
{
public:
    SharingRace(const Advisor& advisor, const Plan& plan, const Sharer& sharer)
        : m_advisor(advisor)
        , m_plan(plan)
        , m_sharer(sharer)
        , m_left(advisor.budget(equippingWork))
    {
    }

    Sharing run()
    {
        constexpr int mostRounds = 4;
        std::vector<Sharing> field = proposals();
        const bool mayStay = m_sharer.allows(m_sharer.present());
        if (mayStay)
            field.insert(field.begin(), m_sharer.present());
        Sharing best = winnerOf(field, m_left * 2 / 5);

        // The tables overlook some things, such as who falls in which round, so the winner's neighbours get a try.
        for (int round = 0; round < mostRounds && m_left > 0; ++round) {
            std::vector<std::pair<double, Sharing>> near;
            for (Sharing& each : m_sharer.neighbours(best))
                near.emplace_back(m_sharer.scoreOf(each), std::move(each));
            std::ranges::stable_sort(near, std::greater(), &std::pair<double, Sharing>::first);
            field = {best};
            std::ranges::transform(near, std::back_inserter(field), &std::pair<double, Sharing>::second);
            m_seen.erase(m_sharer.signatureOf(best));
            const Sharing winner = winnerOf(field, m_left / 2);
            if (std::exchange(best, winner) == winner)
                break;
        }
        return best;
    }

private:
    struct Runner
    {
        const Sharing* sharing = nullptr;
        std::unique_ptr<Variant> variant;
        double score = 0;
    };

    std::vector<Sharing> proposals() const
    {
        constexpr std::array patiences{1.0, 0.55, 1.0, 1.4};
        constexpr std::size_t mostOfEach = 60;
        constexpr double stepsForLot = 9000;
        const std::int64_t steps
            = m_advisor.budget(stepsForLot * static_cast<double>(std::min<std::size_t>(12, m_sharer.present().size())));
        std::array<std::vector<Sharing>, patiences.size()> found;
        m_advisor.forEach(found.size(), [&](std::size_t index) {
            found[index] = m_sharer.search(patiences[index], m_advisor.seed + index, steps, mostOfEach);
        });
        std::vector<Sharing> all;
        for (std::size_t rank = 0; rank < mostOfEach; ++rank) {
            for (std::vector<Sharing>& list : found) {
                if (rank < list.size())
                    all.push_back(std::move(list[rank]));
            }
        }
        return all;
    }

    /// Null if the game would not allow it.
    std::unique_ptr<Variant> variantOf(const Sharing& sharing) const
    {
        Plan plan = m_advisor.completed(m_sharer.planWith(sharing));
        // The rater has seen to each kit. Splitting rows can only pass the limit on rows.
        if (anyOf(m_advisor.game->review(plan)->problems(), Severity::Obstacle))
            return nullptr;
        return std::make_unique<Variant>(std::move(plan), *m_advisor.game, m_advisor.seed);
    }

    /// Halves the field again and again, on the same luck. Of equals, the earlier wins.
    Sharing winnerOf(const std::vector<Sharing>& field, std::int64_t work)
    {
        constexpr std::int64_t fewestRuns = 60;
        constexpr std::size_t mostRunners = 400;
        std::vector<Runner> runners;
        for (const Sharing& sharing : field) {
            if (runners.empty()) {
                if (!(runners.emplace_back(Runner{&sharing, variantOf(sharing)}).variant)) {
                    runners.clear();
                    continue;
                }
                m_seen.insert(m_sharer.signatureOf(sharing));
                m_left -= fightUpTo(m_advisor, std::array{runners.front().variant.get()}, 4);
                continue;
            }
            const Variant& first = *runners.front().variant;
            if (std::ssize(runners) > work / 4 / (first.work() + fewestRuns * first.workOfTrial())
                || runners.size() == mostRunners)
                break;
            if (m_seen.insert(m_sharer.signatureOf(sharing)).second)
                runners.push_back({&sharing});
        }
        if (runners.empty())
            return m_sharer.present();
        m_advisor.forEach(runners.size() - 1,
            [&](std::size_t index) { runners[index + 1].variant = variantOf(*runners[index + 1].sharing); });
        std::erase_if(runners, [](const Runner& runner) { return !runner.variant; });

        const auto stages = static_cast<std::int64_t>(std::bit_width(runners.size() - 1));
        for (std::int64_t runs = 0; runners.size() > 1; runners.resize((runners.size() + 1) / 2)) {
            const std::int64_t more = work / stages / std::ssize(runners) / runners.front().variant->workOfTrial();
            runs = std::min(mostEquippingRuns, runs + std::max<std::int64_t>(4, more));
            std::vector<Variant*> variants;
            for (const Runner& runner : runners)
                variants.push_back(runner.variant.get());
            m_left -= fightUpTo(m_advisor, variants, runs);
            for (Runner& runner : runners)
                runner.score = runner.variant->mean(score()).mean;
            std::ranges::stable_sort(runners, std::greater(), &Runner::score);
        }
        return *runners.front().sharing;
    }

    /// The objective, and where that is not in doubt, the losses.
    Score score() const
    {
        const Side side = m_advisor.side;
        const auto shareOf = [this](Side each) { return 0.02 / static_cast<double>(m_plan.fielded(each)); };
        return [side, own = shareOf(side), theirs = shareOf(opposite(side))](const TrialSummary& summary) {
            return (summary.wins[indexOf(side)] ? 1 : 0)
                + theirs * static_cast<double>(summary.lost[indexOf(opposite(side))])
                - own * static_cast<double>(summary.lost[indexOf(side)]);
        };
    }

    const Advisor& m_advisor;
    const Plan& m_plan;
    const Sharer& m_sharer;
    std::int64_t m_left;
    std::set<std::vector<double>> m_seen;
};

/// For a game without tables of kits: the best single change of equipment, again and again while one helps.
Plan equippedStepByStep(Advisor advisor, Plan plan)
{
    constexpr int mostSteps = 6;
    advisor.kinds = {ChangeKind::Equipment};
    advisor.effort /= 3;
    for (int step = 0; step < mostSteps; ++step) {
        const Ranking ranking = rankByGain(advisor, plan);
        if (ranking.changes.empty() || ranking.changes.front().gain.low <= 0)
            break;
        ranking.changes.front().change.apply(plan);
        if (const Value* budget = plan.settings.find(budgetKey))
            put(plan.settings, budgetKey, std::max(0.0, budget->number() - ranking.changes.front().cost));
        complete(plan, *advisor.game, *advisor.known);
    }
    return plan;
}

Plan bestEquipped(const Advisor& advisor, const Plan& plan, const Means& means)
{
    const KitTables tables(advisor, plan, fieldedRows(plan, advisor.side), means.equipmentAtHand(plan));
    if (!tables.exist())
        return equippedStepByStep(advisor, plan);
    const Sharer sharer(advisor, plan, means, tables);
    const Sharing best = sharer.tidied(SharingRace(advisor, plan, sharer).run());
    return best == sharer.present() ? plan : sharer.planWith(best);
}

} // namespace

Outfit equipSide(const Advisor& advisor, const Plan& plan)
{
    const Game& game = *advisor.game;
    if (!game.loadout())
        throw BadInput(TR("advice", "In this game units carry no equipment. Ask for the cheapest force instead."));
    if (plan.fielded(advisor.side) == 0)
        throw BadInput(TR("advice", "There is nobody to equip yet. Add some units to your side."));

    Plan fought = plan;
    const Text standIns = game.explorer() ? addStandIns(fought, game, *advisor.known) : Text();
    for (const Problem& problem : game.review(fought)->problems()) {
        if (problem.severity >= Severity::Obstacle)
            throw BadInput(describe(problem, fought));
    }
    const Means means(advisor, fought);
    const Plan best = bestEquipped(advisor, fought, means);

    // On luck that the search has not seen.
    const std::uint64_t seed = Dice::scramble(~advisor.seed);
    Variant before(advisor.completed(fought), game, seed);
    Variant after(advisor.completed(best), game, seed);
    const std::array both{&before, &after};
    fightUpTo(advisor, both, 4);
    fightUpTo(advisor, both,
        std::clamp<std::int64_t>(
            advisor.budget(checkingWork) / (before.workOfTrial() + after.workOfTrial()), 4, 40'000));

    Outfit outfit{before.winChance(advisor.side), after.winChance(advisor.side),
        after.cost(advisor.side) - before.cost(advisor.side), {}, best.groups != fought.groups,
        {standIns, objectiveNote(after.objective(advisor.side)), means.note()}, after.objective(advisor.side)};
    std::ranges::copy_if(
        best.groups, std::back_inserter(outfit.groups), [&](const Group& group) { return group.side == advisor.side; });
    std::erase_if(outfit.notes, [](const Text& note) { return note.empty(); });
    return outfit;
}

void applyOutfit(Plan& plan, const Outfit& outfit)
{
    for (const Group& group : outfit.groups)
        plan.groups[plan.locate(group.id).group] = group;
}

Text outfitText(const Outfit& outfit)
{
    if (!outfit.isChanged)
        return byObjective(outfit.objective,
            TR("advice", "Nothing at hand does better than what they carry. Your win chance is %1."),
            TR("advice", "Nothing at hand does better than what they carry. Your chance of success is %1."))
            .with(winText(outfit.success));
    return byObjective(outfit.objective,
        TR("advice", "Your win chance goes from %1 to %2, and your side's cost changes by %3."),
        TR("advice", "Your chance of success goes from %1 to %2, and your side's cost changes by %3."))
        .with(winText(outfit.before), winText(outfit.success), changeText(outfit.cost));
}

} // namespace muster
