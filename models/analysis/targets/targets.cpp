// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/targets/targets.h"

#include "models/analysis/targets/force_search.h"
#include "models/analysis/targets/patrol.h"
#include "models/plan/conform.h"
#include "models/plan/opponents.h"
#include "models/plan/stock.h"

#include <cmath>
#include <numeric>

namespace muster {
namespace {

/// The most profitable force; or if none pays, the cheapest way to win, or else everything.
Counts forceFor(const Advisor& advisor, const Hangar& hangar, const Plan& plan)
{
    constexpr double usualWork = 22e6;
    constexpr int mostChecks = 6;
    std::int64_t work = 0;
    Site site(advisor, hangar, plan, work);
    Counts force = bestForce(site, hangar.owned, {}, advisor.budget(usualWork));
    for (int check = 0; check < mostChecks && !site.judge(force).isConfirmed; ++check) {
        site.confirm(force);
        force = site.bestTried(hangar.owned, {});
    }
    force = site.judge(force).score > 0 ? force : bestForce(site, hangar.owned, {}, advisor.budget(usualWork / 2), 1);
    return force.empty() ? hangar.owned : force;
}

TargetLine lineFor(const Advisor& advisor, const TargetList& targets, const Hangar* hangar, std::size_t index)
{
    constexpr double leastWork = 4e6;
    const double work = std::max(leastWork, (hangar ? 1e8 : 4e8) / static_cast<double>(targets.opponents.size()));
    Plan plan = targets.facing(advisor, index);
    if (hangar)
        send(plan, hangar->rowsOf(hangar->owned));
    for (const Problem& problem : advisor.game->review(plan)->problems()) {
        if (problem.severity >= Severity::Obstacle)
            return {describe(problem, plan)};
    }
    std::vector<Row> force;
    if (hangar) {
        force = hangar->rowsOf(forceFor(advisor, *hangar, plan));
        send(plan, force);
        complete(plan, *advisor.game, *advisor.known);
    }
    TargetLine line = rate(advisor, plan, advisor.budget(work));
    line.force = force;
    return line;
}

} // namespace

double TargetList::profitOf(const TargetLine& line) const
{
    return own.settings.at(countsDebrisKey).flag() ? line.takings.profitWithDebris : line.takings.profit;
}

std::vector<std::size_t> TargetList::ranking(const Game& game) const
{
    std::vector<std::size_t> order(lines.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t index) {
        const TargetLine* line = lines[index].get();
        if (!line || !line->fault.empty())
            return std::pair(-HUGE_VAL, 0.0);
        return std::pair(game.raiding() ? profitOf(*line) : line->success.p, -line->lost[indexOf(own.viewpoint())]);
    });
    return order;
}

std::vector<std::size_t> TargetList::listed(const Game& game) const
{
    std::vector<std::size_t> order = ranking(game);
    if (game.schema().hasPatrols)
        std::ranges::sort(order);
    return order;
}

Plan TargetList::facing(const Advisor& advisor, std::size_t opponent) const
{
    Plan plan = own;
    setEnemy(plan, *advisor.game, opponents[opponent]);
    complete(plan, *advisor.game, *advisor.known);
    return plan;
}

bool canPickForces(const Plan& plan, const Game& game)
{
    return game.raiding() && plan.viewpoint() == Side::Attacker
        && std::ranges::count(plan.groups, Side::Attacker, &Group::side) > 0
        && Ownership(plan, game.schema()).limits(Role::Unit);
}

