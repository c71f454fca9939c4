// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/list.h"

#include "models/games/battletech/fight/battle.h"
#include "models/games/battletech/import/importer.h"
#include "models/games/battletech/plan/refits.h"
#include "models/games/battletech/plan/review.h"
#include "models/games/battletech/views/lab.h"
#include "models/games/battletech/views/views.h"

namespace muster::battletech {
namespace {

class BattleTechViews final : public ViewsOf<Setup>
{
public:
    using ViewsOf::ViewsOf;

    std::vector<Chart> charts(const ChartRequest& request) const override
    {
        return chartsOf(m_setup, m_plan.viewpoint(), request.stop);
    }
    Explanation explainPoint(const Chart& chart, int series, double x) const override
    {
        return explainChartPoint(m_setup, chart, series, x);
    }
    DamageTable damageTable(const DamageRequest& request) const override
    {
        return battletech::damageTable(m_setup, request);
    }
    Explanation explainCell(int row, int measure) const override { return explainDamage(m_setup, row, measure); }
    Briefing briefing(int /*page*/, const ChartRequest& /*request*/) const override { return sensorBriefing(m_setup); }
    std::vector<Table> referenceTables() const override { return battletech::referenceTables(m_setup.rules); }
};

class BattleTech final : public Game, private Loadout, private BattleMap, private Explorer
{
public:
    const Schema& schema() const override { return battletech::schema(); }
    Text summaryOf(const Entry& entry) const override { return battletech::summaryOf(entry); }
    Problems faultsOf(const Entry& entry) const override { return battletech::faultsOf(entry); }
    Scopes scopesOf(const Plan& plan) const override
    {
        const FieldReader settings(schema().settings, plan.settings);
        return {settings.spec(keys::detection).idOf(settings[keys::detection])};
    }

    void upgrade(Plan& plan) const override { upgradeSettings(plan.settings); }

    std::unique_ptr<Review> review(const Plan& plan) const override { return reviewOf(plan, readSetup(plan)); }
    std::unique_ptr<Views> viewsOf(const Plan& plan) const override
    {
        return std::make_unique<BattleTechViews>(plan, readSetup(plan));
    }
    std::unique_ptr<Battle> battleOf(const Plan& plan) const override { return prepareBattle(plan); }
    std::int64_t workOfDrawnRow() const override { return 69'000; }

    const Importer* importer() const override { return &battletech::importer(); }
    const Explorer* explorer() const override { return this; }
    const Loadout* loadout() const override { return this; }
    const Lab* lab() const override { return &mechLab(); }
    const BattleMap* map() const override { return this; }

private:
    bool equip(const Plan& plan, Row& row, const Entry& item) const override
    {
        mechLab().mount(plan, row, {}, item);
        return true;
    }
    std::vector<const Entry*> onOffer(std::vector<const Entry*> items) const override { return byPromise(items); }

    std::unique_ptr<Arsenal> arsenal(const Testbed& testbed, std::span<const Entry* const> entries) const override
    {
        return arsenalOf(testbed, entries);
    }
    std::vector<std::vector<Shot>> volleys(const Plan& plan, std::span<const double> ranges) const override
    {
        return volleysOf(readSetup(plan), ranges);
    }

    Deployment deployment(const Plan& plan) const override { return deploymentOf(readSetup(plan)); }
};

} // namespace
} // namespace muster::battletech

const muster::Game& muster::battletechGame()
{
    static const battletech::BattleTech only;
    return only;
}
