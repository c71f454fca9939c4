// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/list.h"

#include "models/games/combine/fight/battle.h"
#include "models/games/combine/fight/sequel.h"
#include "models/games/combine/import/importer.h"
#include "models/games/combine/plan/editing.h"
#include "models/games/combine/plan/kit_rater.h"
#include "models/games/combine/plan/review.h"
#include "models/games/combine/views/views.h"

namespace muster::combine {
namespace {

class CombineViews final : public ViewsOf<Setup>
{
public:
    using ViewsOf::ViewsOf;

    std::vector<Chart> charts(const ChartRequest& /*request*/) const override
    {
        return chartsOf(m_setup, m_plan.viewpoint());
    }
    DamageTable damageTable(const DamageRequest& request) const override
    {
        return combine::damageTable(m_setup, request);
    }
    Explanation explainCell(int row, int measure) const override { return explainDamage(m_setup, row, measure); }
    std::vector<Table> referenceTables() const override { return combine::referenceTables(); }
};

class Combine final : public Game, private Loadout, private Explorer
{
public:
    const Schema& schema() const override { return combine::schema(); }
    Text summaryOf(const Entry& entry) const override { return combine::summaryOf(entry); }
    Problems faultsOf(const Entry& entry) const override { return combine::faultsOf(entry); }
    std::vector<std::string> impliedEntries(const Plan& plan) const override { return combine::impliedEntries(plan); }
    void followSetting(Plan& plan, std::string_view key) const override { combine::followSetting(plan, key); }

    std::unique_ptr<Review> review(const Plan& plan) const override { return reviewOf(plan, readSetup(plan)); }
    std::unique_ptr<Views> viewsOf(const Plan& plan) const override
    {
        return std::make_unique<CombineViews>(plan, readSetup(plan));
    }
    std::unique_ptr<Battle> battleOf(const Plan& plan) const override { return prepareBattle(plan); }
    std::int64_t workOfDrawnRow() const override { return 900; }
    const Importer* importer() const override { return &combine::importer(); }
    const Explorer* explorer() const override { return this; }
    const Loadout* loadout() const override { return this; }
    void carryForward(const Aftermath& left, Plan& next) const override { combine::carryForward(left, next); }

private:
    bool equip(const Plan& plan, Row& row, const Entry& item) const override { return combine::equip(plan, row, item); }
    bool suits(const KindSpec& carrier, const SlotSpec& slot, std::size_t place, const Entry& item) const override
    {
        return combine::suits(carrier, slot, place, item);
    }
    std::vector<const Entry*> onOffer(std::vector<const Entry*> items) const override
    {
        std::erase_if(items, [](const Entry* item) { return categoryOf(*item) == Category::Generic; });
        return items;
    }
    std::vector<std::unique_ptr<KitRater>> raters(
        const Plan& plan, std::span<const RowRef> rows, std::span<const Entry* const> items) const override
    {
        return kitRaters(plan, rows, items);
    }

    std::unique_ptr<Arsenal> arsenal(const Testbed& testbed, std::span<const Entry* const> entries) const override
    {
        return arsenalOf(testbed, entries);
    }
    std::vector<std::vector<Shot>> volleys(const Plan& plan, std::span<const double> ranges) const override
    {
        return volleysOf(readSetup(plan), ranges);
    }
};

} // namespace
} // namespace muster::combine

const muster::Game& muster::combineGame()
{
    static const combine::Combine only;
    return only;
}
