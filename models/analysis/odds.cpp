// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/odds.h"

#include "models/game/executor.h"

#include <cmath>
#include <utility>

namespace muster {
namespace {

/// A rougher answer would be gone before it was read.
constexpr std::int64_t workBeforeFirstAnswer = 500'000;

/// What one thread keeps from trial to trial. A line of the cache holds no two.
struct alignas(64) Worker
{
    std::unique_ptr<Fight> fight;
    Result result;
    std::optional<Tally> tally; ///< of the present wave
};

/// How many more trials the request seems to need; 0 once it is met.
std::int64_t runsLacking(const Odds& odds, const OddsRequest& request)
{
    const std::int64_t runs = odds.tally.runs();
    if (request.runs)
        return *request.runs - runs;
    if (odds.exact)
        return 0;
    if (runs < request.fewestRuns)
        return request.fewestRuns - runs;
    const double wanted = request.precision * std::min(request.leeway, std::sqrt(odds.tally.overlap()));
    const double shortfall = std::min(100.0, odds.precision() / wanted);
    if (shortfall <= 1)
        return 0;
    return static_cast<std::int64_t>(static_cast<double>(runs) * (shortfall * shortfall - 0.99)) + 1;
}

} // namespace

Odds computeOdds(const Plan& plan, const Battle& battle, const OddsRequest& request, const std::stop_token& stop,
    const OddsListener& listener)
{
    const ResultLayout& layout = battle.layout();
    const std::int64_t cases = request.runs ? 0 : layout.cases.value_or(0);
    const Tally blank(plan, layout);
    Odds odds{layout, blank, request.seed, cases > 0};
    Executor executor(stop, request.threads);
    std::vector<Worker> workers(executor.workers());

    const auto fight = [&](const Trial& trial) {
        Worker& worker = workers[trial.worker];
        if (!worker.fight)
            worker = {battle.newFight(), Result::blank(plan, layout)};
        if (!worker.tally)
            worker.tally = blank;
        worker.fight->draw(request.seed, trial.number, executor.stop());
        runTrial(*worker.fight, trial.dice, worker.result, executor.stop());
        return worker.tally->add(worker.result, trial.number);
    };
    const std::int64_t budget = request.runs ? INT64_MAX : request.workBudget;
    const auto lacking = [&](Progress done) {
        for (Worker& worker : workers) {
            if (worker.tally)
                odds.tally.merge(*std::exchange(worker.tally, {}));
        }
        const std::int64_t more = runsLacking(odds, request);
        if (listener && more > 0 && done.work >= workBeforeFirstAnswer && done.work < budget)
            listener(odds);
        return more;
    };
    const std::int64_t firstWave = odds.exact ? cases : std::min<std::int64_t>(2, request.runs.value_or(2));
    executor.runInWaves({request.seed, layout.cases, 0, firstWave, 1 + cases / 8}, budget, fight, lacking);
    odds.status = runsLacking(odds, request) > 0 ? Odds::Status::BudgetSpent : Odds::Status::Done;
    return odds;
}

Chance Odds::share(std::int64_t count) const
{
    return exact ? Chance::exact(count, tally.runs()) : Chance::sampled(count, tally.runs(), tally.overlap());
}

double Odds::precision() const
{
    double widest = 0;
    for (const Outcome outcome : allOutcomes)
        widest = std::max(widest, chance(outcome).halfWidth());
    for (const Side side : bothSides)
        widest = std::max(widest, success(side).halfWidth());
    return widest;
}

double Odds::uncertainty(const Sample& sample) const
{
    return exact || sample.count() < 2
        ? 0
        : z95 * sample.deviation() / std::sqrt(static_cast<double>(sample.count() - 1) / tally.overlap());
}

std::int64_t Odds::bestTrial(Side side) const
{
    for (const Outcome outcome : {winFor(side), Outcome::Draw, winFor(opposite(side))}) {
        if (const Sample margins = tally.margins(outcome); margins.count() > 0)
            return (side == Side::Attacker ? margins.most() : margins.least()).trial;
    }
    return 0;
}

Averages Odds::averages() const
{
    Averages means{.attackersWin = chance(Outcome::Attacker).p};
    for (int index = 0; index < std::ssize(layout.figures); ++index)
        means.figures.push_back(tally.figure(index).mean() * layout.figures[index].scale);
    for (int row = 0; row < tally.rows(); ++row)
        means.survivors.push_back(tally.survivors(row).mean());
    return means;
}

std::int64_t Odds::typicalTrial() const
{
    int likeliest = 0;
    for (int index = 1; index < std::ssize(layout.endings); ++index)
        likeliest = tally.ending(index).count() > tally.ending(likeliest).count() ? index : likeliest;
    return tally.ending(likeliest).binAt(0.5).trial;
}

} // namespace muster
