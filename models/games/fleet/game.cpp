// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/fleet/game.h"

namespace muster::fleet {
namespace {

class FleetViews final : public Views
{
public:
    FleetViews(const FleetGame& game, const Plan& plan)
        : m_game(game)
        , m_plan(plan)
        , m_battle(game.battle(plan))
    {
    }

    std::vector<Chart> charts(const ChartRequest& request) const override
    {
        return chartsOf(m_battle->setup(), request);
    }
    DamageTable damageTable(const DamageRequest& request) const override
    {
        return fleet::damageTable(m_battle->setup(), request);
    }
    Explanation explainCell(int row, int measure) const override
    {
        return explainDamage(m_battle->setup(), row, measure);
    }
    std::vector<Table> referenceTables() const override { return m_game.referenceTables(m_plan, m_battle->setup()); }

private:
    const FleetGame& m_game;
    const Plan& m_plan;
    std::unique_ptr<const FleetBattle> m_battle;
};

} // namespace

std::unique_ptr<Views> FleetGame::views(const Plan& plan) const
{
    return std::make_unique<FleetViews>(*this, plan);
}

} // namespace muster::fleet