TargetList listTargets(const Advisor& advisor, const Plan& plan, bool picksForces, const TargetList* earlier)
{
    const Schema& schema = advisor.game->schema();
    TargetList targets{{plan.game, {}, plan.settings, plan.catalogue, plan.groups, plan.stock},
        picksForces && canPickForces(plan, *advisor.game), opponentsOf(plan, schema)};
    Plan& own = targets.own;
    clearEnemy(own, *advisor.game);
    if (targets.picksForces)
        send(own, {});
    own.settings.set(fleetSlotsKey, {});
    for (const FieldSpec& spec : schema.settings) {
        const auto overrides = [&](const Opponent& opponent) { return opponent.settings.find(spec.key) != nullptr; };
        if (spec.key != schema.rangeKey && spec.key != "viewpoint" && std::ranges::all_of(targets.opponents, overrides))
            own.settings.set(spec.key, {});
    }

    // A new target brings entries with it, which change nothing for the others.
    const auto isSame = [&](Plan before) {
        const bool hasSameEntries = std::ranges::all_of(before.catalogue,
            [&](const Entry& entry) { return !own.findEntry(entry.name) || own.entry(entry.name) == entry; });
        before.catalogue = own.catalogue;
        return hasSameEntries && before == own;
    };
    std::map<std::string_view, std::size_t> known;
    for (std::size_t index = 0; earlier && index < earlier->opponents.size(); ++index)
        known[earlier->opponents[index].name] = index;
    if (earlier && !(earlier->picksForces == targets.picksForces && isSame(earlier->own)))
        known.clear();
    for (const Opponent& opponent : targets.opponents) {
        const auto found = known.find(opponent.name);
        targets.lines.push_back(found != known.end() && earlier->opponents[found->second] == opponent
                ? earlier->lines[found->second]
                : nullptr);
    }
    if (!known.empty() && earlier->opponents == targets.opponents)
        targets.patrol = earlier->patrol;
    return targets;
}

void rateTargets(const Advisor& advisor, TargetList& targets, const std::function<void()>& listener)
{
    constexpr std::size_t fewLines = 8;
    const std::unique_ptr<const Hangar> hangar
        = targets.picksForces ? std::make_unique<Hangar>(targets.own, *advisor.game) : nullptr;
    std::vector<std::size_t> missing;
    for (std::size_t index = 0; index < targets.lines.size(); ++index) {
        if (!targets.lines[index])
            missing.push_back(index);
    }
    Advisor single = advisor;
    single.threads = missing.size() > 1 ? 1 : advisor.threads;
    for (std::span rest(missing); !rest.empty();) {
        const std::span some = rest.first(std::min(rest.size(), listener ? fewLines : rest.size()));
        advisor.forEach(some.size(), [&](std::size_t at) {
            targets.lines[some[at]]
                = std::make_shared<const TargetLine>(lineFor(single, targets, hangar.get(), some[at]));
        });
        rest = rest.subspan(some.size());
        if (listener)
            listener();
    }
    if (targets.patrol.empty())
        targets.patrol = walkPatrol(advisor, targets);
}

TargetLine rate(const Advisor& advisor, const Plan& plan, std::int64_t work)
{
    constexpr double precision = 0.005;
    const Odds odds = computeOdds(plan, *advisor.game->prepare(plan),
        {.seed = advisor.seed, .precision = precision, .workBudget = work, .threads = advisor.threads}, advisor.stop);
    TargetLine line{
        .success = odds.success(plan.viewpoint()), .runs = odds.tally.runs(), .rounds = odds.tally.rounds().mean()};
    for (const Outcome outcome : allOutcomes)
        line.outcomes[indexOf(outcome)] = odds.chance(outcome);
    for (const Side side : bothSides)
        line.lost[indexOf(side)] = odds.tally.lost(side).mean();
    for (int index = 0; const FigureSpec& spec : odds.layout.figures) {
        if (const Sample& sample = odds.tally.figure(index++); sample.count() > 0)
            line.figures.push_back({spec.key, sample.mean() * spec.scale, sample.deviation() * spec.scale,
                static_cast<double>(sample.least().value) * spec.scale,
                static_cast<double>(sample.most().value) * spec.scale});
    }
    if (const Raiding* raiding = advisor.game->raiding()) {
        const Prospect prospect = raiding->prospectOf(plan);
        line.takings = raiding->takingsOf(odds.layout, odds.averages().figures, plan.viewpoint());
        line.unseen = prospect.unseen;
        line.mayBeStronger = prospect.mayBeStronger;
    }
    return line;
}

} // namespace muster
