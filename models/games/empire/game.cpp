// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/game.h"

#include "models/games/empire/battle.h"
#include "models/games/empire/plan/assumptions.h"
#include "models/games/empire/plan/review.h"
#include "models/games/empire/plan/schema.h"
#include "models/games/empire/plan/summary.h"
#include "models/games/empire/views/briefing.h"
#include "models/games/empire/views/charts.h"
#include "models/games/empire/views/damage_table.h"
#include "models/games/empire/views/map.h"
#include "models/games/empire/views/reference.h"

namespace muster::empire {
namespace {

class EmpireReview final : public Review
{
public:
    explicit EmpireReview(const Plan& plan)
        : m_plan(plan)
        , m_scenario(scenarioOf(plan))
    {
    }

    Problems problems() const override { return problemsOf(m_plan, m_scenario); }
    std::vector<GroupSummary> summaries() const override { return summariesOf(m_plan, m_scenario); }
    std::vector<Assumption> assumptions() const override { return assumptionsOf(m_scenario); }
    std::vector<Table> referenceTables() const override { return gameTables(m_scenario.rules); }
    Deployment deployment() const override { return deploymentOf(m_plan, m_scenario); }

private:
    const Plan& m_plan;
    Scenario m_scenario;
};

class EmpireViews final : public Views
{
public:
    explicit EmpireViews(const Plan& plan)
        : m_plan(plan)
        , m_scenario(scenarioOf(plan))
    {
    }

    std::vector<Chart> charts(const ChartRequest& request) const override
    {
        return chartsOf(m_plan, m_scenario, request);
    }
    Explanation explainPoint(const Chart& chart, int series, double x) const override
    {
        return explainBeamPoint(Subjects(m_plan, m_scenario, {}), chart, series, x);
    }
    DamageTable damageTable(const DamageRequest& request) const override
    {
        return weaponsTable(m_plan, m_scenario, request);
    }
    Explanation explainCell(int row, int /*measure*/) const override { return explainWeapon(m_plan, m_scenario, row); }
    Briefing briefing(int /*page*/, const ChartRequest& /*request*/) const override
    {
        return ordersBriefing(m_plan, m_scenario);
    }

private:
    const Plan& m_plan;
    Scenario m_scenario;
};

class Empire final : public Game
{
public:
    const Schema& schema() const override { return empire::schema(); }
    std::unique_ptr<Review> review(const Plan& plan) const override { return std::make_unique<EmpireReview>(plan); }
    std::unique_ptr<Views> views(const Plan& plan) const override { return std::make_unique<EmpireViews>(plan); }
    std::unique_ptr<Battle> prepare(const Plan& plan) const override { return prepareBattle(plan); }
};

} // namespace

const Game& game()
{
    static const Empire only;
    return only;
}

} // namespace muster::empire
