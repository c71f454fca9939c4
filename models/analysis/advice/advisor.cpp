// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/advisor.h"

#include "models/game/executor.h"
#include "models/plan/conform.h"
#include "models/plan/lookup.h"

#include <algorithm>
#include <cmath>

namespace muster {

Plan Advisor::completed(Plan plan) const
{
    plan.stock.clear();
    plan.explorer = {};
    plan.opponents = {};
    plan.result.reset();
    complete(plan, *game, *known);
    const std::vector<std::string> used = entriesInUse(plan, *game);
    std::erase_if(plan.catalogue, [&](const Entry& entry) { return std::ranges::count(used, entry.name) == 0; });
    return plan;
}

const Entry* Advisor::findEntry(const Plan& plan, std::string_view name) const
{
    return entryFor(plan, name, *known, game->scopesOf(plan));
}

std::vector<const Entry*> Advisor::entries(const Plan& plan) const
{
    std::vector<const Entry*> all = entriesFor(plan, *known, game->scopesOf(plan));
    std::ranges::stable_partition(all, [&](const Entry* entry) { return plan.findEntry(entry->name) == entry; });
    return all;
}

void Advisor::forEach(std::size_t count, const std::function<void(std::size_t)>& task) const
{
    Executor(stop, threads).forEach(count, [&](std::size_t index, std::size_t /*worker*/) { task(index); });
}

std::vector<Option<ChangeKind>> changeKinds()
{
    return {{ChangeKind::Units, "units", TR("advice", "More units")},
        {ChangeKind::Equipment, "equipment", TR("advice", "Equipment")},
        {ChangeKind::Skills, "skills", TR("advice", "Skills and research"), {"research"}},
        {ChangeKind::Orders, "orders", TR("advice", "Orders and range"), {"tactics"}}};
}

Problems newProblems(const Plan& before, const Problems& known, const Plan& after, Problems found, Side side)
{
    const auto isSame = [&](const Problem& old, const Problem& now) {
        const RowRef was = old.place.ref;
        const RowRef is = now.place.ref;
        if (old.text.source() != now.text.source() || old.place.field != now.place.field
            || old.place.entry != now.place.entry || before.idOf(was) != after.idOf(is)
            || (was.isRow() && before.row(was).type != after.row(is).type))
            return false;
        if (now.severity == Severity::Warning)
            return true;
        // Not every breach says by how much, so what is over a limit may not change in any way that could add to it.
        if (was.isRow())
            return old.text == now.text && after.row(is).fielded() <= before.row(was).fielded()
                && after.row(is).equipment == before.row(was).equipment;
        return old.text == now.text && after.fielded(side) <= before.fielded(side);
    };
    std::erase_if(found, [&](const Problem& now) {
        const bool isEnemys = now.place.ref.group >= 0 && after.sideOf(now.place.ref) != side;
        return now.severity < Severity::Obstacle
            && (isEnemys || std::ranges::any_of(known, [&](const Problem& old) { return isSame(old, now); }));
    });
    return found;
}

double roundedTo(double value, int digits, bool whole)
{
    if (value == 0)
        return 0;
    const double places = digits - 1 - std::floor(std::log10(std::abs(value)));
    // Powers of ten are exact only from 1 up.
    const double scale = std::pow(10, std::abs(places));
    if (places < 0)
        return std::round(value / scale) * scale;
    return whole ? std::round(value) : std::round(value * scale) / scale;
}

} // namespace muster
