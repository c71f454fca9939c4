// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/equip/kits.h"

#include "models/analysis/advice/phrases.h"
#include "models/analysis/explorer/testbed.h"
#include "models/plan/edits.h"

#include <cmath>

namespace muster {

KitTables::KitTables(
    const Advisor& advisor, const Plan& plan, std::vector<RowRef> rows, std::vector<const Entry*> items)
    : m_plan(plan)
    , m_rows(std::move(rows))
    , m_items(std::move(items))
{
    const Schema& schema = advisor.game->schema();
    const Loadout& loadout = *advisor.game->loadout();
    for (const RowRef ref : m_rows) {
        const KindSpec& kind = schema.kindOf(plan.entry(plan.row(ref).type));
        m_kinds.push_back(&kind);
        Equipment equipment = plan.equipmentOf(plan.row(ref));
        Kit& kit = m_carried.emplace_back();
        for (const auto [slot, place] : kind.places()) {
            const std::vector<std::string>& names = equipment[slot->id];
            kit.push_back(noItem);
            if (place >= names.size())
                continue;
            kit.back() = static_cast<int>(std::ranges::find(m_items, names[place], &Entry::name) - m_items.begin());
            if (kit.back() == std::ssize(m_items))
                m_items.push_back(&plan.entry(names[place]));
        }
    }

    for (const KindSpec* kind : m_kinds) {
        const auto [form, isNew] = m_forms.try_emplace(kind, Form{kind->places()});
        for (const SlotPlace place : isNew ? form->second.places : std::vector<SlotPlace>()) {
            std::vector<int>& fitting = form->second.fitting.emplace_back();
            for (int item = 0; item < std::ssize(m_items); ++item) {
                if (loadout.offers(*kind, place, *m_items[item]))
                    fitting.push_back(item);
            }
        }
    }
    for (const Entry* item : m_items) {
        const FieldSpecs& specs = schema.kindOf(*item).fields;
        const auto price = std::ranges::find_if(specs, &FieldSpec::isPrice);
        m_prices.push_back(price == specs.end() ? 0 : FieldReader(specs, item->fields).value(price->key).number());
    }
    m_raters = loadout.raters(plan, m_rows, m_items);
}

double KitTables::price(const Kit& kit) const
{
    double sum = 0;
    for (const int item : kit)
        sum += price(item);
    return sum;
}

bool KitTables::fits(std::size_t row, std::size_t place, int item) const
{
    return item == noItem || std::ranges::binary_search(fitting(row, place), item);
}

Row KitTables::rowWith(std::size_t row, const Kit& kit) const
{
    Equipment held;
    for (std::size_t place = 0; place < kit.size(); ++place)
        held[places(row)[place].slot->id].push_back(kit[place] == noItem ? std::string() : m_items[kit[place]]->name);
    Row changed = m_plan.row(m_rows[row]);
    for (const auto& [slot, names] : held)
        setSlot(m_plan, changed, slot, names);
    return changed;
}

std::vector<RowRef> fieldedRows(const Plan& plan, Side side)
{
    std::vector<RowRef> rows = plan.rows();
    std::erase_if(rows, [&](RowRef ref) { return plan.sideOf(ref) != side || plan.row(ref).fielded() == 0; });
    return rows;
}

std::vector<Promise> promisesOf(
    const Advisor& advisor, Plan plan, RowRef ref, SlotPlace place, std::vector<const Entry*> items)
{
    if (place.slot->grows || place.slot->isFixed || plan.row(ref).fielded() == 0)
        return {};
    if (advisor.game->explorer())
        addStandIns(plan, *advisor.game, *advisor.known);
    const std::size_t offered = items.size();
    const KitTables tables(advisor, plan, {ref}, std::move(items));
    if (!tables.exist())
        return {};

    const std::size_t at = std::ranges::find_if(tables.places(0), [&](SlotPlace each) {
        return each.slot->id == place.slot->id && each.place == place.place;
    }) - tables.places(0).begin();
    Kit kit = tables.carried(0);
    const Rating now = tables.rater(0).rate(kit);
    std::vector<Promise> promises;
    for (std::size_t item = 0; item < offered; ++item) {
        kit[at] = static_cast<int>(item);
        const Rating then = tables.rater(0).rate(kit);
        const double more = then.damage - now.damage;
        const double longer = then.endurance / now.endurance - 1;
        const Text effect = Text::join({std::abs(more) < 0.05
                ? Text()
                : TR("advice", "%1 a round (%2)").with(plain(then.damage, 1), changeText(std::round(more * 10) / 10)),
            std::abs(longer) < 0.005 ? Text()
                : longer > 0         ? TR("advice", "lasts %1 longer").with(percent(longer))
                                     : TR("advice", "lasts %1 less long").with(percent(-longer))});
        // An unarmed unit kills nothing, and still tells one suit from another.
        promises.push_back({tables.items()[item]->name,
            !then.isAllowed      ? TR("advice", "does not go with the rest of this slot")
                : effect.empty() ? TR("advice", "no change here")
                                 : effect,
            then.isAllowed ? (then.damage + 1e-3) * then.endurance : -1});
    }
    std::ranges::stable_sort(promises, std::greater(), &Promise::gain);
    return promises;
}

} // namespace muster
