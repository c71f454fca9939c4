// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/views/views.h"

#include "models/games/empire/views/matchups.h"

namespace muster::empire {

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
    const std::vector<Chart> assaults = assaultCharts(subjects, request);
    charts.insert(isForPlanet ? charts.begin() : charts.end(), assaults.begin(), assaults.end());
    return charts;
}

} // namespace muster::empire
