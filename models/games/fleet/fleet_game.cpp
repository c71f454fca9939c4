// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/fleet/fleet_game.h"

#include "models/core/conform.h"
#include "models/games/fleet/attrition.h"
#include "models/games/fleet/damage.h"

namespace muster::fleet {

Problems FleetGame::check(const Plan& plan) const
{
    Problems problems;
    if (plan.fielded(Side::Attacker) == 0)
        problems.push_back(emptySide(plan, Side::Attacker));
    campaign(plan, problems);
    checkPlanet(plan, schema(), problems);
    return problems;
}

Text FleetGame::summarise(const Entry& entry) const
{
    const FieldSpecs& specs = schema().kindOf(entry).fields;
    std::vector<Text> parts;
    for (const FieldSpec& spec : specs) {
        if (const Value* value = entry.fields.find(spec.key); value && value->number() > 0 && !spec.isHidden)
            parts.push_back(markedIf(entry.isEstimated(spec.key), Text::join({spec.label, spec.show(*value)}, " ")));
    }
    return Text::join(parts);
}

std::vector<GroupSummary> FleetGame::summarise(const Plan& plan) const
{
    std::vector<Text> details;
    for (const Group& group : plan.groups)
        details.push_back(describeFleet(group, plan));
    const std::unique_ptr<const Campaign> fought = campaignOf(plan);
    std::vector<double> weights;
    for (const Resource& resource : fought->theatre().resources) {
        const Value* weight = plan.settings.find("costWeights." + resource.key);
        weights.push_back(weight ? weight->number() : 1);
    }
    return summariseFleets(plan, fought->theatre(), details, weights);
}

std::vector<Chart> FleetGame::charts(const Plan& plan, const ChartRequest& request) const
{
    return attritionCharts(*campaignOf(plan), request.seed, request.stop);
}

DamageTable FleetGame::damageTable(const Plan& plan, const std::stop_token& stop) const
{
    return fleet::damageTable(campaignOf(plan)->theatre(), stop);
}

Explanation FleetGame::explain(const Plan& plan, int row, int measure) const
{
    return explainDamage(campaignOf(plan)->theatre(), row, measure);
}

std::unique_ptr<Battle> FleetGame::prepare(const Plan& plan) const
{
    return battleOf(campaignOf(plan));
}

std::unique_ptr<const Campaign> FleetGame::campaignOf(const Plan& plan) const
{
    Problems unheard;
    return campaign(plan, unheard);
}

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

FieldSpec limitField()
{
    return FieldSpec::integer("limit", TR("fleet", "Most on a planet"), 1, 1e10, {})
        .whenAbsent(TR("fleet", "no limit"));
}

Vocabulary fleetWords(Text gettingStarted)
{
    return {TR("fleet", "Fleet"), TR("fleet", "Add Fleet"), TR("fleet", "Fleets"), TR("fleet", "Rounds"),
        TR("fleet", "Worth"), std::move(gettingStarted), TR("fleet", "Next Wave")};
}

Squadron squadronOf(const Plan& plan, RowRef ref, const FieldReader& stats, const std::vector<Resource>& resources)
{
    const Row& row = plan.row(ref);
    const Entry& type = plan.entry(row.type);
    return {.ref = ref,
        .label = row.label(),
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
            problems.push_back({Severity::Warning, Place::force(ref, "count"),
                TR("fleet", "A planet can have at most %1. Lower the count.").with(stats.amount("limit"))});
    }
    for (int index = 0; index < std::ssize(plan.groups); ++index) {
        const Group& group = plan.groups[index];
        const Value* stock = group.fields.find("resources");
        if (group.side == Side::Defender && &group != planetOf(plan) && stock
            && std::ranges::any_of(stock->fields(), [](const Field& field) { return field.value.number() > 0; }))
            problems.push_back({Severity::Warning, Place::force({index}, "resources.metal"),
                TR("fleet",
                    "Only the first defender owns the planet, so these resources are not looted. Move them there.")});
    }
}

const Group* planetOf(const Plan& plan)
{
    const auto found = std::ranges::find(plan.groups, Side::Defender, &Group::side);
    return found == plan.groups.end() ? nullptr : &*found;
}

} // namespace muster::fleet
