// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/fleet/plan/review.h"

#include "models/game/estimates.h"

namespace muster::fleet {

Text summaryOf(const Schema& schema, const Entry& entry)
{
    const FieldSpecs& specs = schema.kindOf(entry).fields;
    std::vector<Text> parts;
    for (const FieldSpec& spec : specs) {
        if (const Value* value = entry.fields.find(spec.key); value && value->number() > 0 && !spec.isHidden)
            parts.push_back(Text::join({spec.label, spec.show(*value)}, " "));
    }
    return markedOnce(entry, schema, Text::join(parts));
}

std::vector<GroupSummary> summariesOf(
    const Plan& plan, const Setup& setup, const std::function<Text(const Group&)>& describe)
{
    std::vector<double> costWeights;
    for (const Resource& resource : setup.resources) {
        const Value* weight = plan.settings.find(keys::costWeights.of(resource.key));
        costWeights.push_back(weight ? weight->number() : 1);
    }
    std::vector<GroupSummary> summaries;
    for (const Group& group : plan.groups)
        summaries.push_back({describe(group)});
    for (const UnitRow& unit : setup.rows) {
        const auto value = [&](Stat stat) { return plain(static_cast<double>(unit.values[stat]) * setup.scale); };
        const Text figures
            = Text::join({TR("fleet", "attack %1, shield %2, hull %3").with(value(Attack), value(Shield), value(Hull)),
                             unit.bonuses},
                " · ");
        double cost = 0;
        for (std::size_t resource = 0; resource < unit.cost.size(); ++resource)
            cost += static_cast<double>(unit.cost[resource]) * costWeights[resource];
        summaries[unit.ref.group].rows.push_back({unit.absence.empty() ? figures : unit.absence,
            static_cast<double>(unit.count) * cost, unit.estimated, {}, {}, unit.absence.empty() || unit.isExcused});
    }
    return summaries;
}

} // namespace muster::fleet
