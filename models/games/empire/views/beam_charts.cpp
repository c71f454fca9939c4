// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/views/views.h"

#include "models/games/empire/views/matchups.h"
#include "models/games/empire/views/steps.h"

namespace muster::empire {
namespace {

/// The option of the facet Beam that follows the spreads.
constexpr int hyperOption = widestSpread + 1;

/// As far as any beam does harm, in round steps, with the plan's range among them.
std::vector<double> distancesTo(double harmless, double range)
{
    const double end = std::ceil(std::clamp(std::max(harmless, range * 1.05), 10'000.0, 100'000.0) / 5000) * 5000;
    const int step = end > 25'000 ? 250 : 100;
    std::vector<double> distances;
    for (int distance = 0; distance <= end; distance += step)
        distances.push_back(distance);
    if (range < end && std::fmod(range, step) != 0)
        distances.insert(std::ranges::upper_bound(distances, range), range);
    return distances;
}

Chart distanceChart(const Setup& setup, std::string id, Text title)
{
    return {.id = std::move(id),
        .title = std::move(title),
        .x = {TR("empire", "Distance")},
        .y = {TR("empire", "Damage of a full shot"), {NumberStyle::Plain, 1}},
        .explainsPoints = true,
        .cursor = setup.range,
        .cursorSetting = keys::range};
}

/// A series without its points yet.
struct Curve
{
    Series series;
    Beam beam;
    const ShipPlan* target;
    double limit; ///< the distance beyond which the beam is not fired
};

void plot(Chart& chart, const Setup& setup, std::vector<Curve> curves)
{
    const Rules& rules = setup.rules;
    double harmless = 0;
    for (const Curve& curve : curves)
        harmless = std::max(harmless, harmDistance(rules, curve.beam, *curve.target).value_or(0));
    const std::vector<double> distances = distancesTo(harmless, setup.range);
    for (Curve& curve : curves) {
        for (const double distance : distances)
            curve.series.points.push_back(
                {distance, distance < curve.limit ? damageAt(rules, curve.beam, *curve.target, distance) : 0});
        const int index = static_cast<int>(chart.series.size());
        if (const std::optional<double> kill = killDistance(rules, curve.beam, *curve.target))
            chart.markers.push_back({std::min(*kill, curve.limit), TR("empire", "kills"), index});
        if (const std::optional<double> shatter = breakDistance(rules, curve.beam, *curve.target))
            chart.markers.push_back({*shatter, TR("empire", "breaks shield"), index});
        chart.series.push_back(std::move(curve.series));
    }
}

double limitOf(const Setup& setup, const ShipPlan& shooter, const Beam& beam)
{
    return beam.isHyper ? setup.scanRangeOf(shooter, shooter.upgrades) : beam.reach();
}

Text findingFor(const Subjects& subjects, const ShipPlan& shooter, const ShipPlan& target, const Beam& beam)
{
    const Rules& rules = subjects.setup.rules;
    const double range = subjects.setup.range;
    const std::optional<double> kill = killDistance(rules, beam, target);
    const std::optional<double> shatter = breakDistance(rules, beam, target);
    const bool hasShield = target.shield > 0 && !asBeamTarget(target, beam).inHyperspace;
    const Text never = hasShield ? TR("empire", "never breaks the shield") : Text();
    return TR("empire", "%1 does %2 to %3 at %4. One shot %5.")
        .with(labelOf(subjects.plan, shooter),
            plain(range < limitOf(subjects.setup, shooter, beam) ? damageAt(rules, beam, target, range) : 0, 1),
            labelOf(subjects.plan, target), plain(range, 0),
            Text::join({kill ? TR("empire", "kills out to %1").with(plain(*kill, 0)) : TR("empire", "never kills"),
                shatter ? TR("empire", "breaks the shield out to %1").with(plain(*shatter, 0)) : never}));
}

Chart pairChart(const Subjects& subjects, bool isHyper)
{
    const Setup& setup = subjects.setup;
    Chart chart = distanceChart(
        setup, isHyper ? "hyperPhaser" : "phaser", isHyper ? TR("empire", "Hyper-phaser") : TR("empire", "Phaser"));
    chart.facets = {subjects.shipFacet(TR("empire", "Shooters")), subjects.shipFacet(TR("empire", "Targets"))};

    chart.note = isHyper
        ? TR("empire", "A hyper-phaser needs both ships in hyperspace, and always strikes the hull.")
        : TR("empire",
              "The hull takes this with the shields down, and 100 destroys it. A raised shield takes all of it instead.");
    std::vector<Curve> curves;
    for (int from = 0; from < std::ssize(chart.facets[0].options); ++from) {
        const ShipPlan& shooter = subjects.ships[from];
        const Beam beam = isHyper ? hyperPhaserOf(shooter) : phaserOf(shooter);
        for (int to = 0; to < std::ssize(subjects.ships) && shooter.phaser > 0; ++to) {
            const ShipPlan& target = subjects.ships[to];
            if (target.side == shooter.side)
                continue;
            Series series{
                markedIf(shooter.drawsPhaser,
                    TR("empire", "%1 → %2").with(labelOf(subjects.plan, shooter), labelOf(subjects.plan, target))),
                shooter.side};
            series.facets = {from, to};
            series.quantity = "damage";
            series.pairing = {shooter.ref, weaponKey(isHyper ? Weapon::HyperPhaser : Weapon::Phaser), {}, target.ref,
                conditionKey(false)};
            if (chart.facets[0].options[from].chosen && chart.facets[1].options[to].chosen)
                chart.findings.push_back(findingFor(subjects, shooter, target, beam));
            curves.push_back({std::move(series), beam, &target, limitOf(setup, shooter, beam)});
        }
    }
    plot(chart, setup, std::move(curves));
    return chart;
}

Beam beamOfOptions(const std::vector<int>& facets)
{
    return {facets[1] == hyperOption, facets[0] + 1, fullPhaserCharge, facets[1]};
}

Chart marksChart(const Subjects& subjects, const ShipPlan& shooter)
{
    const ShipPlan& target = *subjects.setup.leadOf(opposite(shooter.side));
    const int top = std::max(shooter.phaser, shooter.type.maxPhaser);
    Chart chart = distanceChart(subjects.setup, "marks", TR("empire", "Marks"));
    chart.facets = {{TR("empire", "Mark")}, {TR("empire", "Beam")}};
    for (int mark = 1; mark <= top; ++mark)
        chart.facets[0].options.push_back({TR("empire", "Mark %1").with(mark), {},
            mark == shooter.phaser || mark == top || mark == (shooter.phaser + (top > shooter.phaser ? top : 0)) / 2});
    for (int spread = 0; spread <= widestSpread; ++spread)
        chart.facets[1].options.push_back(
            {TR("empire", "Spread %1").with(spread), {}, spread == shooter.conduct.spread});
    chart.facets[1].options.push_back({TR("empire", "Hyper-phaser")});
    std::vector<Curve> curves;
    for (int mark = 0; mark < top; ++mark) {
        for (int option = 0; option <= hyperOption; ++option) {
            Series series{
                Text::join({chart.facets[0].options[mark].label, chart.facets[1].options[option].label}, " · "),
                shooter.side};
            series.facets = {mark, option};
            const Beam beam = beamOfOptions(series.facets);
            curves.push_back({std::move(series), beam, &target, limitOf(subjects.setup, shooter, beam)});
        }
    }
    plot(chart, subjects.setup, std::move(curves));
    chart.findings = {TR("empire",
        "Each mark that %1 can fit, against %2. A spread of f strikes whatever lies less than f + 2 degrees from the aim.")
            .with(labelOf(subjects.plan, shooter), labelOf(subjects.plan, target))};
    return chart;
}

} // namespace

std::vector<Chart> beamCharts(const Subjects& subjects)
{
    const ShipPlan* gunner = subjects.gunner();
    if (!gunner)
        return {};
    return {pairChart(subjects, false), pairChart(subjects, true), marksChart(subjects, *gunner)};
}

Explanation explainBeamPoint(const Subjects& subjects, const Chart& chart, int series, double distance)
{
    const Series& curve = chart.series[series];
    const bool isOfMarks = chart.id == "marks";
    const ShipPlan& shooter = isOfMarks ? *subjects.gunner() : subjects.ships[curve.facets[0]];
    const ShipPlan& target
        = isOfMarks ? *subjects.setup.leadOf(opposite(shooter.side)) : subjects.ships[curve.facets[1]];
    const Beam fitted = chart.id == "phaser" ? phaserOf(shooter) : hyperPhaserOf(shooter);
    const Beam beam = isOfMarks ? beamOfOptions(curve.facets) : fitted;
    return {TR("empire", "%1 at %2").with(curve.label, plain(distance, 0)),
        beamSteps(subjects.setup.rules, beam, distance, asBeamTarget(target, beam))};
}

} // namespace muster::empire
