// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/solver/force.h"

#include "models/analysis/advice/solver/refit.h"
#include "models/plan/edits.h"
#include "models/plan/local_names.h"

#include <utility>

namespace muster {

std::vector<Row> Force::rows() const
{
    std::vector<Row> all;
    for (const Detachment& detachment : detachments)
        all.insert(all.end(), detachment.rows.begin(), detachment.rows.end());
    return all;
}

const Estimate& Force::figureFor(Goal goal) const
{
    if (goal == Goal::Profit)
        return profit.value();
    return goal == Goal::ProfitWithDebris ? profitWithDebris.value() : losses;
}

Force forceOf(const Search& search, const Mix& mix, const Plan& plan)
{
    const Advisor& advisor = search.advisor();
    const bool hasAllies = std::ranges::count(plan.groups, advisor.side, &Group::side) > 1;
    Force force{search.pool().detachmentsOf(mix), search.pool().cost(mix)};
    std::vector<Text> groups;
    for (auto& [group, rows] : force.detachments) {
        std::vector<Text> parts;
        for (std::size_t index = 0; Row & row : rows) {
            const Row& bought = plan.groups[group].units[index++];
            const Text units = TR("advice", "%1 × %2").with(row.count, localLabel(plan, row));
            const Text purchases = purchasesOf(plan, *advisor.game, row, bought);
            parts.push_back(purchases.empty() ? units : TR("advice", "%1 (with %2)").with(units, purchases));
            row.fields = bought.fields;
            row.equipment = bought.equipment;
        }
        const Text listed = parts.empty() ? TR("advice", "no units") : Text::join(parts);
        groups.push_back(Text::join({hasAllies ? plan.groups[group].name : std::string(), listed}, ": "));
    }
    force.description = groups.empty() ? TR("advice", "no units") : Text::join(groups, "; ");
    return force;
}

void takeFigures(Force& force, const Search& search, const Variant& variant)
{
    const int side = indexOf(search.advisor().side);
    force.win = variant.winChance(search.advisor().side);
    force.runs = variant.runs();
    force.isExact = variant.isExact();
    force.losses = variant.mean(search.losses());
    if (variant.countsProfit()) {
        force.profit = variant.mean([side](const TrialSummary& summary) { return summary.profit[side]; });
        force.profitWithDebris
            = variant.mean([side](const TrialSummary& summary) { return summary.profitWithDebris[side]; });
        // A lost battle leaves all the loot, however large the holds.
        force.lootLeft
            = variant.mean([side](const TrialSummary& summary) { return summary.wins[side] ? summary.lootLeft : 0; })
                  .mean;
    }
    for (const Problem& problem : search.pool().problemsOf(variant.plan()))
        force.warnings.push_back(problem.text);
}

void applyForce(Plan& plan, Side side, const Force& force, bool keepsRows)
{
    if (firstGroupOf(plan, side) < 0)
        addGroup(plan, {.name = keyOf(side), .side = side});
    for (const auto& [group, rows] : force.detachments) {
        for (Row& row : std::exchange(plan.groups[group].units, rows)) {
            const bool isPlain = row == Row{.id = row.id, .type = row.type, .count = row.count};
            if (keepsRows && !isPlain && std::ranges::count(rows, row.id, &Row::id) == 0) {
                row.benched = true;
                plan.groups[group].units.push_back(std::move(row));
            }
        }
    }
}

} // namespace muster
