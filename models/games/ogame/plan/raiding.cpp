// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/plan/raiding.h"

#include "models/games/ogame/plan/schema.h"
#include "models/games/ogame/plan/setup.h"

namespace muster::ogame {

std::optional<int> attacksLeft(const Plan& plan)
{
    const FieldReader planet = fieldsOfFleet(plan, fleet::planetOf(plan));
    const int limit = settingsOf(plan)[keys::bashLimit];
    return limit == 0 || planet[keys::inactive] ? std::nullopt
                                                : std::optional(std::max(0, limit - planet[keys::attacksToday]));
}

Prospect withScouting(Prospect prospect, const Plan& plan)
{
    const FieldReader planet = fieldsOfFleet(plan, fleet::planetOf(plan));
    prospect.attacksLeft = attacksLeft(plan);
    for (const ScanPart part : planet[keys::unknown]) {
        prospect.unseen = planet.shown(keys::unknown);
        prospect.mayBeStronger = prospect.mayBeStronger || part == ScanPart::Fleet || part == ScanPart::Defence;
    }
    return prospect;
}

Scan scanOf(const Group& group)
{
    const FieldReader fields(schema().groupFields, group.fields);
    const std::optional<Coordinates> at = Coordinates::read(fields[keys::coordinates]);
    return {at ? std::to_string(at->galaxy) + ":" + std::to_string(at->system) + ":" + std::to_string(at->position)
                + (fields[keys::atMoon] ? " moon" : "")
               : std::string(),
        fields[keys::scanned]};
}

std::vector<Base> planetsOf(const Group& group)
{
    std::vector<Base> bases;
    for (const Value& planet : group.fields.at(keys::planets).list()) {
        const std::string& place = planet.at(keys::coordinates).word();
        bases.push_back({Text::join({planet.at("name").word(), place}, " "), fieldsOf({{keys::coordinates, place}})});
    }
    return bases;
}

void carryPlanetsOver(const Group& earlier, Group& imported)
{
    Value::List planets = earlier.fields.at(keys::planets).list();
    for (const Group* group : {&earlier, static_cast<const Group*>(&imported)}) {
        const Value& place = group->fields.at(keys::coordinates);
        if (!place.isNull() && std::ranges::count(planets, place, [](const Value& planet) {
                return planet.at(keys::coordinates);
            }) == 0)
            planets.emplace_back(fieldsOf({{keys::coordinates, place}}));
    }
    if (planets.size() > 1 || earlier.fields.find(keys::planets))
        imported.fields.set(keys::planets, planets);
}

} // namespace muster::ogame
