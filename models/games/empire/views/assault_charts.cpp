// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/views/views.h"

#include "models/games/empire/rules/landing.h"
#include "models/text/cancelling.h"

namespace muster::empire {
namespace {

constexpr int landingsPerPoint = 2000;

/// The share of assaults that take the planet with the first order, and with as many as can do harm.
std::array<double, 2> captureChances(
    const Rules& rules, Item arm, std::int64_t sent, const Stock& defences, std::uint64_t seed)
{
    std::array<int, 2> captures{};
    // Every point has the same luck, which keeps the curves smooth.
    for (int trial = 0; trial < landingsPerPoint && sent > 0; ++trial) {
        Dice dice = Dice::forTrial(seed, trial);
        Stock planet = defences;
        Landing landing = land(rules, arm, sent, planet, LandingRolls::drawn(arm, dice));
        captures[0] += landing.takesPlanet ? 1 : 0;
        constexpr int mostOrders = 100;
        for (int order = 1;
             order < mostOrders && !landing.takesPlanet && isWorthSending(rules, arm, landing.survivors, planet);
             ++order)
            landing = land(rules, arm, landing.survivors, planet, LandingRolls::drawn(arm, dice));
        captures[1] += landing.takesPlanet ? 1 : 0;
    }
    return {1.0 * captures[0] / landingsPerPoint, 1.0 * captures[1] / landingsPerPoint};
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
    for (const auto& [condition, defences] : cases) {
        std::array<Series, 2> pair{{{Text::join({TR("empire", "One order"), condition}), side},
            {Text::join({TR("empire", "Repeated orders"), condition}), side}}};
        for (std::int64_t sent = 0; sent < end + step; sent += step) {
            throwIfCancelled(request.stop);
            const std::array<double, 2> chances = captureChances(rules, arm, sent, defences, request.seed);
            for (const int index : {0, 1})
                pair[index].points.push_back({static_cast<double>(sent), chances[index]});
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
