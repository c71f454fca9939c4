// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/list.h"

#include "models/games/empire/fight/battle.h"
#include "models/games/empire/fight/sequel.h"
#include "models/games/empire/import/importer.h"
#include "models/games/empire/plan/editing.h"
#include "models/games/empire/plan/review.h"
#include "models/games/empire/plan/schema.h"
#include "models/games/empire/views/views.h"
#include "models/games/empire/views/yard.h"

namespace muster::empire {
namespace {

class EmpireViews final : public ViewsOf<Setup>
{
public:
    using ViewsOf::ViewsOf;

    std::vector<Chart> charts(const ChartRequest& request) const override { return chartsOf(m_plan, m_setup, request); }
    Explanation explainPoint(const Chart& chart, int series, double x) const override
    {
        return explainBeamPoint(Subjects(m_plan, m_setup), chart, series, x);
    }
    DamageTable damageTable(const DamageRequest& request) const override
    {
        return empire::damageTable(m_plan, m_setup, request);
    }
    Explanation explainCell(int row, int /*measure*/) const override { return explainDamage(m_plan, m_setup, row); }
    Briefing briefing(int /*page*/, const ChartRequest& /*request*/) const override
    {
        return ordersBriefing(m_plan, m_setup);
    }

    std::vector<Table> referenceTables() const override { return empire::referenceTables(m_setup.rules); }
};

class EmpireGame final : public Game, private Loadout, private BattleMap, private Explorer
{
public:
    const Schema& schema() const override { return empire::schema(); }
    Text summaryOf(const Entry& entry) const override { return empire::summaryOf(entry); }
    Scopes scopesOf(const Plan& plan) const override { return scopesIn(plan); }
    Value defaultOf(const Plan& plan, const FieldSpec& setting) const override
    {
        return shippedValue(settingsOf(plan)[keys::edition], setting);
    }
    void followSetting(Plan& plan, std::string_view key) const override
    {
        if (key == keys::edition.name())
            followEdition(plan);
    }

    std::unique_ptr<Review> review(const Plan& plan) const override { return reviewOf(plan, readSetup(plan)); }
    std::unique_ptr<Views> viewsOf(const Plan& plan) const override
    {
        return std::make_unique<EmpireViews>(plan, readSetup(plan));
    }
    std::unique_ptr<Battle> battleOf(const Plan& plan) const override { return prepareBattle(plan); }
    void carryForward(const Aftermath& left, Plan& next) const override { empire::carryForward(left, next); }

    const BattleMap* map() const override { return this; }
    const Explorer* explorer() const override { return this; }
    const Loadout* loadout() const override { return this; }
    const Lab* lab() const override { return &shipyard(); }
    const Importer* importer() const override { return &empire::importer(); }

private:
    bool equip(const Plan& plan, Row& row, const Entry& item) const override { return empire::equip(plan, row, item); }
    bool takesPart(const KindSpec& kind) const override { return pilotOf(kind.id).has_value(); }
    std::unique_ptr<Arsenal> arsenal(const Testbed& testbed, std::span<const Entry* const> /*entries*/) const override
    {
        return arsenalOf(testbed);
    }
    std::vector<std::vector<Shot>> volleys(const Plan& plan, std::span<const double> ranges) const override
    {
        return volleysOf(plan, readSetup(plan), ranges);
    }

    Deployment deployment(const Plan& plan) const override { return deploymentOf(plan, readSetup(plan)); }
};

} // namespace
} // namespace muster::empire

const muster::Game& muster::empireGame()
{
    static const empire::EmpireGame only;
    return only;
}
