// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/plan/schema.h"

#include "models/games/ogame/rules/moons.h"
#include "models/plan/grids.h"
#include "models/plan/local_names.h"

namespace muster::ogame {
namespace {

/// The ship's own if `refit` is empty.
FieldSpecs driveFields(const std::string& refit, bool hidden)
{
    const auto within = [&](const auto& key) { return refit.empty() ? key : key.under(refit); };
    const auto ofFirstDrive
        = [&](const std::vector<std::string>& names) { return refit.empty() ? names : std::vector<std::string>(); };
    return {FieldSpec::choice(within(keys::drive), TR("ogame", "Drive"),
                {{Drive::Combustion, "combustion", TR("ogame", "Combustion")},
                    {Drive::Impulse, "impulse", TR("ogame", "Impulse")},
                    {Drive::Hyperspace, "hyperspaceDrive", TR("ogame", "Hyperspace")}})
                .hidden(hidden),
        FieldSpec::integer(within(keys::speed), TR("ogame", "Speed"), 0, 1e9, refit.empty() ? Value(1000) : Value())
            .explained(TR("ogame", "0 for a ship that cannot fly."))
            .alsoCalled(ofFirstDrive({"Base speed", "Geschwindigkeit", "Grundgeschwindigkeit", "vitesse de base"}))
            .hidden(hidden),
        FieldSpec::integer(within(keys::fuel), TR("ogame", "Fuel"), 0, 1e6, refit.empty() ? Value(0) : Value())
            .alsoCalled(
                ofFirstDrive({"Fuel usage", "Fuel consumption", "Treibstoffverbrauch", "consommation de carburant"}))
            .hidden(hidden)};
}

KindSpec unitKind(const std::string& id, Text label, Text plural)
{
    const bool ship = id == fleet::shipKind;
    KindSpec kind{id, std::move(label), std::move(plural), id};
    addSection(kind.fields, TR("ogame", "Before research"),
        {FieldSpec::real(keys::attack, TR("ogame", "Attack"), 0, 1e9)
                .alsoCalled({"Weapon power", "Attack strength", "Angriffswert", "Valeur d'attaque"}),
            FieldSpec::real(keys::shield, TR("ogame", "Shield"), 0, 1e9)
                .alsoCalled({"Shield power", "Shield strength", "Schildstärke", "puissance du bouclier"}),
            FieldSpec::real(keys::hull, TR("ogame", "Hull"), 1, 1e9, 1)
                .explained(TR("ogame", "A tenth of the structural integrity."))
                .alsoGivenAs({"structuralIntegrity", TR("ogame", "Structural integrity"), 10,
                    {"Structure", "Strukturpunkte", "points de structure"}}),
            FieldSpec::integer(keys::cargo, TR("ogame", "Cargo"), 0, 1e12)
                .alsoCalled({"Cargo capacity", "Ladekapazität", "capacité de fret"})
                .hidden(!ship),
            fleet::limitField().hidden(ship),
            FieldSpec::integer(keys::rapidFireAgainst.of("*"), TR("ogame", "Rapid fire"), 1, 10'000, 1).hidden(),
            FieldSpec::integer(keys::rapidFireV7.of("*"), TR("ogame", "Rapid fire"), 1, 10'000, 1).hidden()});
    addSection(kind.fields, TR("ogame", "Cost"), fleet::resourceFields(keys::cost, 1e12));
    addSection(kind.fields, TR("ogame", "Flight"), driveFields({}, !ship));
    for (const char* refit : keys::refits) {
        addSection(kind.fields, {}, driveFields(refit, true));
        kind.fields.push_back(
            FieldSpec::integer(keys::refitLevel.under(refit), TR("ogame", "Level"), 0, 100, {}).hidden());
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
    const auto level
        = [](const Key<int>& key, Text label) { return FieldSpec::integer(key, std::move(label), 0, 100); };
    FieldSpecs fields;
    addSection(fields, {},
        {FieldSpec::words(ownerKey, TR("ogame", "Owner"))
                .whenAbsent(TR("ogame", "as the first fleet"))
                .explained(TR("ogame",
                    "The player whose fleet it is. Allies share the profit, and their ships are not from your hangar."))});
    addSection(fields, TR("ogame", "Research and class"),
        {level(keys::weapons, TR("ogame", "Weapons")).lever(ChangeKind::Skills),
            level(keys::shielding, TR("ogame", "Shielding")).lever(ChangeKind::Skills),
            level(keys::armour, TR("ogame", "Armour")).lever(ChangeKind::Skills),
            level(keys::hyperspace, TR("ogame", "Hyperspace"))
                .explained(TR("ogame", "Hyperspace Technology, which adds to cargo holds.")),
            FieldSpec::choice(keys::playerClass, TR("ogame", "Class"),
                {{PlayerClass::None, "none", TR("ogame", "None")},
                    {PlayerClass::Collector, "collector", TR("ogame", "Collector")},
                    {PlayerClass::General, "general", TR("ogame", "General")},
                    {PlayerClass::Discoverer, "discoverer", TR("ogame", "Discoverer")}}),
            FieldSpec::choice(keys::allianceClass, TR("ogame", "Alliance"),
                {{AllianceClass::None, "none", TR("ogame", "None")},
                    {AllianceClass::Warriors, "warriors", TR("ogame", "Warriors")},
                    {AllianceClass::Traders, "traders", TR("ogame", "Traders")},
                    {AllianceClass::Researchers, "researchers", TR("ogame", "Researchers")}}),
            FieldSpec::flag(keys::levelsIncludeClass, TR("ogame", "Levels already include class bonuses")),
            FieldSpec::share(keys::classBooster, TR("ogame", "Class booster"), 0, 10)
                .explained(TR("ogame", "The lifeform bonus to what the class gives: levels, speed, cargo and fuel.")),
            lifeformGrid(),
            FieldSpec::flag(keys::lifeformUnseen, TR("ogame", "Lifeform bonuses were not seen"))
                .explained(TR("ogame", "What was imported cannot show them. Untick it if this player has none."))});
    addSection(fields, TR("ogame", "This attack"),
        {FieldSpec::flag(keys::keepsMissiles, TR("ogame", "Its missiles stay in the silo")).passing(),
            FieldSpec::flag(keys::harvests, TR("ogame", "Its owner harvests the debris")).passing(),
            FieldSpec::duration(keys::joinsAfter, TR("ogame", "Joins after"))
                .whenAbsent(TR("ogame", "just in time"))
                .passing()
                .explained(TR("ogame", "When it sets out, counted from the launch of the attack, such as 10m."))},
        Side::Attacker);
    addSection(fields, TR("ogame", "On the planet"), fleet::resourceFields(keys::resources, 1e15), Side::Defender);
    addSection(fields, TR("ogame", "On the planet"),
        {FieldSpec::integer(keys::food, TR("ogame", "Food"), 0, 1e15),
            FieldSpec::integer(keys::debrisInOrbit, TR("ogame", "Debris in orbit"), 0, 1e15)
                .explained(TR("ogame",
                    "The field that is there already. It takes Recyclers, but is no profit of this battle and makes no moon.")),
            FieldSpec::several(keys::unknown, TR("ogame", "Not seen"),
                {{ScanPart::Fleet, "fleet", TR("ogame", "Fleet"), {"fleets", "ship", "ships"}},
                    {ScanPart::Defence, "defence", TR("ogame", "Defence"), {"defences", "defense"}},
                    {ScanPart::Research, "research", TR("ogame", "Research")},
                    {ScanPart::Resources, "resources", TR("ogame", "Resources")}})
                .explained(TR("ogame", "What the scan did not reveal. Untick it once you have entered it.")),
            FieldSpec::words(keys::scanned, TR("ogame", "Scanned")).whenAbsent(TR("ogame", "such as 2027-01-01 21:30")),
            FieldSpec::integer(keys::attacksToday, TR("ogame", "Attacks today"), 0, 1000)
                .explained(TR("ogame", "Yours in the last 24 hours, which count towards the bashing limit.")),
            FieldSpec::integer(keys::moonSize, TR("ogame", "Moon's size, km"), 1, 9999, {})
                .whenAbsent(plain(largestUsualMoon))
                .explained(TR("ogame", "For an attempt to destroy it.")),
            FieldSpec::flag(keys::inactive, TR("ogame", "Inactive")),
            FieldSpec::flag(keys::engineer, TR("ogame", "Engineer")),
            FieldSpec::flag(keys::hasMoon, TR("ogame", "Has a moon")),
            FieldSpec::integer(keys::spaceDock, TR("ogame", "Space Dock"), 0, 100),
            FieldSpec::share(keys::moonBonus, TR("ogame", "Moon bonus"), 0)
                .explained(TR("ogame", "Points added to the moon chance by events.")),
            FieldSpec::share(keys::refractorBonus, TR("ogame", "Refractor"), 0, 10)
                .explained(TR("ogame", "The Supra Refractor multiplies a moon's chance and size by 0.5 % a level.")),
            FieldSpec::share(keys::recyclingShare, TR("ogame", "Recycling"), 0)
                .explained(TR("ogame", "The share of the debris that a Rock'tal building takes."))},
        Side::Defender);
    addSection(fields, TR("ogame", "Flight"),
        {FieldSpec::words(keys::coordinates, TR("ogame", "Coordinates")).whenAbsent(TR("ogame", "such as 1:100:8")),
            FieldSpec::flag(keys::atMoon, TR("ogame", "At the moon")),
            FieldSpec::share(keys::throttle, TR("ogame", "Speed"), 1).passing(),
            level(keys::combustion, TR("ogame", "Combustion")), level(keys::impulse, TR("ogame", "Impulse")),
            level(keys::hyperspaceDrive, TR("ogame", "Hyper drive")),
            FieldSpec::integer(keys::holdHours, TR("ogame", "Holds, hours"), 0, 1000)
                .explained(TR("ogame", "For an ally who holds at the planet."))
                .passing(),
            FieldSpec::integer(keys::aboard, TR("ogame", "Goods aboard"), 0, 1e15).passing()});
    addSection(fields, TR("ogame", "Flight"),
        {FieldSpec::records(keys::planets, TR("ogame", "My planets"),
            {FieldSpec::words(keys::coordinates, TR("ogame", "Coordinates")),
                FieldSpec::words("name", TR("ogame", "Name")).defaultingTo("")})
                .explained(
                    TR("ogame", "One to a line, such as 1:100:8 Home. The Targets tab can set out from any of them."))},
        Side::Attacker);
    return fields;
}

FieldSpecs classSettings()
{
    return {FieldSpec::flag(keys::classes, TR("ogame", "The universe has classes"), true),
        FieldSpec::share(keys::collectorSpeed, TR("ogame", "Collector's speed"), 1, 100),
        FieldSpec::share(keys::collectorCargo, TR("ogame", "Collector's cargo"), 0.25, 100),
        FieldSpec::share(keys::generalSpeed, TR("ogame", "General's speed"), 1, 100),
        FieldSpec::share(keys::generalCargo, TR("ogame", "General's cargo"), 0.2, 100),
        FieldSpec::share(keys::generalRecyclerSpeed, TR("ogame", "Recyclers' speed"), 1, 100)
            .explained(TR("ogame", "For a General's Recyclers.")),
        FieldSpec::share(keys::generalRecyclerFuelDiscount, TR("ogame", "Recyclers save"), 0)
            .explained(TR("ogame", "For a General's Recyclers.")),
        FieldSpec::flag(keys::generalHalfSteps, TR("ogame", "A General flies in 5 % steps"), true),
        FieldSpec::flag(keys::generalWreckField, TR("ogame", "A General's wrecks are saved"), true),
        FieldSpec::flag(keys::discovererLoot, TR("ogame", "A Discoverer loots 75 %"), true)};
}

FieldSpecs universeSettings()
{
    std::vector<Option<UnitId>> targets;
    for (const auto& [id, name] : unitNames()) {
        if (id >= FirstDefence && id < Interceptor)
            targets.push_back({static_cast<UnitId>(id), name, localName("ogame", name)});
    }
    FieldSpecs settings = commonSettings(true);
    addSection(settings, TR("ogame", "This attack"),
        {FieldSpec::share(keys::plunderShare, TR("ogame", "Loot"), 0.5)
                .explained(TR("ogame", "50 % as a rule, 75 % from an honourable target and 100 % from a bandit."))
                .passing()
                .headline(),
            FieldSpec::choice(keys::missileTarget, TR("ogame", "Missiles at"), targets).passing(),
            FieldSpec::flag(keys::retreat, TR("ogame", "The defender's ships flee"))
                .explained(TR("ogame", "A tactical retreat. The ratio is under the assumptions."))
                .passing(),
            FieldSpec::flag(keys::plunderFood, TR("ogame", "Plunder food"))
                .explained(TR("ogame",
                    "Food is loaded first, takes room from the rest, and counts for nothing in the profit."))});
    addSection(settings, TR("ogame", "Timing and shares"),
        {FieldSpec::duration(keys::launchAt, TR("ogame", "Launch at"))
                .whenAbsent(TR("ogame", "such as 21:30"))
                .optional()
                .passing()
                .explained(TR("ogame", "The time of day at which the attack sets out, for a timetable by the clock.")),
            FieldSpec::integer(keys::recyclerGap, TR("ogame", "Recyclers' gap, s"), 1, 86'400, 5)
                .optional()
                .explained(TR("ogame", "How many seconds after the battle the Recyclers are to arrive.")),
            FieldSpec::choice(keys::splitsByWeight, TR("ogame", "Profit is split"),
                {{false, "equal", TR("ogame", "Equally")},
                    {true, "weighted", TR("ogame", "By the worth of the fleets")}})
                .optional()});
    FieldSpecs raids = fleet::raidSettings();
    raids.push_back(FieldSpec::integer(keys::bashLimit, TR("ogame", "Bashing limit"), 0, 1000, 6)
            .optional()
            .explained(TR("ogame", "Attacks in 24 hours on one planet or moon of an active player. 0 is no limit.")));
    addSection(settings, TR("ogame", "Raids"), raids);
    addSection(settings, TR("ogame", "Universe"),
        {FieldSpec::share(keys::debrisShare, TR("ogame", "Ship debris"), 0.3),
            FieldSpec::share(keys::defenceDebrisShare, TR("ogame", "Defence debris"), 0),
            FieldSpec::share(keys::repairShare, TR("ogame", "Repair"), 0.7),
            FieldSpec::share(keys::reaperShare, TR("ogame", "Reapers take"), 0.25),
            FieldSpec::flag(keys::deuteriumDebris, TR("ogame", "Deuterium in debris")),
            FieldSpec::flag(keys::rapidFire, TR("ogame", "Rapid fire"), true),
            FieldSpec::flag(keys::alliedCombat, TR("ogame", "Allied combat"), true),
            FieldSpec::flag(keys::probeCargo, TR("ogame", "Probe cargo")),
            FieldSpec::integer(keys::probeHold, TR("ogame", "A probe holds"), 0, 1e6, 5),
            FieldSpec::share(keys::cargoPerLevel, TR("ogame", "Cargo a level"), 0.05)
                .explained(TR("ogame", "What each level of Hyperspace Technology adds.")),
            FieldSpec::flag(keys::wreckFields, TR("ogame", "Wreck fields"), true),
            FieldSpec::integer(keys::wreckMinimum, TR("ogame", "Wreck field from"), 0, 1e15, 150'000),
            FieldSpec::share(keys::wreckMinimumShare, TR("ogame", "and fleet share"), 0.05),
            FieldSpec::share(keys::dockShare, TR("ogame", "Dock repairs"), 0.45)
                .explained(TR("ogame", "At level 1 of the Space Dock. Higher levels rise in proportion."))});
    addSection(settings, TR("ogame", "Flight"),
        {FieldSpec::real(keys::fleetSpeed, TR("ogame", "Fleet speed"), 0.01, 1000, 1),
            FieldSpec::real(keys::holdingSpeed, TR("ogame", "Holding speed"), 0.01, 1000, {})
                .whenAbsent(TR("ogame", "the same"))
                .explained(TR("ogame", "The fleet speed of an ally who flies to hold at the planet.")),
            FieldSpec::share(keys::fuelFactor, TR("ogame", "Fuel use"), 1, 10),
            FieldSpec::integer(keys::galaxies, TR("ogame", "Galaxies"), 1, 100, 9),
            FieldSpec::integer(keys::systems, TR("ogame", "Systems"), 1, 1000, 499),
            FieldSpec::flag(keys::circularGalaxies, TR("ogame", "Round galaxies"), true),
            FieldSpec::flag(keys::circularSystems, TR("ogame", "Round systems"), true),
            FieldSpec::flag(keys::skipsSystems, TR("ogame", "Flights skip empty or inactive systems")),
            FieldSpec::integer(keys::skippedSystems, TR("ogame", "Skipped systems"), 0, 1000)
                .explained(TR("ogame", "Empty or inactive systems on the way, where the universe leaves those out.")),
            FieldSpec::share(keys::generalFuelDiscount, TR("ogame", "General saves"), 0.25)
                .explained(TR("ogame", "The share of the fuel. Each universe sets its own."))});
    addAdvancedSection(settings, TR("ogame", "What the classes give"), classSettings());
    fleet::addCostWeights(settings);
    addSection(settings, TR("ogame", "Where simulators disagree"),
        {FieldSpec::choice(keys::shieldSteps, TR("ogame", "Shields fall"),
             {{true, "steps", TR("ogame", "In whole percents")}, {false, "exact", TR("ogame", "Point for point")}}),
            FieldSpec::choice(keys::onePercentBounces, TR("ogame", "A 1 % shot"),
                {{true, "bounces", TR("ogame", "Bounces")}, {false, "counts", TR("ogame", "Counts")}}),
            FieldSpec::choice(keys::usesRapidFireV7, TR("ogame", "Deathstar"),
                {{false, "current", TR("ogame", "250 against probes")},
                    {true, "v7", TR("ogame", "1,250, as in version 7")}})
                .explained(TR("ogame", "Its rapid fire against probes, satellites and Crawlers.")),
            FieldSpec::choice(keys::repairsByType, TR("ogame", "Repair is drawn"),
                {{true, "byType", TR("ogame", "For each type")}, {false, "byUnit", TR("ogame", "For each unit")}}),
            FieldSpec::flag(keys::fireOutlastsEnemy, TR("ogame", "Rapid fire outlasts the enemy"))
                .explained(
                    TR("ogame", "As in reports up to 2020. It changes the shots in the log, and never the outcome.")),
            FieldSpec::flag(keys::bouncesExplode, TR("ogame", "A bounce can set off an explosion"), true),
            FieldSpec::share(keys::deathstarChance, TR("ogame", "Lucky fighter"), 0)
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
        .kinds = {unitKind(fleet::shipKind, TR("ogame", "Ship"), TR("ogame", "Ships")),
            unitKind(fleet::defenceKind, TR("ogame", "Defence"), TR("ogame", "Defences")),
            unitKind(missileKind, TR("ogame", "Missile"), TR("ogame", "Missiles"))},
        .groupFields = fleetFields(),
        .settings = universeSettings(),
        .mostInRow = fleet::mostUnitsOnSide,
        .builder = Builder::CountList,
        .explorer = fleet::fleetExplorer(fleetFields(), "Light Fighter", TR("ogame", "Defences")),
        .scaling = fleet::fleetScaling(),
        .briefingsNeedOdds = true,
    };
    return described;
}

const FieldSpec& lifeformGrid()
{
    const auto ofAny = [](const Key<double>& key, Text label) {
        return FieldSpec::share(key, std::move(label), 0, 100).forKinds({fleet::shipKind, fleet::defenceKind});
    };
    const auto ofShips = [](const Key<double>& key, Text label, double most) {
        return FieldSpec::share(key, std::move(label), 0, most).forKinds({fleet::shipKind});
    };
    static const FieldSpec grid
        = FieldSpec::grid(keys::lifeform, TR("ogame", "Lifeform bonuses"),
            {ofAny(keys::attack, TR("ogame", "Attack")), ofAny(keys::shield, TR("ogame", "Shield")),
                ofAny(keys::hull, TR("ogame", "Hull")), ofShips(keys::cargoBonus, TR("ogame", "Cargo"), 100),
                ofShips(keys::speedBonus, TR("ogame", "Speed"), 100),
                ofShips(keys::fuelSaved, TR("ogame", "Fuel saved"), 1)})
              .whenAbsent(TR("ogame", "None"))
              .explained(
                  TR("ogame", "The player's total for each type, in percent. It holds whenever that type is fielded."));
    return grid;
}

FieldReader fieldsOfFleet(const Plan& plan, int group)
{
    static const Fields none;
    return {schema().groupFields, group < 0 ? none : plan.groups[group].fields};
}

FieldReader settingsOf(const Plan& plan)
{
    return {schema().settings, plan.settings};
}

} // namespace muster::ogame
