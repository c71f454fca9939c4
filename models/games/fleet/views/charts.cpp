// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/fleet/views/charts.h"

#include "models/plan/schema.h"
#include "models/text/cancelling.h"

#include <functional>
#include <numeric>

namespace muster::fleet {
namespace {

/// The units of each stack after each round, round 0 being the start.
using Course = std::array<Amounts, mostRounds + 1>;

std::vector<Course> sampleCourses(const Campaign& campaign, std::uint64_t seed, const std::stop_token& stop)
{
    constexpr std::size_t mostTrials = 1000;
    constexpr std::int64_t mostWork = 40'000'000;
    const Theatre& theatre = campaign.theatre();
    const bool meets = !campaign.endingWithoutFight();
    Engine engine(theatre.lineup);
    std::vector<Course> courses;
    for (std::int64_t work = 0; courses.size() < mostTrials && work < mostWork; work += engine.work()) {
        throwIfCancelled(stop);
        const Dice dice = Dice::forTrial(seed, std::ssize(courses));
        engine.start(dice, Opening(campaign).strike(dice));
        for (Amounts& alive : courses.emplace_back()) {
            alive.assign(engine.alive().begin(), engine.alive().end());
            if (meets && !engine.isOver())
                engine.fightRound(stop);
        }
    }
    return courses;
}

/// `weight` is what one unit of a stack counts for.
Series seriesOf(const std::vector<Course>& courses, Text label, Side side, const std::vector<double>& weights)
{
    Series series{std::move(label), side};
    for (int round = 0; round <= mostRounds; ++round) {
        std::vector<double> values;
        for (const Course& course : courses)
            values.push_back(std::inner_product(weights.begin(), weights.end(), course[round].begin(), 0.0, std::plus(),
                [](double weight, std::int64_t units) { return weight * static_cast<double>(units); }));
        std::ranges::sort(values);
        const std::size_t tail = values.size() / 20;
        const auto x = static_cast<double>(round);
        series.points.push_back({x, std::reduce(values.begin(), values.end()) / static_cast<double>(values.size())});
        series.low.push_back({x, values[tail]});
        series.high.push_back({x, values[values.size() - 1 - tail]});
    }
    return series;
}

} // namespace

std::vector<Chart> attritionCharts(const Campaign& campaign, std::uint64_t seed, const std::stop_token& stop)
{
    const Theatre& theatre = campaign.theatre();
    const Lineup& lineup = theatre.lineup;
    const std::vector<Course> courses = sampleCourses(campaign, seed, stop);
    const auto trials = std::ssize(courses);
    const Text method = trials >= 20
        ? TR_N("fleet", "Lines are the means of %n battle(s); nine in ten of them stay within the bands.").count(trials)
        : TR_N("fleet", "Lines are the means of %n battle(s); the bands hold them all.").count(trials);
    const auto chart = [&](const char* id, Text title, Axis y) {
        return Chart{
            .id = id, .title = std::move(title), .x = {TR("fleet", "After round")}, .y = std::move(y), .note = method};
    };
    Chart worth = chart("worth", TR("fleet", "Worth"), {TR("fleet", "Cost of the units left"), {NumberStyle::Short}});
    Chart units = chart("units", TR("fleet", "Units"), {TR("fleet", "Units left"), {NumberStyle::Short}});
    Chart rows = chart("rows", TR("fleet", "By type"), {TR("fleet", "Share left"), {NumberStyle::Percent, 1}});
    rows.facets = {{TR("fleet", "Types")}};

    for (const Side side : bothSides) {
        std::vector<double> ones(lineup.size());
        std::vector<double> costs(lineup.size());
        std::vector<double> totals;
        for (int stack = lineup.first(side); stack < lineup.end(side); ++stack) {
            ones[stack] = 1;
            costs[stack] = static_cast<double>(theatre.ofStack(stack).worth());
            totals.push_back(costs[stack] * static_cast<double>(lineup.counts[stack]));
        }
        worth.series.push_back(seriesOf(courses, sideName(side), side, costs));
        units.series.push_back(seriesOf(courses, sideName(side), side, ones));
        const std::vector<Point>& left = worth.series.back().points;
        if (left.front().y > 0) {
            const Text frame = side == Side::Attacker ? TR("fleet", "The attackers keep %1 of their worth.")
                                                      : TR("fleet", "The defenders keep %1 of their worth.");
            worth.findings.push_back(Text(frame).with(percent(left.back().y / left.front().y, 1)));
        }

        // At first, the few costliest rows of each side.
        constexpr int fewPerSide = 4;
        for (int stack = lineup.first(side); stack < lineup.end(side); ++stack) {
            std::vector<double> alone(lineup.size());
            alone[stack] = 1 / static_cast<double>(lineup.counts[stack]);
            Series series = seriesOf(courses, theatre.ofStack(stack).label, side, alone);
            series.facets = {stack};
            series.quantity = "shareLeft";
            series.row = theatre.ofStack(stack).ref;
            const double own = totals[stack - lineup.first(side)];
            rows.facets[0].options.push_back({series.label, side,
                std::ranges::count_if(totals, [own](double other) { return other > own; }) < fewPerSide});
            rows.series.push_back(std::move(series));
        }
    }
    return {worth, units, rows};
}

} // namespace muster::fleet
