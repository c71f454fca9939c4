// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/import/fights.h"

#include "models/game/explorer.h"
#include "models/plan/edits.h"
#include "models/text/failure.h"

namespace muster {
namespace {

bool mayHave(const Row& planned, std::int64_t count)
{
    const auto real = static_cast<double>(count);
    return planned.hasUnknownCount() ? planned.countSpan->from <= real && real <= planned.countSpan->to
                                     : planned.count == count;
}

/// For each of the report's rows, the plan's. Nothing unless they are the same forces, group for group.
std::optional<std::map<RowRef, RowRef>> pairRows(const Plan& told, const Plan& plan, const Game& game)
{
    // No report lists what only stands by, such as missiles in their silo.
    const auto fights = [&](const Plan& whose, RowRef ref) {
        const Row& row = whose.row(ref);
        return row.fielded() > 0
            && (!game.explorer() || game.explorer()->takesPart(game.schema().kindOf(whose.entry(row.type))));
    };
    std::vector<RowRef> free = plan.rows();
    std::erase_if(free, [&](RowRef ref) { return !fights(plan, ref); });
    std::map<RowRef, RowRef> pairs;
    std::map<int, int> groups;
    for (const RowRef ref : told.rows()) {
        const auto same = std::ranges::find_if(free, [&](RowRef own) {
            return plan.sideOf(own) == told.sideOf(ref) && plan.row(own).type == told.row(ref).type
                && mayHave(plan.row(own), told.row(ref).count)
                && (!groups.contains(ref.group) || groups.at(ref.group) == own.group);
        });
        if (same == free.end())
            return std::nullopt;
        groups[ref.group] = same->group;
        pairs[ref] = *same;
        free.erase(same);
    }
    if (!std::ranges::all_of(free, [&](RowRef ref) { return mayHave(plan.row(ref), 0); }))
        return std::nullopt;
    return pairs;
}

/// What the report states outright takes the place of what was unknown.
void reveal(Group& planned, const Group& told)
{
    const auto isRevealed = [&](const Field& field) { return planned.fields.at(field.key).isSpan(); };
    if (std::ranges::none_of(told.fields, isRevealed))
        return;
    for (const auto& [key, value] : told.fields) {
        if (!value.isFields())
            planned.fields.set(key, value);
    }
}

} // namespace

bool isOfPlan(const Import& fight, const Plan& plan, const Game& game)
{
    return fight.plan.groups.empty() || pairRows(fight.plan, plan, game);
}

void takeFight(Plan& plan, const Game& game, const Import& fight)
{
    const Plan& told = fight.plan;
    if (told.groups.empty() && plan.fielded(Side::Attacker) == 0)
        throw BadInput(TR("import",
            "This combat report lacks its units. Open the plan of that battle first, or give the report's markup or the API's answer."));
    const bool hasResult = told.result != Aftermath();
    plan.result = hasResult ? told.result : std::nullopt;
    if (told.groups.empty())
        return;
    const std::optional<std::map<RowRef, RowRef>> pairs = pairRows(told, plan, game);
    if (!pairs) {
        plan.groups = told.groups;
        plan.faced.clear();
        for (const Field& setting : told.settings)
            changeSetting(plan, game, setting.key, setting.value);
        return;
    }
    for (const RowRef ref : plan.rows()) {
        if (plan.row(ref).hasUnknownCount())
            plan.row(ref).setCount(0);
    }
    if (hasResult)
        plan.result->rows.clear();
    for (const auto& [theirs, own] : *pairs) {
        plan.row(own).setCount(told.row(theirs).count);
        if (hasResult)
            plan.result->rows[plan.row(own).id] = told.result->rows.at(told.row(theirs).id);
        reveal(plan.groups[own.group], told.groups[theirs.group]);
    }
}

} // namespace muster
