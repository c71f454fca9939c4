// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/planets4/game.h"

#include "models/game/views.h"
#include "models/games/planets4/fight/battle.h"
#include "models/games/planets4/plan/review.h"
#include "models/games/planets4/views/views.h"

namespace muster::planets4 {
namespace {

class Planets4Review final : public Review
{
public:
    explicit Planets4Review(const Plan& plan)
        : m_plan(plan)
        , m_setup(readSetup(plan))
    {
    }

    Problems problems() const override { return problemsOf(m_plan, m_setup); }
    std::vector<GroupSummary> summaries() const override { return summariesOf(m_plan, m_setup); }
    std::vector<Assumption> assumptions() const override { return assumptionsOf(m_plan, m_setup); }

private:
    const Plan& m_plan;
    Setup m_setup;
};

class Planets4Views final : public Views
{
public:
    explicit Planets4Views(const Plan& plan)
        : m_plan(plan)
        , m_setup(readSetup(plan))
    {
    }

    std::vector<Chart> charts(const ChartRequest& request) const override { return chartsOf(m_plan, m_setup, request); }
    DamageTable damageTable(const DamageRequest& request) const override
    {
        return planets4::damageTable(m_setup, request);
    }
    Explanation explainCell(int row, int /*measure*/) const override { return explainDamage(m_plan, m_setup, row); }
    Briefing briefing(int page, const ChartRequest& request) const override
    {
        return page == 0 ? modesBriefing(m_plan, m_setup, request) : strengthBriefing(m_setup);
    }
    std::vector<Table> referenceTables() const override { return planets4::referenceTables(m_plan); }

private:
    const Plan& m_plan;
    Setup m_setup;
};

class Planets4 final : public Game
{
public:
    const Schema& schema() const override { return planets4::schema(); }
    Text summaryOf(const Entry& entry) const override { return planets4::summaryOf(entry); }
    std::unique_ptr<Review> review(const Plan& plan) const override { return std::make_unique<Planets4Review>(plan); }
    std::unique_ptr<Views> views(const Plan& plan) const override { return std::make_unique<Planets4Views>(plan); }
    std::unique_ptr<Battle> prepare(const Plan& plan) const override { return prepareBattle(plan); }
};

} // namespace

const Game& game()
{
    static const Planets4 only;
    return only;
}

} // namespace muster::planets4
