// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/colony/plan/schema.h"

#include "models/games/fleet/plan/schema.h"
#include "models/games/fleet/plan/review.h"

namespace muster::colony {
namespace {

/// The game's resources are not published, so a plan may name its own.
FieldSpecs openResourceFields(const std::string& key, double maximum)
{
    FieldSpecs fields = fleet::resourceFields(key, maximum);
    fields.push_back(FieldSpec::integer(key + ".*", TR("colony", "An amount"), 0, maximum));
    return fields;
}

FieldSpec timeField(std::string key, Text label, Text help)
{
    return FieldSpec::duration(std::move(key), std::move(label))
        .whenAbsent(TR("colony", "already"))
        .explained(std::move(help));
}

KindSpec unitKind(const std::string& id, Text label, Text plural)
{
    KindSpec kind{id, std::move(label), std::move(plural), id};
    addSection(kind.fields, TR("colony", "Before research"),
        {FieldSpec::integer("attack", TR("colony", "Attack"), 0, 1e9),
            FieldSpec::integer("shield", TR("colony", "Shield"), 0, 1e9),
            FieldSpec::integer("hull", TR("colony", "Hull"), 1, 1e9, 1),
            FieldSpec::integer("cargo", TR("colony", "Cargo"), 0, 1e12).hidden(id != "ship"),
            fleet::limitField().hidden(id == "ship")});
    addSection(kind.fields, TR("colony", "Cost"), openResourceFields("cost", 1e12));
    addSection(kind.rowFields, TR("colony", "Timing"),
        {timeField("readyAt", id == "ship" ? TR("colony", "Home in") : TR("colony", "Ready in"),
            TR("colony", "From now, such as 1:30 or 45m. It counts only if this is no later than the arrival."))});
    return kind;
}

FieldSpecs fleetFields()
{
    FieldSpecs levels;
    FieldSpecs times;
    for (int index = 0; index < std::ssize(researchKeys); ++index) {
        const std::string key = researchKeys[index];
        const std::array helps{TR("colony", "Each level adds 10 % to attack."),
            TR("colony", "Each level adds 10 % to shields."), TR("colony", "Each level adds 10 % to hulls.")};
        levels.push_back(
            FieldSpec::integer("research." + key, researchName(index), 0, 1000).explained(helps[index]).lever());
        times.push_back(timeField("researchReadyAt." + key, researchName(index),
            TR("colony", "When the level above is finished. If that is after the arrival, one level less counts.")));
    }
    FieldSpecs fields;
    addSection(fields, TR("colony", "Research"), levels);
    addSection(fields, TR("colony", "In store"), openResourceFields("resources", 1e15), Side::Defender);
    addSection(fields, TR("colony", "Cargo"),
        {FieldSpec::integer("aboard", TR("colony", "Goods aboard"), 0, 1e15)
                .explained(TR("colony", "They take up room that loot could have."))},
        Side::Attacker);
    addSection(fields, TR("colony", "Last level ready in"), times);
    return fields;
}

FieldSpecs battleSettings()
{
    FieldSpecs settings = commonSettings();
    const FieldSpec arrival
        = FieldSpec::duration("arrival", TR("colony", "Arrival in"))
              .explained(TR("colony", "From now, such as 1:30 or 45m. Only what is ready or home by then counts."))
              .defaultingTo(0)
              .headline();
    addSection(settings, TR("colony", "Battle"),
        {arrival,
            FieldSpec::choice("relations", TR("colony", "The players"),
                {{"enemies", TR("colony", "May fight")}, {"allies", TR("colony", "Have become allies")},
                    {"newcomer", TR("colony", "One is a protected newcomer")}}),
            FieldSpec::share("plunderShare", TR("colony", "Loot share"), 0.5),
            FieldSpec::share("debrisShare", TR("colony", "Debris share"), 0.3)
                .explained(
                    TR("colony", "Of the first two resources in wrecked ships. The game's figure is not published."))});
    FieldSpecs shares;
    FieldSpecs points;
    std::vector<fleet::Resource> resources = fleet::usualResources();
    resources.push_back({"*", TR("colony", "A resource")});
    for (const fleet::Resource& resource : resources) {
        shares.push_back(FieldSpec::share("debrisShares." + resource.key, resource.label, 0)
                .defaultingTo({})
                .whenAbsent(TR("colony", "as above")));
        points.push_back(FieldSpec::real("pointsPerThousand." + resource.key, resource.label, 0, 1000, 1));
    }
    addSection(settings, TR("colony", "Debris share of each resource"), shares);
    addSection(settings, TR("colony", "Points for 1,000 of each resource"), points);
    fleet::addCostWeights(settings, true);
    return settings;
}

} // namespace

Text researchName(int index)
{
    return std::array{
        TR("colony", "Pulse Optics"), TR("colony", "Deflector Theory"), TR("colony", "Hull Plating")}[index];
}

const Schema& schema()
{
    static const Schema described{
        .id = "colony",
        .name = TR("colony", "Colony"),
        .rulesRevision = TR("rules revision", "help page 1").source(),
        .words = fleet::fleetWords(TR("colony",
            "Type how many of each ship attack, and what stands against them.\n\nThe odds appear as soon as a ship is on its way.")),
        .kinds = {unitKind("ship", TR("colony", "Ship"), TR("colony", "Ships")),
            unitKind("defence", TR("colony", "Structure"), TR("colony", "Structures"))},
        .groupFields = fleetFields(),
        .settings = battleSettings(),
        .mostInRow = fleet::mostUnitsOnSide,
        .builder = Builder::CountList,

    };
    return described;
}

} // namespace muster::colony
