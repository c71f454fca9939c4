// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/fleet/plan/schema.h"
#include "models/game/raiding.h"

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

FieldSpecs raidSettings()
{
    constexpr int usualSlots = 10;
    return {FieldSpec::integer(fleetSlotsKey, TR("fleet", "Fleet slots"), 1, mostFleetSlots, usualSlots)
                .optional()
                .explained(TR("fleet", "How many missions you can fly at once.")),
        FieldSpec::flag(countsDebrisKey, TR("fleet", "Count the debris"))
            .optional()
            .explained(TR("fleet", "Targets are ranked as if you harvested every field, at no cost."))};
}

Scaling fleetScaling()
{
    return {{keys::resources, keys::aboard}};
}

Vocabulary fleetWords(Text gettingStarted)
{
    return {TR("fleet", "Fleet"), TR("fleet", "Add Fleet"), TR("fleet", "Fleets"), TR("fleet", "Rounds"),
        TR("fleet", "Worth"), std::move(gettingStarted), {TR("fleet", "Raid")}, TR("fleet", "Hangar"), {},
        TR("fleet", "Targets"), TR("fleet", "Next Wave")};
}

ExplorerSpec fleetExplorer(const FieldSpecs& fleetFields, const std::string& standIn, Text defences)
{
    ExplorerSpec spec{.title = TR("fleet", "Units"),
        .weapon = TR("fleet", "Unit"),
        .mainInput = keys::weapons,
        .filters = {FieldSpec::choice("kind", TR("fleet", "Kind"),
            {{"all", TR("fleet", "Any kind")}, {shipKind, TR("fleet", "Ships")}, {defenceKind, std::move(defences)}})},
        .standIns = {Row{.type = standIn}, Row{.type = standIn}},
        .forCost = TR("fleet", "Worth destroyed for 1,000"),
        .costLot = 1000,
        .leadsWithCost = true};
    addSection(spec.inputs, {}, {*findField(fleetFields, keys::weapons)}, Side::Attacker);
    addSection(spec.inputs, {}, {*findField(fleetFields, keys::shielding), *findField(fleetFields, keys::armour)},
        Side::Defender);
    return spec;
}

} // namespace muster::fleet
