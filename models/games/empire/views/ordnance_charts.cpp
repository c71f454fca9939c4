// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/views/views.h"

#include "models/games/empire/views/matchups.h"

namespace muster::empire {
namespace {

Chart lockChart(const Rules& rules)
{
    Chart chart{.id = "locks",
        .title = TR("empire", "Locks"),
        .x = {TR("empire", "The target's impulse")},
        .y = {TR("empire", "Locks below")}};
    const auto add = [&](Text label, Item kind, int ownImpulse) {
        Series series{.label = std::move(label), .quantity = "lockLimit"};
        for (int impulse = 0; impulse <= 99; ++impulse)
            series.points.push_back(
                {1.0 * impulse, std::max(0.0, lockLimit(rules, kind, 10 * ownImpulse, 10 * impulse))});
        chart.series.push_back(std::move(series));
    };
    add(TR("empire", "Missile"), Missiles, 0);
    add(TR("empire", "Torpedo, from rest"), Torpedoes, 0);
    for (const int impulse : {50, 99})
        add(TR("empire", "Torpedo, from impulse %1").with(impulse), Torpedoes, impulse);
    chart.findings = {TR("empire",
        "A torpedo locks below %1 with both ships at rest, below %2 with both at impulse 99, and never in hyperspace. A missile locks below %3 at any speed.")
            .with(plain(chart.series[1].points.front().y, 0), plain(chart.series[3].points.back().y, 0),
                plain(chart.series[0].points.front().y, 0))};
    return chart;
}

/// Where the charts of projectiles launch from: the plan's range, unless that is too far for a lock.
double launchRange(const Setup& setup, Item kind)
{
    return std::clamp(std::ceil(lockLimit(setup.rules, kind, 0, 0)) - 1, 0.0, setup.range);
}

Chart decoyChart(const Subjects& subjects)
{
    const Setup& setup = subjects.setup;
    const Rules& rules = setup.rules;
    Chart chart{.id = "decoys",
        .title = TR("empire", "Decoys"),
        .x = {TR("empire", "Decoys out")},
        .y = {TR("empire", "Chance to get past"), {NumberStyle::Chance, 1}}};
    const auto add = [&](const Text& label, Item kind, int charge) {
        const double range = launchRange(setup, kind);
        const Flight flight = flightOf(rules, Projectile::launchedAt(kind, range, charge), 0);
        Series series{.label = TR("empire", "%1 from %2").with(label, plain(range, 0)), .quantity = "pastDecoys"};
        for (int decoys = 0; decoys <= mostDecoys; ++decoys)
            series.points.push_back({1.0 * decoys, flight.chancePast(rules, decoys)});
        chart.findings.push_back(flight.hits
                ? TR_N("empire", "%1: hits on tick %2, and each decoy gets %n chance(s).")
                      .with(series.label, flight.ticks)
                      .count(flight.decoyChances)
                : TR("empire", "%1: is lost on tick %2.").with(series.label, flight.ticks));
        chart.series.push_back(std::move(series));
    };
    add(TR("empire", "Torpedo"), Torpedoes, 0);
    if (rules.edition.missilesChase)
        add(TR("empire", "Missile of %1").with(rules.edition.defaultMissileCharge), Missiles,
            rules.edition.defaultMissileCharge);
    add(rules.edition.missilesChase ? TR("empire", "Missile of %1").with(rules.edition.mostMissileCharge)
                                    : TR("empire", "Missile"),
        Missiles, rules.edition.mostMissileCharge);
    chart.note = TR("empire",
        "Against a ship at rest. Decoys get no chance on the tick of impact, so a close shot cannot be decoyed.");
    return chart;
}

/// One series for each ship with its shields down, and one with them up.
void addVictims(Chart& chart, const Subjects& subjects, const char* quantity, const std::vector<double>& xs,
    const std::function<Effect(double x, const ShipPlan& target, int raisedMark)>& effectAt)
{
    chart.y = {TR("empire", "Mean hull damage"), {NumberStyle::Plain, 1}};
    chart.facets = {subjects.shipFacet(TR("empire", "Targets")),
        {TR("empire", "Shields"), {{TR("empire", "Down"), {}, true}, {TR("empire", "Up"), {}, true}}}};

    for (int index = 0; index < std::ssize(subjects.ships); ++index) {
        const ShipPlan& target = subjects.ships[index];
        for (int isUp = 0; isUp <= std::min(1, target.shield); ++isUp) {
            Series series{(isUp == 1 ? TR("empire", "%1, shields up") : TR("empire", "%1, shields down"))
                              .with(labelOf(subjects.plan, target)),
                target.side};
            series.facets = {index, isUp};
            series.row = target.ref;
            series.quantity = std::string(quantity) + "." + conditionKey(isUp == 1);
            for (const double x : xs)
                series.points.push_back({x, effectAt(x, target, isUp * target.shield).mean});
            chart.series.push_back(std::move(series));
        }
    }
}

std::vector<double> evenSteps(int from, int to, int step)
{
    std::vector<double> xs;
    for (int x = from; x <= to; x += step)
        xs.push_back(x);
    return xs;
}

Chart missileChart(const Subjects& subjects)
{
    const Rules& rules = subjects.setup.rules;
    const double range = launchRange(subjects.setup, Missiles);
    Chart chart{.id = "missiles", .title = TR("empire", "Missiles"), .x = {TR("empire", "Charge at launch")}};
    addVictims(chart, subjects, "missileDamage",
        evenSteps(std::max(500, rules.edition.leastMissileCharge), rules.edition.mostMissileCharge, 500),
        [&](double charge, const ShipPlan& target, int raisedMark) {
            const Flight flight
                = flightOf(rules, Projectile::launchedAt(Missiles, range, static_cast<int>(charge)), target.speed);
            return flight.hits ? missileEffect(rules, flight.chargeLeft, target, raisedMark) : Effect();
        });
    chart.findings = {(rules.edition.missilesChase
            ? TR("empire",
                  "Launched from %1. A missile loses 500 of its charge a tick, and a heavier one is slower. The heaviest costs %2 flux.")
            : TR("empire", "Launched from %1. A missile keeps its whole charge. The heaviest costs %2 flux."))
            .with(plain(range, 0), missileFlux(rules, rules.edition.mostMissileCharge))};
    return chart;
}

Chart mineChart(const Subjects& subjects)
{
    Chart chart{.id = "mines", .title = TR("empire", "Mines"), .x = {TR("empire", "Distance from the mine")}};
    addVictims(chart, subjects, "mineDamage", evenSteps(0, static_cast<int>(blastRadius), 100),
        [&](double distance, const ShipPlan& target, int raisedMark) {
            return mineEffect(subjects.setup.rules, distance, target, raisedMark);
        });
    chart.findings = {TR("empire",
        "A mine goes off when its fuse ends, and strikes every ship within 10,000: friend or foe, cloaked or in hyperspace.")};
    return chart;
}

} // namespace

std::vector<Chart> ordnanceCharts(const Subjects& subjects)
{
    return {lockChart(subjects.setup.rules), decoyChart(subjects), missileChart(subjects), mineChart(subjects)};
}

} // namespace muster::empire
