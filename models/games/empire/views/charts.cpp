// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/views/views.h"

#include "models/games/empire/views/matchups.h"

namespace muster::empire {

namespace {

bool bearsOn(const Setup& setup, const std::string& chart)
{
    const auto carries = [&](Item item) {
        return std::ranges::any_of(
            setup.ships, [item](const ShipPlan& ship) { return ship.stock[item] > 0 || ship.drawsStock[item]; });
    };
    const bool launches = carries(Torpedoes) || carries(Missiles);
    const std::map<std::string, bool> bears{{"phaser", true}, {"locks", launches},
        {"decoys", launches && carries(Decoys)}, {"missiles", carries(Missiles)},
        {"mines", carries(Mines) || !setup.mines.empty()},
        {"hyperPhaser", std::ranges::any_of(setup.ships, [](const ShipPlan& ship) { return ship.speed >= warpOne; })}};
    return bears.contains(chart) && bears.at(chart);
}

} // namespace

Subjects::Subjects(const Plan& written, const Setup& fought)
    : plan(written)
    , setup(fought)
{
    for (const ShipPlan* lead : rowLeads(setup))
        ships.push_back(*lead);
}

const ShipPlan* Subjects::gunner() const
{
    for (const Side side : {plan.viewpoint(), opposite(plan.viewpoint())}) {
        const auto found
            = std::ranges::find_if(ships, [&](const ShipPlan& ship) { return ship.side == side && ship.phaser > 0; });
        if (found != ships.end() && setup.leadOf(opposite(side)))
            return &*found;
    }
    return nullptr;
}

Facet Subjects::shipFacet(Text label) const
{
    Facet facet{std::move(label)};
    for (const ShipPlan& ship : ships)
        facet.options.push_back({labelOf(plan, ship), ship.side, setup.leadOf(ship.side)->ref == ship.ref});
    return facet;
}

std::vector<Chart> chartsOf(const Plan& plan, const Setup& setup, const ChartRequest& request)
{
    const Subjects subjects(plan, setup);
    const bool isForPlanet = std::ranges::any_of(setup.planets, &PlanetPlan::isStake);
    std::vector<Chart> charts = beamCharts(subjects);
    if (setup.leadOf(Side::Attacker) && setup.leadOf(Side::Defender))
        std::ranges::move(ordnanceCharts(subjects), std::back_inserter(charts));
    for (Chart& chart : charts)
        chart.isAside = !bearsOn(setup, chart.id);
    const std::vector<Chart> assaults = assaultCharts(subjects, request);
    charts.insert(isForPlanet ? charts.begin() : charts.end(), assaults.begin(), assaults.end());
    return charts;
}

} // namespace muster::empire
