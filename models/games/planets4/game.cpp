// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/list.h"

#include "models/games/planets4/fight/battle.h"
#include "models/games/planets4/plan/review.h"
#include "models/games/planets4/views/views.h"

namespace muster::planets4 {
namespace {

class Planets4Views final : public ViewsOf<Setup>
{
public:
    using ViewsOf::ViewsOf;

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
};

class Planets4 final : public Game
{
public:
    const Schema& schema() const override { return planets4::schema(); }
    Text summaryOf(const Entry& entry) const override { return planets4::summaryOf(entry); }
    std::unique_ptr<Review> review(const Plan& plan) const override { return reviewOf(plan, readSetup(plan)); }
    std::unique_ptr<Views> viewsOf(const Plan& plan) const override
    {
        return std::make_unique<Planets4Views>(plan, readSetup(plan));
    }
    std::unique_ptr<Battle> battleOf(const Plan& plan) const override { return prepareBattle(plan); }
    std::int64_t workOfDrawnRow() const override { return 700; }
    void carryForward(const Aftermath& left, Plan& next) const override { planets4::carryForward(left, next); }
};

} // namespace
} // namespace muster::planets4

const muster::Game& muster::planets4Game()
{
    static const planets4::Planets4 only;
    return only;
}
