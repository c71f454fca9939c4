// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/equip/fittings.h"

#include "models/analysis/advice/equip/kits.h"
#include "models/game/lab.h"
#include "models/plan/edits.h"
#include "models/text/cancelling.h"

#include <cmath>
#include <set>
#include <utility>

namespace muster {

namespace {

/// The tables are not all that decides a battle, so a kit with only this share of the strength still gets a try.
constexpr double rivalShare = 0.75;

struct RatedKit
{
    Kit kit;
    double strength = 0;
    double price = 0;
};

/// What a row could be given without taking it from another.
class Spares
{
public:
    Spares(const Advisor& advisor, const Plan& plan, const Means& means)
        : m_means(means)
        , m_inUse(stockInUse(plan, advisor.game->schema(), advisor.side))

    {
    }

    std::int64_t left(const Entry& item) const
    {
        const auto used = m_inUse.find(item.name);
        return m_means.ownership().owned(item).value_or(INT64_MAX) - (used == m_inUse.end() ? 0 : used->second);
    }
    bool has(const Entry& item, std::int64_t count) const { return count <= left(item); }
    bool affords(double price) const { return price <= m_means.budget(); }

private:
    const Means& m_means;
    StockList m_inUse;
};

/// The few strongest, and each that no cheaper one matches.
std::vector<RatedKit> frontOf(std::vector<RatedKit> kits)
{
    constexpr std::size_t strongest = 5;
    std::ranges::stable_sort(kits, {}, [](const RatedKit& each) { return std::pair(-each.strength, each.price); });
    std::vector<RatedKit> front;
    double cheapest = HUGE_VAL;
    for (RatedKit& each : kits) {
        const bool isRival = front.size() < strongest && (front.empty() || each.strength < front.back().strength);
        if (each.price < cheapest || isRival) {
            cheapest = std::min(cheapest, each.price);
            front.push_back(std::move(each));
        }
    }
    return front;
}

std::vector<Row> ratedFittings(const KitTables& tables, std::size_t row, std::int64_t count, const Spares& spares)
{
    const Kit& carried = tables.carried(row);
    const double present = strengthOf(tables.rater(row).rate(carried));
    std::vector<RatedKit> found;
    for (std::size_t place = 0; place < carried.size(); ++place) {
        std::vector<RatedKit> ofPlace;
        Kit kit = carried;
        for (const int item : tables.fitting(row, place)) {
            kit[place] = item;
            const Rating rating = tables.rater(row).rate(kit);
            const double price = (tables.price(item) - tables.price(carried[place])) * static_cast<double>(count);
            // One that changes nothing, as a secondary that never fires, is no rival.
            if (rating.isAllowed && strengthOf(rating) > rivalShare * present && strengthOf(rating) != present
                && spares.has(*tables.items()[item], count) && spares.affords(price))
                ofPlace.push_back({kit, strengthOf(rating), price});
        }
        std::ranges::move(frontOf(std::move(ofPlace)), std::back_inserter(found));
    }

    // The best by gain and the best by gain for the cost take turns.
    std::ranges::stable_sort(found, std::greater(), &RatedKit::strength);
    std::vector<RatedKit> byValue = found;
    std::ranges::stable_sort(byValue, std::greater(),
        [&](const RatedKit& each) { return (each.strength - present) / std::max(1.0, each.price); });
    std::vector<Row> rows;
    for (std::size_t rank = 0; rank < found.size(); ++rank) {
        for (const RatedKit* each : {&found[rank], &byValue[rank]}) {
            if (Row changed = tables.rowWith(row, each->kit); std::ranges::count(rows, changed) == 0)
                rows.push_back(std::move(changed));
        }
    }
    return rows;
}

/// For a game without tables of kits: each item where a player would put it, and in place of each like one.
std::vector<Row> plainFittings(const Advisor& advisor, const Plan& plan, RowRef ref,
    const std::vector<const Entry*>& items, const Spares& spares, std::size_t most)
{
    const Row& original = plan.row(ref);
    const Loadout& loadout = *advisor.game->loadout();
    const KindSpec& kind = advisor.game->schema().kindOf(plan.entry(original.type));
    Equipment carried = plan.equipmentOf(original);
    std::vector<Row> rows;
    for (const Entry* item : items) {
        if (rows.size() >= most || !spares.has(*item, original.count))
            continue;
        std::set<std::string> replaced{item->name};
        for (const SlotSpec& slot : kind.equipmentSlots) {
            const std::vector<std::string>& names = carried[slot.id];
            for (std::size_t place = 0; place < names.size() && !slot.isFixed; ++place) {
                if (plan.entry(names[place]).kind == item->kind && loadout.offers(kind, {&slot, place}, *item)
                    && replaced.insert(names[place]).second)
                    setEquipment(plan, rows.emplace_back(original), slot.id, place, item->name);
            }
        }
        if (Row added = original; loadout.equip(plan, added, *item) && added != original)
            rows.push_back(std::move(added));
    }
    return rows;
}

} // namespace

Fittings promisingFittings(const Advisor& advisor, const Plan& plan, const Means& means, std::size_t most)
{
    if (!advisor.game->loadout())
        return {};
    const std::vector<const Entry*> items = means.equipmentAtHand(plan);
    const KitTables tables(advisor, plan, fieldedRows(plan, advisor.side), items);
    const Spares spares(advisor, plan, means);
    std::vector<std::vector<Refit>> byRow(tables.rows().size());
    advisor.forEach(byRow.size(), [&](std::size_t row) {
        const RowRef ref = tables.rows()[row];
        const std::int64_t count = plan.row(ref).count;
        const Lab* lab = advisor.game->lab();
        if (lab && lab->serves(advisor.game->schema().kindOf(plan.entry(plan.row(ref).type)))) {
            byRow[row] = lab->refits(plan, ref,
                {items, [&](const Entry& item) { return spares.left(item) / count; },
                    means.budget() / static_cast<double>(count)});
        } else if (!lab) {
            for (Row& changed : tables.exist() ? ratedFittings(tables, row, count, spares)
                                               : plainFittings(advisor, plan, ref, items, spares, most))
                byRow[row].push_back({std::move(changed)});
        }
    });

    Fittings fittings;
    for (std::size_t rank = 0; std::ranges::any_of(byRow, [&](const auto& rows) { return rank < rows.size(); });
        ++rank) {
        for (std::size_t row = 0; row < byRow.size(); ++row) {
            if (rank < byRow[row].size() && fittings.best.size() < most)
                fittings.best.push_back(
                    {tables.rows()[row], std::move(byRow[row][rank].row), std::move(byRow[row][rank].change)});
            else if (rank < byRow[row].size())
                ++fittings.leftOut;
        }
    }
    return fittings;
}

std::vector<Row> otherKits(const Advisor& advisor, const Plan& plan, const Means& means, RowRef ref, double unitCost)
{
    if (!advisor.game->loadout())
        return {};
    const KitTables tables(advisor, plan, {ref}, means.equipmentAtHand(plan));
    if (!tables.exist())
        return {};

    const double bare = std::max(1.0, unitCost - tables.price(tables.carried(0)));
    std::vector<Row> rows;
    // Twice as many units are four times as strong, so strength for the cost goes by the square of the cost.
    for (const double power : {2, 0}) {
        const auto worthOf = [&](const Kit& kit) {
            const Rating rating = tables.rater(0).rate(kit);
            return rating.isAllowed ? strengthOf(rating) / std::pow(bare + tables.price(kit), power) : -1;
        };
        Kit best(tables.carried(0).size(), noItem);
        for (Kit before; std::exchange(before, best) != best;) {
            throwIfCancelled(advisor.stop);
            for (std::size_t place = 0; place < best.size(); ++place) {
                Kit kit = best;
                double most = worthOf(best);
                for (const int item : tables.fitting(0, place)) {
                    kit[place] = item;
                    if (const double worth = worthOf(kit);
                        worth > most && means.ownership().owned(*tables.items()[item]) != 0) {
                        most = worth;
                        best = kit;
                    }
                }
            }
        }
        if (Row row = tables.rowWith(0, best); best != tables.carried(0) && std::ranges::count(rows, row) == 0)
            rows.push_back(std::move(row));
    }
    return rows;
}

Text namesOnlyIn(const Equipment& one, const Equipment& other)
{
    std::multiset<std::string> names;
    for (const auto& [slot, items] : one)
        names.insert(items.begin(), items.end());
    for (const auto& [slot, items] : other) {
        for (const std::string& item : items)
            names.extract(item);
    }
    return Text::join({names.begin(), names.end()});
}

} // namespace muster
