// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/views/views.h"

#include "models/game/executor.h"
#include "models/games/empire/rules/landing.h"

namespace muster::empire {
namespace {

constexpr int landingsPerPoint = 2000;

/// One point of the chart, and how many of its assaults take the planet.
struct Sample
{
    std::int64_t sent = 0;
    Stock defences{};
    int byOneOrder = 0;
    int byRepeatedOrders = 0; ///< as many as can do harm
};

void fightAssaults(std::vector<Sample>& samples, const Rules& rules, Item arm, const ChartRequest& request)
{
    // Every point has the same dice, which keeps the curves smooth. One thread takes all the trials of a point.
    std::vector<Batch> batches;
    for (const Sample& sample : samples)
        batches.push_back(
            {.seed = request.seed, .end = sample.sent > 0 ? landingsPerPoint : 0, .share = landingsPerPoint});
    Executor(request.stop).run(batches, [&](Trial trial) {
        constexpr int mostOrders = 100;
        Sample& sample = samples[trial.batch];
        Stock planet = sample.defences;
        Landing landing = land(rules, arm, sample.sent, planet, LandingRolls::drawn(arm, trial.dice));
        sample.byOneOrder += landing.takesPlanet ? 1 : 0;
        int orders = 1;
        for (; orders < mostOrders && !landing.takesPlanet && isWorthSending(rules, arm, landing.survivors, planet);
            ++orders)
            landing = land(rules, arm, landing.survivors, planet, LandingRolls::drawn(arm, trial.dice));
        sample.byRepeatedOrders += landing.takesPlanet ? 1 : 0;
        return orders;
    });
}

/// 1, 2 or 5 times a power of ten, such that some 40 to 100 steps reach `end`.
std::int64_t roundStep(std::int64_t end)
{
    std::int64_t step = 1;
    for (int turn = 0; step * 100 < end; ++turn)
        step = turn % 3 == 1 ? step / 2 * 5 : step * 2;
    return step;
}

Text obstacleToCapture(const Rules& rules, Item arm, const Stock& planet)
{
    if (arm == Fighters && planet[Troops] >= 5)
        return TR("empire", "Fighters cannot take a planet that has 5 troops or more. They clear the way for troops.");
    if (arm == Troops && planet[Fighters] > 0)
        return TR("empire",
            "While the planet has fighters, troops take it only by leaving a few defenders alive, so a landing can fail by being too large. Send fighters first.");
    if (arm == Troops && planet[Troops] == 0 && rules.edition.tokenLandingsFail)
        return TR("empire", "In classic, troops cannot take a planet that has no troops. Send one fighter.");
    return {};
}

Chart captureChart(const Subjects& subjects, const PlanetPlan& planet, Item arm, const ChartRequest& request)
{
    const Rules& rules = subjects.setup.rules;
    const Side side = opposite(planet.side);
    Chart chart{.id = arm == Troops ? "captureByTroops" : "captureByFighters",
        .title = nameOf(arm),
        .x = {arm == Troops ? TR("empire", "Troops sent") : TR("empire", "Fighters sent")},
        .y = {TR("empire", "Chance of taking %1").with(planet.name), {NumberStyle::SampledChance, 1}}};
    std::int64_t aboard = 0;
    for (const ShipPlan& ship : subjects.ships)
        aboard = std::max(aboard, ship.side == side && canLand(rules, ship.type, arm) ? ship.stock[arm] : 0);

    std::vector<std::pair<Text, Stock>> cases{{{}, planet.stock}};
    const Item otherArm = arm == Troops ? Fighters : Troops;
    if (planet.stock[otherArm] > 0) {
        cases.emplace_back(
            arm == Troops ? TR("empire", "once its fighters are gone") : TR("empire", "once its troops are gone"),
            planet.stock);
        cases.back().second[otherArm] = 0;
    }
    const std::int64_t ample = 20 + 7 * planet.stock[arm] + (arm == Troops ? 45 * planet.stock[Fighters] : 0);
    const std::int64_t end = std::max(ample, std::min(4 * ample, aboard + aboard / 10));
    const std::int64_t step = roundStep(end);
    std::vector<Sample> samples;
    for (const auto& [condition, defences] : cases) {
        for (std::int64_t sent = 0; sent < end + step; sent += step)
            samples.push_back({sent, defences});
    }
    fightAssaults(samples, rules, arm, request);
    for (const auto& [condition, defences] : cases) {
        std::array<Series, 2> pair{{{Text::join({TR("empire", "One order"), condition}), side},
            {Text::join({TR("empire", "Repeated orders"), condition}), side}}};
        for (const Sample& sample : samples) {
            if (sample.defences != defences)
                continue;
            pair[0].points.push_back({static_cast<double>(sample.sent), 1.0 * sample.byOneOrder / landingsPerPoint});
            pair[1].points.push_back(
                {static_cast<double>(sample.sent), 1.0 * sample.byRepeatedOrders / landingsPerPoint});
        }
        const auto sure = std::ranges::find_if(pair[1].points, [](Point point) { return point.y >= 0.95; });
        if (sure != pair[1].points.end())
            chart.findings.push_back(TR("empire", "%1: 95 % from about %2.").with(pair[1].label, plain(sure->x, 0)));
        for (const int index : {0, 1}) {
            pair[index].row = planet.ref;
            pair[index].quantity = chart.id + (index == 1 ? ".repeated" : "") + (condition.empty() ? "" : ".cleared");
            chart.series.push_back(pair[index]);
        }
    }
    if (aboard > 0 && aboard <= end)
        chart.markers.push_back({static_cast<double>(aboard), TR("empire", "aboard")});
    if (const Text obstacle = obstacleToCapture(rules, arm, planet.stock); !obstacle.empty())
        chart.findings.push_back(obstacle);
    chart.note = TR("empire",
        "The landings alone, without the ion cannon. Each point is %1 sampled assaults, good to about ±2 points.")
                     .with(landingsPerPoint);
    return chart;
}

} // namespace

std::vector<Chart> assaultCharts(const Subjects& subjects, const ChartRequest& request)
{
    const std::vector<PlanetPlan>& planets = subjects.setup.planets;
    if (planets.empty() || subjects.setup.rules.edition.isMatch)
        return {};
    const auto rank = [&](const PlanetPlan& planet) {
        return std::pair(!planet.isStake, planet.side == subjects.plan.viewpoint());
    };
    const PlanetPlan& planet = *std::ranges::min_element(planets, {}, rank);
    return {captureChart(subjects, planet, Troops, request), captureChart(subjects, planet, Fighters, request)};
}

} // namespace muster::empire
