// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/plan/schema.h"

#include "models/games/fleet/plan/schema.h"
#include "models/games/fleet/plan/review.h"
#include "models/games/ogame/plan/lifeforms.h"
#include "models/games/ogame/rules/units.h"
#include "models/plan/grids.h"

namespace muster::ogame {
namespace {

FieldSpecs driveFields(const std::string& prefix, bool hidden)
{
    const auto ofFirstDrive
        = [&](std::vector<std::string> names) { return prefix.empty() ? names : std::vector<std::string>(); };
    return {FieldSpec::choice(prefix + "drive", TR("ogame", "Drive"),
                {{"combustion", TR("ogame", "Combustion")}, {"impulse", TR("ogame", "Impulse")},
                    {"hyperspaceDrive", TR("ogame", "Hyperspace")}})
                .hidden(hidden),
        FieldSpec::integer(prefix + "speed", TR("ogame", "Speed"), 0, 1e9, prefix.empty() ? Value(1000) : Value())
            .explained(TR("ogame", "0 for a ship that cannot fly."))
            .alsoCalled(ofFirstDrive({"Base speed", "Geschwindigkeit", "Grundgeschwindigkeit", "vitesse de base"}))
            .hidden(hidden),
        FieldSpec::integer(prefix + "fuel", TR("ogame", "Fuel"), 0, 1e6, prefix.empty() ? Value(0) : Value())
            .alsoCalled(
                ofFirstDrive({"Fuel usage", "Fuel consumption", "Treibstoffverbrauch", "consommation de carburant"}))
            .hidden(hidden)};
}

KindSpec unitKind(const std::string& id, Text label, Text plural)
{
    const bool ship = id == "ship";
    KindSpec kind{id, std::move(label), std::move(plural), id};
    addSection(kind.fields, TR("ogame", "Before research"),
        {FieldSpec::real("attack", TR("ogame", "Attack"), 0, 1e9)
                .alsoCalled({"Weapon power", "Attack strength", "Angriffswert", "Valeur d'attaque"}),
            FieldSpec::real("shield", TR("ogame", "Shield"), 0, 1e9)
                .alsoCalled({"Shield power", "Shield strength", "Schildstärke", "puissance du bouclier"}),
            FieldSpec::real("hull", TR("ogame", "Hull"), 1, 1e9, 1)
                .explained(TR("ogame", "A tenth of the structural integrity."))
                .alsoGivenAs({"structuralIntegrity", TR("ogame", "Structural integrity"), 10,
                    {"Structure", "Strukturpunkte", "points de structure"}}),
            FieldSpec::integer("cargo", TR("ogame", "Cargo"), 0, 1e12)
                .alsoCalled({"Cargo capacity", "Ladekapazität", "capacité de fret"})
                .hidden(!ship),
            fleet::limitField().hidden(ship),
            FieldSpec::integer("rapidFire.*", TR("ogame", "Rapid fire"), 1, 10'000, 1).hidden(),
            FieldSpec::integer("rapidFireV7.*", TR("ogame", "Rapid fire"), 1, 10'000, 1).hidden()});
    addSection(kind.fields, TR("ogame", "Cost"), fleet::resourceFields("cost", 1e12));
    addSection(kind.fields, TR("ogame", "Flight"), driveFields({}, !ship));
    for (const std::string prefix : {"refit.", "secondRefit."}) {
        addSection(kind.fields, {}, driveFields(prefix, true));
        kind.fields.push_back(FieldSpec::integer(prefix + "level", TR("ogame", "Level"), 0, 100, {}).hidden());
    }
    // For a row that differs from the others of its type.
    FieldSpecs own;
    for (FieldSpec column : lifeformGrid().columns) {
        column.key = rowKeyOf(lifeformGrid(), column);
        own.push_back(std::move(column).defaultingTo({}).hidden());
    }
    addSection(kind.rowFields, lifeformGrid().label, own);
    return kind;
}

FieldSpecs fleetFields()
{
    const auto level = [](const char* key, Text label) {
        return FieldSpec::integer(std::string("research.") + key, std::move(label), 0, 100);
    };
    FieldSpecs fields;
    addSection(fields, TR("ogame", "Research and class"),
        {level("weapons", TR("ogame", "Weapons")).lever(), level("shielding", TR("ogame", "Shielding")).lever(),
            level("armour", TR("ogame", "Armour")).lever(),
            level("hyperspace", TR("ogame", "Hyperspace"))
                .explained(TR("ogame", "Hyperspace Technology, which adds to cargo holds.")),
            FieldSpec::choice("class", TR("ogame", "Class"),
                {{"none", TR("ogame", "None")}, {"collector", TR("ogame", "Collector")},
                    {"general", TR("ogame", "General")}, {"discoverer", TR("ogame", "Discoverer")}}),
            FieldSpec::choice("allianceClass", TR("ogame", "Alliance"),
                {{"none", TR("ogame", "None")}, {"warriors", TR("ogame", "Warriors")},
                    {"traders", TR("ogame", "Traders")}, {"researchers", TR("ogame", "Researchers")}}),
            FieldSpec::flag("levelsIncludeClass", TR("ogame", "Levels already include class bonuses")),
            FieldSpec::share("classBooster", TR("ogame", "Class booster"), 0, 10)
                .explained(TR("ogame", "The lifeform bonus to what the class gives: levels, speed, cargo and fuel.")),
            lifeformGrid(),
            FieldSpec::flag("lifeformUnseen", TR("ogame", "Lifeform bonuses were not seen"))
                .explained(TR("ogame", "What was imported cannot show them. Untick it if this player has none."))});
    addSection(fields, TR("ogame", "This attack"),
        {FieldSpec::flag("keepsMissiles", TR("ogame", "Its missiles stay in the silo"))}, Side::Attacker);
    addSection(fields, TR("ogame", "On the planet"), fleet::resourceFields("resources", 1e15), Side::Defender);
    addSection(fields, TR("ogame", "On the planet"),
        {FieldSpec::integer("resources.food", TR("ogame", "Food"), 0, 1e15),
            FieldSpec::integer("debrisInOrbit", TR("ogame", "Debris in orbit"), 0, 1e15)
                .explained(TR("ogame",
                    "The field that is there already. It takes Recyclers, but is no profit of this battle and makes no moon.")),
            FieldSpec::several("unknown", TR("ogame", "Not seen"),
                {{"fleet", TR("ogame", "Fleet"), {"fleets", "ship", "ships"}},
                    {"defence", TR("ogame", "Defence"), {"defences", "defense"}}, {"research", TR("ogame", "Research")},
                    {"resources", TR("ogame", "Resources")}})
                .explained(TR("ogame", "What the scan did not reveal. Untick it once you have entered it.")),
            FieldSpec::flag("inactive", TR("ogame", "Inactive")), FieldSpec::flag("engineer", TR("ogame", "Engineer")),
            FieldSpec::flag("hasMoon", TR("ogame", "Has a moon")),
            FieldSpec::integer("spaceDock", TR("ogame", "Space Dock"), 0, 100),
            FieldSpec::share("moonBonus", TR("ogame", "Moon bonus"), 0)
                .explained(TR("ogame", "Points added to the moon chance by events.")),
            FieldSpec::share("refractorBonus", TR("ogame", "Refractor"), 0, 10)
                .explained(TR("ogame", "The Supra Refractor multiplies a moon's chance and size by 0.5 % a level.")),
            FieldSpec::share("recyclingShare", TR("ogame", "Recycling"), 0)
                .explained(TR("ogame", "The share of the debris that a Rock'tal building takes."))},
        Side::Defender);
    addSection(fields, TR("ogame", "Flight"),
        {FieldSpec::words("coordinates", TR("ogame", "Coordinates")).whenAbsent(TR("ogame", "such as 1:100:8")),
            FieldSpec::flag("atMoon", TR("ogame", "At the moon")),
            FieldSpec::share("throttle", TR("ogame", "Speed"), 1), level("combustion", TR("ogame", "Combustion")),
            level("impulse", TR("ogame", "Impulse")), level("hyperspaceDrive", TR("ogame", "Hyper drive")),
            FieldSpec::integer("holdHours", TR("ogame", "Holds, hours"), 0, 1000)
                .explained(TR("ogame", "For an ally who holds at the planet.")),
            FieldSpec::integer("aboard", TR("ogame", "Goods aboard"), 0, 1e15)});
    return fields;
}

FieldSpecs classSettings()
{
    return {FieldSpec::flag("classes", TR("ogame", "The universe has classes"), true),
        FieldSpec::share("collectorSpeed", TR("ogame", "Collector's speed"), 1, 100),
        FieldSpec::share("collectorCargo", TR("ogame", "Collector's cargo"), 0.25, 100),
        FieldSpec::share("generalSpeed", TR("ogame", "General's speed"), 1, 100),
        FieldSpec::share("generalCargo", TR("ogame", "General's cargo"), 0.2, 100),
        FieldSpec::share("generalRecyclerSpeed", TR("ogame", "Recyclers' speed"), 1, 100)
            .explained(TR("ogame", "For a General's Recyclers.")),
        FieldSpec::share("generalRecyclerFuelDiscount", TR("ogame", "Recyclers save"), 0)
            .explained(TR("ogame", "For a General's Recyclers.")),
        FieldSpec::flag("generalHalfSteps", TR("ogame", "A General flies in 5 % steps"), true),
        FieldSpec::flag("generalWreckField", TR("ogame", "A General's wrecks are saved"), true),
        FieldSpec::flag("discovererLoot", TR("ogame", "A Discoverer loots 75 %"), true)};
}

FieldSpecs universeSettings()
{
    std::vector<Choice> targets;
    for (const auto& [id, name] : unitNames()) {
        if (id >= FirstDefence && id < Interceptor)
            targets.push_back({name, name});
    }
    FieldSpecs settings = commonSettings();
    addSection(settings, TR("ogame", "This attack"),
        {FieldSpec::share("plunderShare", TR("ogame", "Loot"), 0.5)
                .explained(TR("ogame", "50 % as a rule, 75 % from an honourable target and 100 % from a bandit."))
                .headline(),
            FieldSpec::choice("missileTarget", TR("ogame", "Missiles at"), targets),
            FieldSpec::flag("retreat", TR("ogame", "The defender's ships flee"))
                .explained(TR("ogame", "A tactical retreat. The ratio is under the assumptions.")),
            FieldSpec::flag("plunderFood", TR("ogame", "Plunder food"))
                .explained(TR("ogame",
                    "Food is loaded first, takes room from the rest, and counts for nothing in the profit."))});
    addSection(settings, TR("ogame", "Universe"),
        {FieldSpec::share("debrisShare", TR("ogame", "Ship debris"), 0.3),
            FieldSpec::share("defenceDebrisShare", TR("ogame", "Defence debris"), 0),
            FieldSpec::share("repairShare", TR("ogame", "Repair"), 0.7),
            FieldSpec::share("reaperShare", TR("ogame", "Reapers take"), 0.25),
            FieldSpec::flag("deuteriumDebris", TR("ogame", "Deuterium in debris")),
            FieldSpec::flag("rapidFire", TR("ogame", "Rapid fire"), true),
            FieldSpec::flag("alliedCombat", TR("ogame", "Allied combat"), true),
            FieldSpec::flag("probeCargo", TR("ogame", "Probe cargo")),
            FieldSpec::integer("probeHold", TR("ogame", "A probe holds"), 0, 1e6, 5),
            FieldSpec::share("cargoPerLevel", TR("ogame", "Cargo a level"), 0.05)
                .explained(TR("ogame", "What each level of Hyperspace Technology adds.")),
            FieldSpec::flag("wreckFields", TR("ogame", "Wreck fields"), true),
            FieldSpec::integer("wreckMinimum", TR("ogame", "Wreck field from"), 0, 1e15, 150'000),
            FieldSpec::share("wreckMinimumShare", TR("ogame", "and fleet share"), 0.05),
            FieldSpec::share("dockShare", TR("ogame", "Dock repairs"), 0.45)
                .explained(TR("ogame", "At level 1 of the Space Dock. Higher levels rise in proportion."))});
    addSection(settings, TR("ogame", "Flight"),
        {FieldSpec::real("fleetSpeed", TR("ogame", "Fleet speed"), 0.01, 1000, 1),
            FieldSpec::real("holdingSpeed", TR("ogame", "Holding speed"), 0.01, 1000, {})
                .whenAbsent(TR("ogame", "the same"))
                .explained(TR("ogame", "The fleet speed of an ally who flies to hold at the planet.")),
            FieldSpec::share("fuelFactor", TR("ogame", "Fuel use"), 1, 10),
            FieldSpec::integer("galaxies", TR("ogame", "Galaxies"), 1, 100, 9),
            FieldSpec::integer("systems", TR("ogame", "Systems"), 1, 1000, 499),
            FieldSpec::flag("circularGalaxies", TR("ogame", "Round galaxies"), true),
            FieldSpec::flag("circularSystems", TR("ogame", "Round systems"), true),
            FieldSpec::flag("skipsSystems", TR("ogame", "Flights skip empty or inactive systems")),
            FieldSpec::integer("skippedSystems", TR("ogame", "Skipped systems"), 0, 1000)
                .explained(TR("ogame", "Empty or inactive systems on the way, where the universe leaves those out.")),
            FieldSpec::share("generalFuelDiscount", TR("ogame", "General saves"), 0.25)
                .explained(TR("ogame", "The share of the fuel. Each universe sets its own."))});
    addAdvancedSection(settings, TR("ogame", "What the classes give"), classSettings());
    fleet::addCostWeights(settings);
    addSection(settings, TR("ogame", "Where simulators disagree"),
        {FieldSpec::choice("shieldLoss", TR("ogame", "Shields fall"),
             {{"steps", TR("ogame", "In whole percents")}, {"exact", TR("ogame", "Point for point")}}),
            FieldSpec::choice("onePercentShot", TR("ogame", "A 1 % shot"),
                {{"bounces", TR("ogame", "Bounces")}, {"counts", TR("ogame", "Counts")}}),
            FieldSpec::choice("rapidFireTable", TR("ogame", "Deathstar"),
                {{"current", TR("ogame", "250 against probes")}, {"v7", TR("ogame", "1,250, as in version 7")}})
                .explained(TR("ogame", "Its rapid fire against probes, satellites and Crawlers.")),
            FieldSpec::choice("repairDraw", TR("ogame", "Repair is drawn"),
                {{"byType", TR("ogame", "For each type")}, {"byUnit", TR("ogame", "For each unit")}}),
            FieldSpec::flag("fireOutlastsEnemy", TR("ogame", "Rapid fire outlasts the enemy"))
                .explained(
                    TR("ogame", "As in reports up to 2020. It changes the shots in the log, and never the outcome.")),
            FieldSpec::flag("bouncesExplode", TR("ogame", "A bounce can set off an explosion"), true),
            FieldSpec::share("deathstarChance", TR("ogame", "Lucky fighter"), 0)
                .explained(TR("ogame",
                    "The chance that an attacking General's Light Fighter destroys a Deathstar outright. One clone of the game uses 0.1 %."))});
    return settings;
}

} // namespace

const Schema& schema()
{
    static const Schema described{
        .id = "ogame",
        .name = TR("ogame", "OGame"),
        .rulesRevision = TR("rules revision", "version 11").source(),
        .words = fleet::fleetWords(TR("ogame",
            "Copy an espionage report in the game, and press Ctrl+V here.\n\nThen type your ships under the attackers, or paste your fleet's API string. The odds appear as soon as a ship is on its way.")),
        .kinds = {unitKind("ship", TR("ogame", "Ship"), TR("ogame", "Ships")),
            unitKind("defence", TR("ogame", "Defence"), TR("ogame", "Defences")),
            unitKind("missile", TR("ogame", "Missile"), TR("ogame", "Missiles"))},
        .groupFields = fleetFields(),
        .settings = universeSettings(),
        .mostInRow = fleet::mostUnitsOnSide,
        .builder = Builder::CountList,
    };
    return described;
}

} // namespace muster::ogame
