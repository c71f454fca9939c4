// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/game.h"

#include "models/games/battletech/fight/battle.h"
#include "models/games/battletech/fight/map.h"
#include "models/games/battletech/review/assumptions.h"
#include "models/games/battletech/review/loadout.h"
#include "models/games/battletech/review/review.h"
#include "models/games/battletech/review/summary.h"
#include "models/games/battletech/study/charts.h"
#include "models/games/battletech/study/damage.h"
#include "models/games/battletech/study/sensor_tables.h"

namespace muster::battletech {
namespace {

class BattleTech final : public Game
{
public:
    const Schema& schema() const override { return battletech::schema(); }
    Scopes scopesOf(const Plan& plan) const override
    {
        return {FieldReader(schema().settings, plan.settings).word("detection")};
    }
    Problems checkEntry(const Entry& entry) const override { return reviewEntry(entry); }
    Problems check(const Plan& plan) const override { return review(plan); }

    bool equip(const Plan& plan, Row& row, const Entry& item) const override
    {
        mount(plan, row, item);
        return true;
    }

    Text summarise(const Entry& entry) const override { return summariseEntry(entry); }
    std::vector<GroupSummary> summarise(const Plan& plan) const override { return summariseLances(plan); }
    std::vector<Assumption> assumptions(const Plan& plan) const override { return assumptionsOf(plan); }
    std::vector<Table> referenceTables(const Plan& plan) const override { return sensorTables(plan); }
    Deployment deployment(const Plan& plan) const override { return deploymentOf(plan); }

    std::vector<Chart> charts(const Plan& plan, const ChartRequest& request) const override
    {
        return rangeCharts(plan, request.stop);
    }
    Briefing briefing(const Plan& plan, int /*page*/, const ChartRequest& /*request*/) const override
    {
        return sensorBriefing(plan);
    }
    DamageTable damageTable(const Plan& plan, const std::stop_token& stop) const override
    {
        return battletech::damageTable(plan, stop);
    }
    Explanation explain(const Plan& plan, int row, int measure) const override
    {
        return explainDamage(plan, row, measure);
    }
    Explanation explainPoint(const Plan& plan, const Chart& chart, int series, double x) const override
    {
        return explainChartPoint(plan, chart, series, x);
    }
    std::unique_ptr<Battle> prepare(const Plan& plan) const override { return prepareBattle(plan); }
};

} // namespace

const Game& game()
{
    static const BattleTech battleTech;
    return battleTech;
}

} // namespace muster::battletech
