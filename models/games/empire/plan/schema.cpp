// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/plan/schema.h"

#include "models/games/empire/plan/doctrines.h"
#include "models/games/empire/plan/editing.h"
#include "models/games/empire/plan/settings.h"
#include "models/games/empire/plan/summary.h"

namespace muster::empire {
namespace {

constexpr double largestStock = 1'000'000'000;
constexpr std::array shipKinds{"ship", "cybertron", "droid"};
constexpr std::array cargo{Troops, Fighters, Men, Food, IonCannons, Spies};

/// As the game's commands and reports abbreviate it.
std::vector<std::string> shortNames(Item item)
{
    static const std::array<std::vector<std::string>, allItems.size()> names{
        {{"man"}, {"missile", "mis"}, {"torpedo", "torps", "tor"}, {"ion cannon", "ion"}, {"flux pod", "pods", "flu"},
            {"food cases", "foo"}, {"fighter", "fig"}, {"decoy", "dec"}, {"troop", "tro"}, {"zipper", "zip"},
            {"jammer", "jam"}, {"mine", "min"}, {"gol"}, {"spy"}}};
    return names[item];
}

FieldSpec stockField(Item item, Value fallback = 0)
{
    return FieldSpec::integer(keyOf(item), nameOf(item), 0, largestStock, std::move(fallback))
        .alsoCalled(shortNames(item));
}

FieldSpec upgradesField(Scopes scopes)
{
    std::vector<Choice> upgrades;
    for (const Upgrade upgrade : allUpgrades)
        upgrades.push_back({keyOf(upgrade), nameOf(upgrade)});
    upgrades[Armor].aliases = {"armour", "armour plating"};
    return FieldSpec::several("upgrades", TR("empire", "Upgrades"), upgrades).onlyIn(std::move(scopes));
}

void addOutfit(FieldSpecs& fields, Pilot pilot)
{
    const bool isPlayer = pilot == Pilot::Player;
    const Text usual = isPlayer ? Text() : TR("empire", "drawn");
    FieldSpecs outfit{
        FieldSpec::integer("phaser", TR("empire", "Phaser mark"), 0, topMark, {})
            .explained(TR("empire", "From mark 6 a phaser can fire every tick, and from mark 10 at full charge."))
            .alsoCalled({"phasers", "phaser type", "SPHS"}),
        FieldSpec::integer("shield", TR("empire", "Shield mark"), 0, topMark, {})
            .explained(TR("empire", "Each mark adds 10 to the charge, and takes 4 % off what a hit drains."))
            .alsoCalled({"shields", "shield type", "SSHD"})};
    for (const Item item : ammunition)
        outfit.push_back(stockField(item, isPlayer ? Value(0) : Value()));
    outfit.push_back(stockField(FluxPods, isPlayer ? Value(3) : Value()));
    for (FieldSpec& field : outfit)
        field = std::move(field).whenAbsent(usual).lever(isPlayer);
    outfit.push_back(stockField(Gold, isPlayer ? Value(0) : Value()).whenAbsent(usual));
    if (isPlayer)
        outfit.push_back(upgradesField({"next", "arena"}).lever());
    addSection(fields, TR("empire", "Marks and stores"), outfit);
}

FieldSpecs classFigures(Pilot pilot)
{
    const bool isPlayer = pilot == Pilot::Player;
    const auto figure = [](const char* key, Text label, double least, double most, int fallback, const char* option) {
        return FieldSpec::integer(key, std::move(label), least, most, fallback).alsoCalled({option});
    };
    const auto fitting = [](const char* key, Text label, const char* option) {
        return FieldSpec::flag(key, std::move(label)).alsoCalled({option});
    };
    return {FieldSpec::integer("class", TR("empire", "Class number"), 1, 999, 1),
        figure("damf", TR("empire", "DAMF"), 1, 32'767, 100, "damage factor")
            .explained(TR("empire",
                "The damage factor: at 200 the ship takes half, and at 50 double. Classic beams go by tons instead.")),
        figure("maxPhaser", TR("empire", "Top phaser"), 0, topMark, 1, "PHSR"),
        figure("maxShield", TR("empire", "Top shield"), 0, topMark, 1, "SHLD"),
        figure("torpedoTubes", TR("empire", "Torpedo tubes"), 0, 3, 0, "TORP"),
        figure("missileTubes", TR("empire", "Missile tubes"), 0, 3, 0, "MISL"),
        fitting("decoyLauncher", TR("empire", "Decoy launcher"), "DECY"),
        fitting("jammerLauncher", TR("empire", "Jammer launcher"), "JAMMR"),
        fitting("zipperLauncher", TR("empire", "Zipper launcher"), "ZIPPR"),
        FieldSpec::flag("mineLauncher", TR("empire", "Mine launcher")), fitting("cloak", TR("empire", "Cloak"), "CLOK"),
        fitting("planetAttack", TR("empire", "Attacks planets"), "ATTK").hidden(!isPlayer),
        figure("acceleration", TR("empire", "Acceleration"), 0, 32'767, 1000, "accel"),
        figure("warp", TR("empire", "Rated warp"), 0, 255, 1, "max warp"),
        figure("tons", TR("empire", "Hold, tons"), 1, 2e9, 1000, "tonnage"),
        figure("scanRange", TR("empire", "Scanner range"), 1, 1e7, 100'000, "SRNG"),
        figure("points", TR("empire", "Points"), 0, 32'767, 0, "PNTS"),
        figure("price", TR("empire", "Price"), 0, 2e9, 0, "PRIC").hidden(!isPlayer),
        fitting("cybFiresFirst", TR("empire", "Cybertrons fire on sight"), "CATK").hidden(pilot == Pilot::Cybertron),
        figure("cybPursuers", TR("empire", "Most pursuers"), 0, 255, 0, "NATK").hidden(!isPlayer),
        figure("lowestClassPursued", TR("empire", "Lowest class pursued"), 0, 999, 0, "LATK")
            .hidden(pilot != Pilot::Cybertron),
        figure("npcCount", TR("empire", "Number in game"), 0, 255, 0, "MAKE").hidden(isPlayer),
        figure("toughness", TR("empire", "Toughness"), 0, 4, 0, "TOUGH").hidden(isPlayer),
        figure("faction", TR("empire", "Faction"), 0, 32'767, 0, "FCTN").onlyIn({"next", "arena"}).hidden(isPlayer),
        figure("loadout", TR("empire", "Loadout code"), 0, 32'767, 0, "LOUT")
            .onlyIn({"next", "arena"})
            .explained(TR("empire", "The sum of the bits of the upgrades that the class may fit."))
            .hidden(!isPlayer),
        FieldSpec::choice("temper", TR("empire", "When attacked"),
            {{"transport", TR("empire", "Fires dead ahead")}, {"scow", TR("empire", "Never fires")},
                {"drone", TR("empire", "Fires ahead, and sends torpedoes")}})
            .onlyIn({"classic"})
            .hidden(pilot != Pilot::Droid)};
}

FieldSpec commandsField()
{
    FieldSpec command = FieldSpec::words("command", TR("empire", "Command"));
    command.faultOf = [](const std::string& words) { return readOrder(words).fault; };
    return FieldSpec::records(
        "commands", TR("empire", "Commands"), {FieldSpec::integer("at", TR("empire", "Second"), 0, 7260, {}), command})
        .explained(TR(
            "empire", "One to a line: the second, then the command as it is typed in the game, such as “12 PHA 0 1”."))
        .whenAbsent(TR("empire", "none"));
}

void addOrders(FieldSpecs& fields)
{
    addSection(fields, TR("empire", "Orders"),
        {FieldSpec::choice("doctrine", TR("empire", "Doctrine"), doctrineChoices())
                .explained(TR("empire", "The captain follows the first rule that applies. The odds depend on it."))
                .lever(),
            FieldSpec::integer("reaction", TR("empire", "Reaction, s"), 0, 60, 1)
                .explained(TR("empire",
                    "From one command to the next, and so how long the shields stay down after a shot. 0 is a macro.")),
            FieldSpec::integer("distance", TR("empire", "Fights at"), 0, 100'000, {})
                .explained(TR("empire", "The distance to which the doctrine closes, or which it keeps."))
                .lever(),
            commandsField()});
    addAdvancedSection(fields, TR("empire", "Finer orders"),
        {FieldSpec::integer("spread", TR("empire", "Spread"), 0, widestSpread, {}).lever(),
            FieldSpec::real("aimError", TR("empire", "Aim error, °"), 0, 45)
                .explained(TR("empire", "Each shot is off by up to this much, either way.")),
            FieldSpec::integer("charge", TR("empire", "Missile charge"), 1, 50'000, {}).lever(),
            FieldSpec::integer("leastShot", TR("empire", "Least shot"), 1, 1000, 1)
                .explained(TR("empire", "The captain holds a phaser shot that would do less than this.")),
            FieldSpec::integer("decoysOut", TR("empire", "Decoys out"), 0, mostDecoys, 5)
                .explained(TR("empire", "How many the captain keeps out while anything is inbound.")),
            FieldSpec::integer("retreatAt", TR("empire", "Flees at damage"), 1, 100, 100)
                .explained(
                    TR("empire", "From this hull damage on, the captain follows Flee behind mines. 100 is never."))
                .lever(),
            FieldSpec::choice("transponder", TR("empire", "Transponder"),
                {{"fewer", TR("empire", "Fewer pursuers")}, {"more", TR("empire", "More pursuers")}})
                .onlyIn({"next", "arena"})
                .explained(TR("empire", "With the upgrade Transponder control.")),
            FieldSpec::integer("disconnectAt", TR("empire", "Disconnects at, s"), 0, 7260, {})
                .explained(TR("empire", "A disconnection while the combat timer runs destroys the ship."))
                .whenAbsent(TR("empire", "never"))});
}

void addStart(FieldSpecs& fields, bool isPlayer)
{
    FieldSpecs place = positionFields(farthestPlace);
    place.push_back(FieldSpec::integer("speed", TR("empire", "Speed"), 0, 382'000)
                        .explained(TR("empire",
                            "Impulse 99 is 990. Warp 1 is 1,000, and from there on the ship is in hyperspace.")));
    addSection(fields, TR("empire", "On the map"), place);
    FieldSpecs state{FieldSpec::real("damage", TR("empire", "Hull damage"), 0, 99.99),
        FieldSpec::integer("phaserCharge", TR("empire", "Phaser charge"), 0, fullPhaserCharge, fullPhaserCharge),
        FieldSpec::flag("shieldsUp", TR("empire", "Shields up"), true),
        FieldSpec::integer("shieldCharge", TR("empire", "Shield charge"), 0, Shield::full(topMark).charge, {})
            .whenAbsent(TR("empire", "full"))};
    if (isPlayer) {
        state.insert(state.end(),
            {FieldSpec::integer("flux", TR("empire", "Flux"), 0, fullFlux, freshFlux),
                FieldSpec::flag("cloaked", TR("empire", "Cloaked")).onlyIn({"classic", "next"}),
                FieldSpec::flag("inCombat", TR("empire", "Combat timer is running"))});
    }
    addAdvancedSection(fields, TR("empire", "State at the start"), state);
}

void addStanding(FieldSpecs& fields)
{
    FieldSpecs standing{FieldSpec::integer("rank", TR("empire", "Rank"), 0, 100'000)
                            .explained(TR("empire", "1 is the top of the roster, and 0 unranked.")),
        FieldSpec::integer("score", TR("empire", "Score"), 0, 1e9, 100'000),
        FieldSpec::integer("killScore", TR("empire", "From kills"), 0, 1e9, {})
            .explained(TR("empire", "The part of the score that ge-next can take away."))
            .whenAbsent(TR("empire", "all")),
        FieldSpec::integer("cash", TR("empire", "Cash"), 0, 1e9, {}),
        FieldSpec::integer("kills", TR("empire", "Kills"), 0, 100'000)
            .explained(TR("empire", "Classic Cybertrons fight harder against more than 30, and harder still from 60.")),
        FieldSpec::integer("planetsOwned", TR("empire", "Planets owned"), 0, 256)};
    for (FieldSpec& field : standing)
        field.scopes = {"classic", "next"};
    addAdvancedSection(fields, TR("empire", "The player's standing"), standing);
}

KindSpec shipKind(Pilot pilot, Text label, Text plural, std::string icon)
{
    const bool isPlayer = pilot == Pilot::Player;
    KindSpec kind{shipKinds[static_cast<int>(pilot)], std::move(label), std::move(plural), std::move(icon)};
    addOutfit(kind.fields, pilot);
    addAdvancedSection(kind.fields, TR("empire", "Class"), classFigures(pilot));
    if (isPlayer)
        addOrders(kind.rowFields);
    addStart(kind.rowFields, isPlayer);
    FieldSpecs goods;
    for (const Item item : cargo)
        goods.push_back(stockField(item).lever(isPlayer && (item == Troops || item == Fighters)));
    if (isPlayer) {
        addSection(kind.rowFields, TR("empire", "Cargo"), goods);
        addStanding(kind.rowFields);
    } else {
        addAdvancedSection(kind.rowFields, TR("empire", "Cargo"), goods);
    }
    return kind;
}

KindSpec planetKind()
{
    KindSpec kind{"planet", TR("empire", "Planet"), TR("empire", "Planets"), "planet"};
    addSection(kind.fields, TR("empire", "Defences"),
        {stockField(Troops).lever(), stockField(Fighters).lever(),
            stockField(IonCannons)
                .explained(TR("empire", "One fires every tick after an assault. More add nothing."))
                .lever(),
            stockField(Men).explained(TR("empire", "Maintenance takes 25,000."))});
    FieldSpecs goods;
    for (const Item item : {Torpedoes, Missiles, Mines, Decoys, Jammers, Zippers, FluxPods, Gold, Food, Spies})
        goods.push_back(stockField(item));
    addAdvancedSection(kind.fields, TR("empire", "Stock"), goods);
    FieldSpecs supplies{FieldSpec::integer("phaserBoost", TR("empire", "Phaser boost"), 0, topMark),
        FieldSpec::integer("shieldBoost", TR("empire", "Shield boost"), 0, topMark), upgradesField({}),
        FieldSpec::flag("offersMaintenance", TR("empire", "Offers maintenance")),
        FieldSpec::flag("restocked", TR("empire", "Restocked with 600 and 300 s left, as Zygor is"))};
    for (FieldSpec& field : supplies)
        field.scopes = {"arena"};
    addSection(kind.fields, TR("empire", "For the first ship to orbit"), supplies);
    addSection(kind.rowFields, TR("empire", "On the map"), positionFields(farthestPlace, false));
    addAdvancedSection(kind.rowFields, TR("empire", "Maintenance"),
        {FieldSpec::words("password", TR("empire", "Password")).whenAbsent(TR("empire", "none"))});
    return kind;
}

KindSpec mineKind()
{
    KindSpec kind{"mine", TR("empire", "Mine"), TR("empire", "Mines"), "mine"};
    kind.isProp = true;
    kind.fields
        = {FieldSpec::integer("fuse", TR("empire", "Fuse, ticks"), 1, longestFuse, 10)
                .explained(TR("empire", "A tick is 6 s. The mine counts as laid by the first ship of its squadron."))
                .lever()};
    addSection(kind.rowFields, TR("empire", "On the map"), positionFields(farthestPlace, false));
    return kind;
}

KindSpec upgradeKind()
{
    return {"upgrade", TR("empire", "Upgrade"), TR("empire", "Upgrades"), "armour", Role::Equipment,
        {FieldSpec::choice("fits", TR("empire", "Fits"), upgradesField({}).choices)}};
}

} // namespace

const Schema& schema()
{
    static const Schema empire = [] {
        Schema built{
            "empire", TR("empire", "Galactic Empire"), TR("rules revision", "classic 3.2e, ge-next 0.3.2").source()};
        built.words = {.group = TR("empire", "Squadron"),
            .addGroup = TR("empire", "Add Squadron"),
            .savedGroups = TR("empire", "Saved squadrons"),
            .chartTab = TR("empire", "Range"),
            .cost = TR("empire", "Price"),
            .gettingStarted = TR("empire", "Add a ship to one side, and a ship, a Cybertron or a planet to the other."),
            .briefings = {TR("empire", "Orders")}};
        built.kinds = {shipKind(Pilot::Player, TR("empire", "Ship"), TR("empire", "Ships"), "ship"),
            shipKind(Pilot::Cybertron, TR("empire", "Cybertron"), TR("empire", "Cybertrons"), "cybertron"),
            shipKind(Pilot::Droid, TR("empire", "Droid"), TR("empire", "Droids"), "droid"), planetKind(), mineKind(),
            upgradeKind()};
        built.settings = settingFields();
        built.mostInRow = mostShips;
        // In the middle of sector 3 3, clear of the sanctuary and of the smallest arena's edge.
        built.formation = {{35'000, 35'000}, 1000};
        built.rangeKey = "range";
        return built;
    }();
    return empire;
}

const FieldSpecs& fieldsOfKind(std::string_view kind)
{
    static const std::map<std::string, FieldSpecs, std::less<>> byKind = [] {
        std::map<std::string, FieldSpecs, std::less<>> all;
        for (const KindSpec& each : schema().kinds)
            all[each.id] = each.fieldsOfRow();
        return all;
    }();
    return byKind.find(kind)->second;
}

bool isShipKind(std::string_view kind)
{
    return std::ranges::count(shipKinds, kind) > 0;
}

Pilot pilotOf(std::string_view kind)
{
    return static_cast<Pilot>(std::ranges::find(shipKinds, kind) - shipKinds.begin());
}

} // namespace muster::empire
