// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/fleet/plan/schema.h"

namespace muster::fleet {

std::vector<Resource> usualResources()
{
    return {
        {"metal", TR("fleet", "Metal")}, {"crystal", TR("fleet", "Crystal")}, {"deuterium", TR("fleet", "Deuterium")}};
}

FieldSpecs resourceFields(const Key<std::int64_t>& family, double maximum)
{
    FieldSpecs fields;
    for (const Resource& resource : usualResources())
        fields.push_back(FieldSpec::integer(family.of(resource.key), resource.label, 0, maximum));
    return fields;
}

FieldSpec limitField()
{
    return FieldSpec::integer(keys::limit, TR("fleet", "Most on a planet"), 1, 1e10, {})
        .whenAbsent(TR("fleet", "no limit"));
}

void addCostWeights(FieldSpecs& settings, bool isOpen)
{
    std::vector<Resource> resources = usualResources();
    if (isOpen)
        resources.push_back({"*", TR("fleet", "A resource")});
    FieldSpecs weights;
    for (const Resource& resource : resources)
        weights.push_back(FieldSpec::real(keys::costWeights.of(resource.key), resource.label, 0, 1000, 1)
                .explained(TR("fleet",
                    "For the cost of a fleet, in the list and in advice. Loot and profit count every resource alike.")));
    addSection(settings, TR("fleet", "Worth of each resource"), weights);
}

Vocabulary fleetWords(Text gettingStarted)
{
    return {TR("fleet", "Fleet"), TR("fleet", "Add Fleet"), TR("fleet", "Fleets"), TR("fleet", "Rounds"),
        TR("fleet", "Worth"), std::move(gettingStarted)};
}

} // namespace muster::fleet
