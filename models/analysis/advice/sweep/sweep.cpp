// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/sweep/sweep.h"

#include "models/analysis/summary.h"

#include <cmath>
#include <map>
#include <mutex>
#include <numeric>

namespace muster {
namespace {

Sweep::Point fightPoint(const Advisor& advisor, const Plan& original, const SweepRequest& request,
    std::vector<double> values, const OddsRequest& effort)
{
    Sweep::Point point{std::move(values)};
    Plan plan = original;
    Problems problems;
    for (std::size_t axis = 0; axis < request.axes.size(); ++axis)
        request.axes[axis].variable.set(plan, *advisor.game, point.values[axis]);
    plan = advisor.completed(std::move(plan));
    for (const Entry& entry : plan.catalogue)
        std::ranges::copy(advisor.game->faultsOf(entry), std::back_inserter(problems));
    if (!anyOf(problems, Severity::Obstacle))
        problems = advisor.game->review(plan)->problems();
    if (anyOf(problems, Severity::Obstacle)) {
        point.obstacle = describe(std::ranges::max(problems, {}, &Problem::severity), plan);
        return point;
    }
    const Odds odds = computeOdds(plan, *advisor.game->prepare(plan), effort, advisor.stop);
    for (const Outcome outcome : allOutcomes)
        point.outcomes[indexOf(outcome)] = odds.chance(outcome);
    const auto meanOf = [&](const Sample& sample, double scale) -> Estimate {
        const double margin = odds.uncertainty(sample);
        return {sample.mean() * scale, (sample.mean() - margin) * scale, (sample.mean() + margin) * scale};
    };
    for (const Side side : bothSides) {
        point.successes[indexOf(side)] = odds.success(side);
        point.lost[indexOf(side)] = meanOf(odds.tally.lost(side), 1);
    }
    for (const Reading& reading : readingsOf(plan, odds)) {
        if (!reading.spec.key.starts_with("lost."))
            point.figures.push_back({reading.spec, meanOf(*reading.sample, reading.spec.scale)});
    }
    point.runs = odds.tally.runs();
    point.isExact = odds.exact;
    return point;
}

/// By how much a win chance surely differs between two points.
double leapBetween(const Sweep::Point& one, const Sweep::Point& other)
{
    double leap = 0;
    for (const Side side : bothSides) {
        const Chance& before = one.successes[indexOf(side)];
        const Chance& after = other.successes[indexOf(side)];
        leap = std::max({leap, before.low - after.high, after.low - before.high});
    }
    return one.runs > 0 && other.runs > 0 ? leap : 0;
}

/// Points yet to be fought, halfway across the largest leaps.
std::vector<Sweep::Point> pointsInLeaps(const Sweep& sweep)
{
    constexpr double leastLeap = 0.2;
    constexpr std::size_t most = 4;
    std::multimap<double, double, std::greater<>> middles;
    for (std::size_t index = 1; index < sweep.points.size(); ++index) {
        const Sweep::Point& low = sweep.points[index - 1];
        const Sweep::Point& high = sweep.points[index];
        const double exact = std::midpoint(low.values[0], high.values[0]);
        const double middle = sweep.request.axes[0].variable.isWhole() ? std::round(exact) : roundedTo(exact, 4, false);
        if (const double leap = leapBetween(low, high);
            leap > leastLeap && middle > low.values[0] && middle < high.values[0])
            middles.emplace(leap, middle);
    }
    std::vector<Sweep::Point> points;
    for (const auto& [leap, middle] : middles) {
        if (points.size() < most)
            points.push_back({{middle}});
    }
    return points;
}

/// A large battle turns from lost to won within one step, and a straight line across that would misplace break-even.
void fillLeaps(Sweep& sweep, const Advisor& advisor, const Plan& plan, const OddsRequest& effort)
{
    constexpr int mostHalvings = 6;
    for (int halving = 0; halving < mostHalvings; ++halving) {
        std::vector<Sweep::Point> added = pointsInLeaps(sweep);
        if (added.empty())
            return;
        advisor.forEach(added.size(), [&](std::size_t index) {
            added[index] = fightPoint(advisor, plan, sweep.request, added[index].values, effort);
        });
        std::ranges::move(added, std::back_inserter(sweep.points));
        std::ranges::sort(sweep.points, {}, &Sweep::Point::values);
    }
}

} // namespace

SweepAxis axisOf(Variable variable, double from, double to, int usual, int most)
{
    if (from > to)
        std::swap(from, to);
    SweepAxis axis{std::move(variable)};
    const bool whole = axis.variable.isWhole();
    const int steps = whole && to - from < most ? static_cast<int>(to - from) : usual - 1;
    for (int step = 0; step <= steps; ++step) {
        const double value = std::lerp(from, to, static_cast<double>(step) / std::max(1, steps));
        axis.values.push_back(whole ? std::round(value) : roundedTo(value, 12, false));
    }
    axis.values.erase(std::ranges::unique(axis.values).begin(), axis.values.end());
    return axis;
}

const Sweep::Figure* Sweep::Point::figure(std::string_view key) const
{
    const auto found = std::ranges::find_if(figures, [&](const Figure& each) { return each.spec.key == key; });
    return found == figures.end() ? nullptr : &*found;
}

std::vector<FigureSpec> Sweep::figures() const
{
    std::vector<FigureSpec> all;
    for (const Point& point : points) {
        for (const auto& [spec, value] : point.figures) {
            if (std::ranges::count(all, spec.key, &FigureSpec::key) > 0)
                continue;
            all.push_back(spec);
            if (spec.side)
                all.back().label = Text::join({sideName(*spec.side), spec.label}, ": ");
        }
    }
    return all;
}

std::vector<double> Sweep::breakEvens(Side side) const
{
    std::vector<double> found;
    std::vector<double> crossings; // since the last point that was clearly on one side
    const Point* last = nullptr;
    const auto settle = [&] {
        if (crossings.size() % 2 == 1)
            found.push_back(crossings[crossings.size() / 2]);
        crossings.clear();
    };
    for (const Point& point : points) {
        if (point.runs == 0 || request.axes.size() > 1)
            continue;
        const Chance& win = point.successes[indexOf(side)];
        if (const double before = last ? last->successes[indexOf(side)].p : win.p; (before < 0.5) != (win.p < 0.5))
            crossings.push_back(std::lerp(last->values[0], point.values[0], (0.5 - before) / (win.p - before)));
        if (win.low > 0.5 || win.high < 0.5)
            settle();
        last = &point;
    }
    settle();
    return found;
}

Sweep sweep(const Advisor& advisor, const Plan& plan, const SweepRequest& request, const Listener<Sweep>& listener)
{
    Sweep result{request, {}, {objectiveOf(plan, Side::Attacker), objectiveOf(plan, Side::Defender)}};
    for (const double second : request.axes.size() > 1 ? request.axes[1].values : std::vector{0.0}) {
        for (const double first : request.axes[0].values) {
            result.points.push_back({{first, second}});
            result.points.back().values.resize(request.axes.size());
        }
    }
    constexpr double usualPrecision = 0.01;
    const double finer = std::max(1.0, std::pow(usualPrecision / request.precision, 2));
    // Where the outcome is not in doubt, this many battles give the usual precision.
    constexpr std::int64_t fewestRuns = 400;
    const OddsRequest effort{advisor.seed, request.runs, request.precision,
        advisor.budget(1.2e9 * finer) / std::ssize(result.points), 1, fewestRuns};
    const auto pass = [&](const OddsRequest& each, bool tells) {
        std::mutex guard;
        std::size_t done = 0;
        advisor.forEach(result.points.size(), [&](std::size_t index) {
            Sweep::Point point = fightPoint(advisor, plan, request, result.points[index].values, each);
            const std::scoped_lock lock(guard);
            result.points[index] = std::move(point);
            constexpr std::size_t reports = 12;
            if (++done % (1 + result.points.size() / reports) == 0 && tells)
                listener(result, static_cast<double>(done) / static_cast<double>(result.points.size()));
        });
    };
    // A rough pass gives the whole shape at once, and the fine one then replaces it point by point.
    if (listener) {
        OddsRequest rough = effort;
        rough.workBudget = std::min<std::int64_t>(effort.workBudget / 30, 500'000);
        pass(rough, false);
        listener(result, 0);
    }
    pass(effort, static_cast<bool>(listener));
    if (request.fillsLeaps && request.axes.size() == 1)
        fillLeaps(result, advisor, plan, effort);
    return result;
}

} // namespace muster
