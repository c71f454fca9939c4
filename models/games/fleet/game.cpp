// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/fleet/game.h"

#include "models/games/fleet/views/charts.h"
#include "models/games/fleet/views/damage.h"
#include "models/presentation/chart.h"

namespace muster::fleet {
namespace {

class FleetViews final : public Views
{
public:
    FleetViews(const FleetGame& game, const Plan& plan)
        : m_game(game)
        , m_plan(plan)
        , m_campaign(game.campaign(plan))
    {
    }

    std::vector<Chart> charts(const ChartRequest& request) const override
    {
        return attritionCharts(*m_campaign, request.seed, request.stop);
    }
    DamageTable damageTable(const DamageRequest& request) const override
    {
        return fleet::damageTable(m_campaign->theatre(), request);
    }
    Explanation explainCell(int row, int measure) const override
    {
        return explainDamage(m_campaign->theatre(), row, measure);
    }

    std::vector<Table> referenceTables() const override
    {
        return m_game.referenceTables(m_plan, m_campaign->theatre());
    }

private:
    const FleetGame& m_game;
    const Plan& m_plan;
    std::unique_ptr<const Campaign> m_campaign;
};

} // namespace

std::unique_ptr<Views> FleetGame::views(const Plan& plan) const
{
    return std::make_unique<FleetViews>(*this, plan);
}

std::unique_ptr<Battle> FleetGame::prepare(const Plan& plan) const
{
    return battleOf(campaign(plan));
}

} // namespace muster::fleet
