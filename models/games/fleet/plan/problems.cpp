// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/fleet/plan/review.h"

#include "models/games/fleet/plan/schema.h"

#include <algorithm>
#include <map>

namespace muster::fleet {
namespace {

void checkPlanet(const Plan& plan, const Schema& schema, Problems& problems)
{
    std::map<std::string, std::int64_t> totals;
    for (const RowRef ref : plan.rows()) {
        const Row& row = plan.row(ref);
        const Entry& type = plan.entry(row.type);
        const FieldSpecs& specs = schema.kindOf(type).fields;
        if (plan.sideOf(ref) == Side::Attacker || !findField(specs, "limit"))
            continue;
        const FieldReader stats(specs, row.fields, &type.fields);
        totals[row.type] += row.fielded();
        if (totals[row.type] > stats.amount("limit") && stats.has("limit"))
            problems.push_back({Severity::Breach, Place::force(ref, "count"),
                TR("fleet", "A planet can have at most %1. Lower the count.").with(stats.amount("limit"))});
    }
    for (int index = 0; index < std::ssize(plan.groups); ++index) {
        const Group& group = plan.groups[index];
        const Fields& stock = group.fields.at("resources").fields();
        if (group.side == Side::Defender && &group != planetOf(plan)
            && std::ranges::any_of(stock, [](const Field& field) { return field.value.number() > 0; }))
            problems.push_back({Severity::Warning, Place::force({index}, "resources.metal"),
                TR("fleet",
                    "Only the first defender owns the planet, so these resources are not looted. Move them there.")});
    }
}

} // namespace

Problems problemsOf(const Plan& plan, const Schema& schema, Problems ofReading)
{
    Problems problems = std::move(ofReading);
    if (plan.fielded(Side::Attacker) == 0)
        problems.insert(problems.begin(), emptySide(plan, Side::Attacker));
    checkPlanet(plan, schema, problems);
    return problems;
}

Text summariseUnit(const Schema& schema, const Entry& entry)
{
    const FieldSpecs& specs = schema.kindOf(entry).fields;
    std::vector<Text> parts;
    for (const FieldSpec& spec : specs) {
        if (const Value* value = entry.fields.find(spec.key); value && value->number() > 0 && !spec.isHidden)
            parts.push_back(markedIf(entry.isEstimated(spec.key), Text::join({spec.label, spec.show(*value)}, " ")));
    }
    return Text::join(parts);
}

std::vector<GroupSummary> summariesOf(
    const Plan& plan, const Theatre& theatre, const std::function<Text(const Group&)>& describe)
{
    std::vector<double> costWeights;
    for (const Resource& resource : theatre.resources) {
        const Value* weight = plan.settings.find("costWeights." + resource.key);
        costWeights.push_back(weight ? weight->number() : 1);
    }
    std::vector<GroupSummary> summaries;
    for (const Group& group : plan.groups)
        summaries.push_back({describe(group)});
    for (const Squadron& squadron : theatre.squadrons) {
        const auto value = [&](int index) { return plain(static_cast<double>(squadron.values[index]) * theatre.unit); };
        const Text figures = Text::join(
            {TR("fleet", "attack %1, shield %2, hull %3").with(value(0), value(1), value(2)), squadron.bonuses}, " · ");
        double cost = 0;
        for (std::size_t resource = 0; resource < squadron.cost.size(); ++resource)
            cost += static_cast<double>(squadron.cost[resource]) * costWeights[resource];
        summaries[squadron.ref.group].rows.push_back({squadron.absence.empty() ? figures : squadron.absence,
            static_cast<double>(squadron.count) * cost, squadron.estimated});
    }
    return summaries;
}

} // namespace muster::fleet
