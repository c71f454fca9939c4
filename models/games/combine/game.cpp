// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/combine/game.h"

#include "models/games/combine/assumptions.h"
#include "models/games/combine/battle.h"
#include "models/games/combine/charts.h"
#include "models/games/combine/damage.h"
#include "models/games/combine/reference.h"
#include "models/games/combine/review.h"
#include "models/games/combine/schema.h"
#include "models/games/combine/summary.h"

namespace muster::combine {
namespace {

class CombineReview final : public Review
{
public:
    explicit CombineReview(const Plan& plan)
        : m_plan(plan)
        , m_forces(readForces(plan, &m_ofReading))
    {
    }

    Problems problems() const override { return problemsOf(m_plan, m_forces, m_ofReading); }
    std::vector<GroupSummary> summaries() const override { return summariesOf(m_plan, m_forces); }
    std::vector<Assumption> assumptions() const override { return assumptionsOf(m_plan, m_forces); }
    std::vector<Table> referenceTables() const override { return gameTables(); }

private:
    const Plan& m_plan;
    Problems m_ofReading;
    Forces m_forces;
};

class CombineViews final : public Views
{
public:
    explicit CombineViews(const Plan& plan)
        : m_plan(plan)
        , m_forces(readForces(plan))
    {
    }

    std::vector<Chart> charts(const ChartRequest& request) const override
    {
        return rangeCharts(m_plan, m_forces, request.overlay);
    }
    DamageTable damageTable(const DamageRequest& request) const override
    {
        return combine::damageTable(m_forces, request);
    }
    Explanation explainCell(int row, int measure) const override { return explainDamage(m_forces, row, measure); }

private:
    const Plan& m_plan;
    Forces m_forces;
};

class Combine final : public Game
{
public:
    const Schema& schema() const override { return combine::schema(); }
    std::unique_ptr<Review> review(const Plan& plan) const override { return std::make_unique<CombineReview>(plan); }
    std::unique_ptr<Views> views(const Plan& plan) const override { return std::make_unique<CombineViews>(plan); }
    std::unique_ptr<Battle> prepare(const Plan& plan) const override { return prepareBattle(plan); }
};

} // namespace

const Game& game()
{
    static const Combine only;
    return only;
}

} // namespace muster::combine
