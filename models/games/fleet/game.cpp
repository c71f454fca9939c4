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
    Briefing briefing(int /*page*/, const ChartRequest& request) const override
    {
        const Accounts accounts{
            m_battle->layout(), request.averages.figures, request.averages.survivors, request.averages.attackersWin};
        return {.tables = m_game.raidTables(m_plan, accounts),
            .tiles = raidTiles(m_battle->setup(), accounts, m_plan.viewpoint())};
    }

    std::vector<Table> referenceTables() const override { return m_game.referenceTables(m_plan, m_battle->setup()); }

private:
    const FleetGame& m_game;
    const Plan& m_plan;
    std::unique_ptr<const FleetBattle> m_battle;
};

} // namespace

Prospect FleetGame::prospectOf(const Plan& plan) const
{
    const Setup setup = setupOf(plan);
    Prospect prospect{static_cast<double>(setup.lootOnOffer)};
    for (const UnitRow& unit : setup.rows)
        prospect.units.push_back({unit.isShip && unit.absence.empty(), static_cast<double>(unit.cargo),
            static_cast<double>(unit.values[Attack]), static_cast<double>(unit.worth())});
    return prospect;
}

Takings FleetGame::takingsOf(const ResultLayout& layout, std::span<const double> figures, Side side) const
{
    return Accounts{layout, figures}.takings(side);
}

Value FleetGame::defaultOf(const Plan& plan, const FieldSpec& setting) const
{
    const bool denies = objectiveOf(plan, Side::Defender) == Objective::Deny;
    return denies && setting.key == "viewpoint" ? keyOf(Side::Defender) : setting.fallback;
}

void FleetGame::followSetting(Plan& plan, std::string_view key) const
{
    // Only defenders can deny, so whichever of side and objective was chosen last decides the other.
    if (plan.viewpoint() == Side::Defender || objectiveOf(plan, Side::Defender) != Objective::Deny)
        return;
    if (key == objectiveKey.name())
        setObjective(plan, Side::Defender, Objective::Deny);
    else if (key == "viewpoint")
        setObjective(plan, Side::Attacker, Objective::Win);
}

std::unique_ptr<Views> FleetGame::viewsOf(const Plan& plan) const
{
    return std::make_unique<FleetViews>(*this, plan);
}

} // namespace muster::fleet
