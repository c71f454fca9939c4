// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/game.h"

#include "models/games/empire/battle.h"
#include "models/games/empire/plan/review.h"
#include "models/games/empire/plan/schema.h"
#include "models/games/empire/plan/settings.h"
#include "models/games/empire/plan/summary.h"
#include "models/games/empire/views/briefing.h"
#include "models/games/empire/views/charts.h"
#include "models/games/empire/views/damage_table.h"
#include "models/games/empire/views/map.h"

namespace muster::empire {
namespace {

class Empire final : public Game
{
public:
    const Schema& schema() const override { return empire::schema(); }
    Scopes scopesOf(const Plan& plan) const override { return scopesIn(plan); }
    Value defaultOf(const Plan& plan, const FieldSpec& setting) const override
    {
        return shippedValue(editionIn(plan), setting);
    }
    Problems check(const Plan& plan) const override { return problemsOf(plan); }

    void followSetting(Plan& plan, std::string_view key) const override
    {
        if (key == "edition")
            followEdition(plan);
    }

    bool equip(const Plan& plan, Row& row, const Entry& item) const override
    {
        const Entry& type = plan.entry(row.type);
        if (item.kind != "upgrade" || type.kind != "ship")
            return false;
        const Upgrade upgrade = upgradeOf(item);
        Value::List fitted = FieldReader(fieldsOfKind(type.kind), row.fields, &type.fields).value("upgrades").list();
        if ((classOf(type, row.fields).loadout & bitOf(upgrade)) == 0
            || std::ranges::count(fitted, Value(keyOf(upgrade))) > 0)
            return false;
        fitted.emplace_back(keyOf(upgrade));
        row.fields.set("upgrades", std::move(fitted));
        return true;
    }

    Text summarise(const Entry& entry) const override { return summaryOf(entry); }
    std::vector<GroupSummary> summarise(const Plan& plan) const override { return summariesOf(plan); }
    std::vector<Assumption> assumptions(const Plan& plan) const override { return assumptionsOf(plan); }
    std::vector<Table> referenceTables(const Plan& plan) const override { return gameTables(plan); }
    Deployment deployment(const Plan& plan) const override { return deploymentOf(plan); }

    std::vector<Chart> charts(const Plan& plan, const ChartRequest& request) const override
    {
        const Subjects subjects(plan, request.overlay);
        const bool isForPlanet = std::ranges::any_of(subjects.scenario.planets, &PlanetPlan::isStake);
        std::vector<Chart> charts = beamCharts(subjects);
        if (subjects.scenario.leadOf(Side::Attacker) && subjects.scenario.leadOf(Side::Defender))
            std::ranges::move(ordnanceCharts(subjects), std::back_inserter(charts));
        const std::vector<Chart> assaults = assaultCharts(subjects, request);
        charts.insert(isForPlanet ? charts.begin() : charts.end(), assaults.begin(), assaults.end());
        return charts;
    }

    Briefing briefing(const Plan& plan, int /*page*/, const ChartRequest& /*request*/) const override
    {
        return ordersBriefing(plan);
    }
    DamageTable damageTable(const Plan& plan, const std::stop_token& /*stop*/) const override
    {
        return weaponsTable(plan);
    }
    Explanation explain(const Plan& plan, int row, int /*measure*/) const override { return explainWeapon(plan, row); }

    Explanation explainPoint(const Plan& plan, const Chart& chart, int series, double x) const override
    {
        return explainBeamPoint(plan, chart, series, x);
    }

    std::unique_ptr<Battle> prepare(const Plan& plan) const override { return spaceBattle(plan); }
};

} // namespace

const Game& game()
{
    static const Empire empire;
    return empire;
}

} // namespace muster::empire
