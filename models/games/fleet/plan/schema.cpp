// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/fleet/plan/schema.h"

#include "models/game/estimates.h"
#include "models/plan/local_names.h"

#include <algorithm>

namespace muster::fleet {

std::vector<Resource> usualResources()
{
    return {
        {"metal", TR("fleet", "Metal")}, {"crystal", TR("fleet", "Crystal")}, {"deuterium", TR("fleet", "Deuterium")}};
}

FieldSpecs resourceFields(const std::string& key, double maximum)
{
    FieldSpecs fields;
    for (const Resource& resource : usualResources())
        fields.push_back(FieldSpec::integer(key + "." + resource.key, resource.label, 0, maximum));
    return fields;
}

FieldSpec limitField()
{
    return FieldSpec::integer("limit", TR("fleet", "Most on a planet"), 1, 1e10, {})
        .whenAbsent(TR("fleet", "no limit"));
}

void addCostWeights(FieldSpecs& settings, bool isOpen)
{
    std::vector<Resource> resources = usualResources();
    if (isOpen)
        resources.push_back({"*", TR("fleet", "A resource")});
    FieldSpecs weights;
    for (const Resource& resource : resources)
        weights.push_back(FieldSpec::real("costWeights." + resource.key, resource.label, 0, 1000, 1)
                .explained(TR("fleet",
                    "For the cost of a fleet, in the list and in advice. Loot and profit count every resource alike.")));
    addSection(settings, TR("fleet", "Worth of each resource"), weights);
}

Vocabulary fleetWords(Text gettingStarted)
{
    return {TR("fleet", "Fleet"), TR("fleet", "Add Fleet"), TR("fleet", "Fleets"), TR("fleet", "Rounds"),
        TR("fleet", "Worth"), std::move(gettingStarted)};
}

Squadron squadronOf(const Plan& plan, RowRef ref, const FieldReader& stats, const std::vector<Resource>& resources)
{
    const Row& row = plan.row(ref);
    const Entry& type = plan.entry(row.type);
    return {.ref = ref,
        .label = localLabel(plan, row),
        .name = row.label(),
        .type = row.type,
        .fleet = plan.groups[ref.group].name,
        .side = plan.sideOf(ref),
        .count = row.fielded(),
        .isShip = type.kind == "ship",
        .estimated = !estimatedFields(type, row.fields).empty(),
        .cost = amountsUnder(stats, "cost", resources)};
}

Amounts amountsUnder(const FieldReader& fields, const std::string& key, const std::vector<Resource>& resources)
{
    Amounts amounts;
    for (const Resource& resource : resources)
        amounts.push_back(fields.amount(key + "." + resource.key));
    return amounts;
}

const Group* planetOf(const Plan& plan)
{
    const auto found = std::ranges::find(plan.groups, Side::Defender, &Group::side);
    return found == plan.groups.end() ? nullptr : &*found;
}

} // namespace muster::fleet
