// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/colony/plan/setup.h"

#include <numeric>
#include <set>

namespace muster::colony {
namespace {

using namespace fleet;

/// Metal, crystal and deuterium unless the plan has none of them, then any others by name.
std::vector<Resource> resourcesOf(const Plan& plan)
{
    std::set<std::string> named;
    const auto collect = [&](const Fields& fields, std::string_view family) {
        for (const Field& amount : fields.at(family).fields())
            named.insert(amount.key);
    };
    for (const Group& group : plan.groups) {
        collect(group.fields, keys::resources);
        for (const Row& row : group.units) {
            collect(row.fields, keys::cost);
            collect(plan.entry(row.type).fields, keys::cost);
        }
    }
    std::vector<Resource> resources = usualResources();
    const std::size_t before = named.size();
    for (const Resource& usual : resources)
        named.erase(usual.key);
    if (before > 0 && named.size() == before)
        resources.clear();
    for (const std::string& key : named)
        resources.push_back({key, key});
    return resources;
}

std::int64_t holdOf(const Plan& plan, const char* name)
{
    const Entry* ship = plan.findEntry(name);
    return ship ? FieldReader(schema().kindOf(*ship).fields, ship->fields)[keys::cargo] : 0;
}

void readRows(const Plan& plan, double arrival, Setup& setup)
{
    std::int64_t common = 10;
    for (const RowRef ref : plan.rows()) {
        const Row& row = plan.row(ref);
        const Entry& type = plan.entry(row.type);
        const KindSpec& kind = schema().kindOf(type);
        const FieldReader stats(kind.fields, row.fields, &type.fields);
        UnitRow& unit = setup.addRow(plan, ref, stats);
        unit.cargo = stats[keys::cargo];
        for (const Research& research : researches()) {
            const std::int64_t base = stats[research.base];
            const int level = levelOf(plan, plan.groups[ref.group], research);
            unit.values[research.stat] = base * (10 + level);
            unit.workings[research.stat]
                = TR("colony", "%1 × %2 for %3 %4").with(base, plain(1 + level / 10.0), research.name, level);
            common = std::gcd(common, unit.values[research.stat]);
        }
        if (FieldReader(kind.rowFields, row.fields)[keys::readyAt] > arrival)
            unit.absence = unit.isShip ? TR("colony", "not home in time") : TR("colony", "not ready in time");
        if (unit.side == Side::Attacker && !unit.isShip)
            unit.absence = TR("colony", "cannot fly, and stays at home");
    }
    // Values are in tenths, which keeps research exact, or in whole points where that does too.
    for (UnitRow& unit : setup.rows) {
        for (std::int64_t& value : unit.values)
            value /= common;
    }
    setup.scale = static_cast<double>(common) / 10;
}

} // namespace

Setup readSetup(const Plan& plan)
{
    const FieldReader settings(schema().settings, plan.settings);
    Setup setup{{.resources = resourcesOf(plan), .planet = planetOf(plan)}};
    setup.fleetsMeet = settings[keys::relations] == Relations::Enemies;
    readRows(plan, settings[keys::arrival], setup);
    setup.reportAbsentAttackers(setup.hasAttackingShip());
    setup.lineUp({});

    setup.plunder = Share(settings[keys::plunderShare]);
    const auto leader = std::ranges::find(plan.groups, Side::Attacker, &Group::side);
    const Value* chosen = leader == plan.groups.end() ? nullptr : leader->fields.find(keys::freighter);
    setup.freighter = chosen ? chosen->word() : usualFreighter;
    setup.freighterHold = holdOf(plan, setup.freighter.c_str());
    setup.recyclerHold = holdOf(plan, recycler);
    const Fields none;
    const FieldReader planet(schema().groupFields, setup.planet < 0 ? none : plan.groups[setup.planet].fields);
    for (const Resource& resource : setup.resources) {
        const double usualDebris = setup.debris.size() < 2 ? settings[keys::debrisShare] : 0;
        setup.stock.push_back(planet[keys::resources.of(resource.key)]);
        setup.debris.emplace_back(settings.find(keys::debrisShares.of(resource.key)).value_or(usualDebris));
        setup.pointsPerThousand.push_back(settings[keys::pointsPerThousand.of(resource.key)]);
    }
    setup.lootOnOffer = setup.plunder.ofRoundedUp(std::reduce(setup.stock.begin(), setup.stock.end()));

    int fleets = 0;
    for (int index = 0; index < std::ssize(plan.groups); ++index) {
        const Group& group = plan.groups[index];
        if (group.side == Side::Defender || group.fielded() == 0)
            continue;
        setup.aboard += FieldReader(schema().groupFields, group.fields)[keys::aboard];
        if (++fleets == 2)
            setup.problems.push_back({Severity::Breach, Place::force({index}),
                TR("colony",
                    "In the game one fleet attacks at a time. Here they fight as one; use Next Wave for two attacks.")});
    }
    return setup;
}

int levelOf(const Plan& plan, const Group& group, const Research& research)
{
    const FieldReader fields(schema().groupFields, group.fields);
    const bool isLate = fields[research.readyAt] > FieldReader(schema().settings, plan.settings)[keys::arrival];
    return std::max(0, fields[research.level] - (isLate ? 1 : 0));
}

} // namespace muster::colony
