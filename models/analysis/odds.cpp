// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/odds.h"

#include "models/random/cases.h"
#include "models/text/cancelling.h"

#include <atomic>
#include <cmath>
#include <future>
#include <thread>

namespace muster {
namespace {

/// Enough to see what happens once in a few thousand battles, even where the outcome is not in doubt.
constexpr std::int64_t fewestRuns = 10'000;
constexpr std::int64_t firstWaveWork = 1'000'000;
constexpr std::int64_t waveWork = 30'000'000;
constexpr std::int64_t chunkWork = 30'000;

/// Shares waves of trials among threads, each with a fight and a tally of its own.
class Crew
{
public:
    Crew(const Battle& battle, Tally blank, const OddsRequest& request, std::stop_token stop)
        : m_battle(battle)
        , m_blank(std::move(blank))
        , m_seed(request.seed)
        , m_cases(battle.cases())
        , m_stop(std::move(stop))
        , m_fights(request.threads > 0 ? request.threads : std::max(1U, std::thread::hardware_concurrency()))
    {
    }

    void fightWave(Tally& tally, std::int64_t trials, std::int64_t chunk)
    {
        m_next = tally.runs();
        const std::int64_t end = tally.runs() + trials;
        std::vector<std::future<Tally>> helpers;
        for (int index = 1; index < std::ssize(m_fights) && index * chunk < trials; ++index)
            helpers.push_back(std::async(std::launch::async, [=, this] { return work(index, end, chunk); }));
        tally.merge(work(0, end, chunk));
        for (std::future<Tally>& helper : helpers)
            tally.merge(helper.get());
    }

private:
    Tally work(int index, std::int64_t end, std::int64_t chunk)
    {
        std::unique_ptr<Fight>& fight = m_fights[index];
        if (!fight)
            fight = m_battle.newFight();
        Tally tally = m_blank;
        Result result = tally.blankResult();
        for (auto first = m_next.fetch_add(chunk); first < end; first = m_next.fetch_add(chunk)) {
            for (auto trial = first; trial < std::min(end, first + chunk); ++trial) {
                runTrial(*fight, diceFor(m_seed, trial, m_cases), result, m_stop);
                tally.add(result, trial);
            }
        }
        return tally;
    }

    const Battle& m_battle;
    Tally m_blank;
    std::uint64_t m_seed;
    std::optional<std::int64_t> m_cases;
    std::stop_token m_stop;
    std::vector<std::unique_ptr<Fight>> m_fights;
    std::atomic<std::int64_t> m_next = 0;
};

/// How many more trials the request seems to need; 0 once it is met.
std::int64_t runsLacking(const Odds& odds, const OddsRequest& request)
{
    const std::int64_t runs = odds.tally.runs();
    if (request.runs)
        return *request.runs - runs;
    if (odds.exact)
        return 0;
    const double shortfall = std::min(100.0, odds.precision() / request.precision);
    if (shortfall <= 1)
        return std::max<std::int64_t>(0, fewestRuns - runs);
    return static_cast<std::int64_t>(static_cast<double>(runs) * (shortfall * shortfall - 0.99)) + 1;
}

} // namespace

void runTrial(Fight& fight, Dice dice, Result& result, const std::stop_token& stop, Log* log)
{
    fight.start(dice, log);
    while (!stop.stop_requested() && !fight.isOver())
        fight.fightRound(stop);
    throwIfCancelled(stop);
    fight.settle(result);
}

Odds computeOdds(const Plan& plan, const Battle& battle, const OddsRequest& request, const std::stop_token& stop,
    const OddsListener& listener)
{
    const std::int64_t cases = request.runs ? 0 : battle.cases().value_or(0);
    Odds odds{battle.ledger(), Tally(plan, battle.ledger()), request.seed, cases > 0};
    Crew crew(battle, odds.tally, request, stop);
    // Wave sizes come from counted work, never from time or the number of threads, so they are the same everywhere.
    crew.fightWave(odds.tally, odds.exact ? cases : std::min<std::int64_t>(2, request.runs.value_or(2)), 1 + cases / 8);
    for (std::int64_t lacking = runsLacking(odds, request); lacking > 0; lacking = runsLacking(odds, request)) {
        const std::int64_t done = odds.tally.work();
        if (!request.runs && done >= request.workBudget) {
            odds.status = Odds::Status::BudgetSpent;
            return odds;
        }
        if (listener && done >= firstWaveWork / 2)
            listener(odds);
        const std::int64_t trialWork = done / odds.tally.runs();
        constexpr std::int64_t fewestInWave = 8;
        const std::int64_t affordable = std::clamp(2 * done, firstWaveWork, waveWork) / trialWork;
        const std::int64_t wave = std::max(affordable, std::min(fewestInWave, odds.tally.runs()));
        // With a fixed count and no listener, there is nothing to pause for.
        crew.fightWave(
            odds.tally, request.runs && !listener ? lacking : std::min(lacking, wave), 1 + chunkWork / trialWork);
    }
    odds.status = Odds::Status::Done;
    return odds;
}

Plan sequelOf(
    const Plan& plan, const Battle& battle, std::uint64_t seed, std::int64_t trial, const std::stop_token& stop)
{
    const std::unique_ptr<Fight> fight = battle.newFight();
    Result result = Tally(plan, battle.ledger()).blankResult();
    runTrial(*fight, diceFor(seed, trial, battle.cases()), result, stop);
    Plan next = plan;
    fight->carryOver(next, result);
    return next;
}

Chance Odds::share(std::int64_t count) const
{
    return exact ? Chance::exact(count, tally.runs()) : Chance::sampled(count, tally.runs());
}

double Odds::precision() const
{
    double widest = 0;
    for (const Outcome outcome : allOutcomes)
        widest = std::max(widest, chance(outcome).halfWidth());
    return widest;
}

double Odds::uncertainty(const Sample& sample) const
{
    return exact || sample.count() < 2 ? 0
                                       : z95 * sample.deviation() / std::sqrt(static_cast<double>(sample.count() - 1));
}

std::int64_t Odds::bestTrial(Side side) const
{
    for (const Outcome outcome : {winFor(side), Outcome::Draw, winFor(opposite(side))}) {
        if (const Sample margins = tally.margins(outcome); margins.count() > 0)
            return (side == Side::Attacker ? margins.most() : margins.least()).trial;
    }
    return 0;
}

std::int64_t Odds::typicalTrial() const
{
    int likeliest = 0;
    for (int index = 1; index < std::ssize(ledger.endings); ++index)
        likeliest = tally.ending(index).count() > tally.ending(likeliest).count() ? index : likeliest;
    return tally.ending(likeliest).binAt(0.5).trial;
}

} // namespace muster
