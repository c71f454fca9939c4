// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/colony/plan/schema.h"

namespace muster::colony {
namespace {

/// The game's resources are not published, so a plan may name its own.
FieldSpecs openResourceFields(const Key<std::int64_t>& family, double maximum)
{
    FieldSpecs fields = fleet::resourceFields(family, maximum);
    fields.push_back(FieldSpec::integer(family.of("*"), TR("colony", "An amount"), 0, maximum));
    return fields;
}

FieldSpec timeField(const Key<double>& key, Text label, Text help)
{
    return FieldSpec::duration(key, std::move(label))
        .whenAbsent(TR("colony", "already"))
        .explained(std::move(help))
        .passing();
}

KindSpec unitKind(const std::string& id, Text label, Text plural)
{
    const bool isShip = id == fleet::shipKind;
    KindSpec kind{id, std::move(label), std::move(plural), id};
    addSection(kind.fields, TR("colony", "Before research"),
        {FieldSpec::integer(keys::attack, TR("colony", "Attack"), 0, 1e9),
            FieldSpec::integer(keys::shield, TR("colony", "Shield"), 0, 1e9),
            FieldSpec::integer(keys::hull, TR("colony", "Hull"), 1, 1e9, 1),
            FieldSpec::integer(keys::cargo, TR("colony", "Cargo"), 0, 1e12).hidden(!isShip),
            fleet::limitField().hidden(isShip)});
    addSection(kind.fields, TR("colony", "Cost"), openResourceFields(keys::cost, 1e12));
    addSection(kind.rowFields, TR("colony", "Timing"),
        {timeField(keys::readyAt, isShip ? TR("colony", "Home in") : TR("colony", "Ready in"),
            TR("colony", "From now, such as 1:30 or 45m. It counts only if this is no later than the arrival."))});
    return kind;
}

FieldSpecs fleetFields()
{
    FieldSpecs levels;
    FieldSpecs times;
    for (const Research& research : researches()) {
        levels.push_back(FieldSpec::integer(research.level, research.name, 0, 1000)
                .explained(research.help)
                .lever(ChangeKind::Skills));
        times.push_back(timeField(research.readyAt, research.name,
            TR("colony", "When the level above is finished. If that is after the arrival, one level less counts.")));
    }
    FieldSpecs fields;
    addSection(fields, TR("colony", "Research"), levels);
    addSection(fields, TR("colony", "In store"), openResourceFields(keys::resources, 1e15), Side::Defender);
    addSection(fields, TR("colony", "Cargo"),
        {FieldSpec::integer(keys::aboard, TR("colony", "Goods aboard"), 0, 1e15)
                .explained(TR("colony", "They take up room that loot could have."))
                .passing(),
            FieldSpec::reference(keys::freighter, TR("colony", "Freighter"), fleet::shipKind)
                .whenAbsent(std::string(usualFreighter))
                .explained(TR("colony", "The ship in which the room for the loot is counted."))},
        Side::Attacker);
    addSection(fields, TR("colony", "Last level ready in"), times);
    return fields;
}

FieldSpecs battleSettings()
{
    FieldSpecs settings = commonSettings(true);
    const FieldSpec arrival
        = FieldSpec::duration(keys::arrival, TR("colony", "Arrival in"))
              .explained(TR("colony", "From now, such as 1:30 or 45m. Only what is ready or home by then counts."))
              .defaultingTo(0)
              .passing()
              .headline();
    addSection(settings, TR("colony", "Battle"),
        {arrival,
            FieldSpec::choice(keys::relations, TR("colony", "The players"),
                {{Relations::Enemies, "enemies", TR("colony", "May fight")},
                    {Relations::Allies, "allies", TR("colony", "Have become allies")},
                    {Relations::Newcomer, "newcomer", TR("colony", "One is a protected newcomer")}})
                .passing(),
            FieldSpec::share(keys::plunderShare, TR("colony", "Loot share"), 0.5),
            FieldSpec::share(keys::debrisShare, TR("colony", "Debris share"), 0.3)
                .explained(
                    TR("colony", "Of the first two resources in wrecked ships. The game's figure is not published."))});
    FieldSpecs shares;
    FieldSpecs points;
    std::vector<fleet::Resource> resources = fleet::usualResources();
    resources.push_back({"*", TR("colony", "A resource")});
    for (const fleet::Resource& resource : resources) {
        shares.push_back(FieldSpec::share(keys::debrisShares.of(resource.key), resource.label, 0)
                .defaultingTo({})
                .whenAbsent(TR("colony", "as above")));
        points.push_back(FieldSpec::real(keys::pointsPerThousand.of(resource.key), resource.label, 0, 1000, 1));
    }
    addSection(settings, TR("colony", "Debris share of each resource"), shares);
    addSection(settings, TR("colony", "Points for 1,000 of each resource"), points);
    addSection(settings, TR("colony", "Raids"), fleet::raidSettings());
    addSection(settings, TR("colony", "Unit table"),
        {FieldSpec::flag(ownUnitsKey, TR("colony", "Only my own units"))
                .optional()
                .explained(TR("colony", "Hides the example table, once you have entered or imported your game's."))});
    fleet::addCostWeights(settings, true);
    return settings;
}

} // namespace

const std::vector<Research>& researches()
{
    static const std::vector<Research> all{
        {fleet::Attack, keys::attack, keys::weapons, keys::researchReadyAt.of("weapons"), TR("colony", "Pulse Optics"),
            TR("colony", "Each level adds 10 % to attack.")},
        {fleet::Shield, keys::shield, keys::shielding, keys::researchReadyAt.of("shielding"),
            TR("colony", "Deflector Theory"), TR("colony", "Each level adds 10 % to shields.")},
        {fleet::Hull, keys::hull, keys::armour, keys::researchReadyAt.of("armour"), TR("colony", "Hull Plating"),
            TR("colony", "Each level adds 10 % to hulls.")}};
    return all;
}

const Schema& schema()
{
    static const Schema described{
        .id = "colony",
        .name = TR("colony", "Colony"),
        .rulesRevision = TR("rules revision", "help page 1").source(),
        .words = fleet::fleetWords(TR("colony",
            "Type how many of each ship attack, and what stands against them.\n\nThe odds appear as soon as a ship is on its way.")),
        .kinds = {unitKind(fleet::shipKind, TR("colony", "Ship"), TR("colony", "Ships")),
            unitKind(fleet::defenceKind, TR("colony", "Structure"), TR("colony", "Structures"))},
        .groupFields = fleetFields(),
        .settings = battleSettings(),
        .mostInRow = fleet::mostUnitsOnSide,
        .builder = Builder::CountList,
        .explorer = fleet::fleetExplorer(fleetFields(), "Interceptor", TR("colony", "Structures")),
        .scaling = fleet::fleetScaling(),
        .briefingsNeedOdds = true,
    };
    return described;
}

} // namespace muster::colony
