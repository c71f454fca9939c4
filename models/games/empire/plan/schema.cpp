// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/plan/schema.h"

#include "models/games/empire/plan/settings.h"
#include "models/games/empire/plan/setup.h"

namespace muster::empire {
namespace {

constexpr double largestStock = 1'000'000'000;

constexpr std::array cargo{Troops, Fighters, Men, Food, IonCannons, Spies};

FieldSpec stockField(Item item, Value fallback = 0)
{
    return FieldSpec::integer(keys::stock(item), nameOf(item), 0, largestStock, std::move(fallback))
        .alsoCalled(optionOf(item).aliases);
}

FieldSpec upgradesField(Scopes scopes)
{
    return FieldSpec::several(keys::upgrades, TR("empire", "Upgrades"), optionsOf<Upgrade>()).onlyIn(std::move(scopes));
}

void addOutfit(FieldSpecs& fields, Pilot pilot)
{
    const bool isPlayer = pilot == Pilot::Player;
    const Text usual = isPlayer ? Text() : TR("empire", "drawn");
    FieldSpecs outfit{
        FieldSpec::integer(keys::phaser, TR("empire", "Phaser mark"), 0, topMark, {})
            .explained(TR("empire", "From mark 6 a phaser can fire every tick, and from mark 10 at full charge."))
            .alsoCalled({"phasers", "phaser type", "SPHS"}),
        FieldSpec::integer(keys::shield, TR("empire", "Shield mark"), 0, topMark, {})
            .explained(TR("empire", "Each mark adds 10 to the charge, and takes 4 % off what a hit drains."))
            .alsoCalled({"shields", "shield type", "SSHD"})};
    for (const Item item : ammunition)
        outfit.push_back(stockField(item, isPlayer ? Value(0) : Value()));
    outfit.push_back(stockField(FluxPods, isPlayer ? Value(3) : Value()));
    for (FieldSpec& field : outfit)
        field
            = std::move(field).whenAbsent(usual).lever(isPlayer ? std::optional(ChangeKind::Equipment) : std::nullopt);
    outfit.push_back(stockField(Gold, isPlayer ? Value(0) : Value()).whenAbsent(usual));
    if (isPlayer)
        outfit.push_back(upgradesField(editions::notClassic).lever(ChangeKind::Equipment));
    addSection(fields, TR("empire", "Marks and stores"), outfit);
}

FieldSpecs classFigures(Pilot pilot)
{
    const bool isPlayer = pilot == Pilot::Player;
    const auto figure = [](const auto& key, Text label, double least, double most, int fallback, const char* option) {
        return FieldSpec::integer(key, std::move(label), least, most, fallback).alsoCalled({option});
    };
    const auto fitting = [](const Key<bool>& key, Text label, const char* option) {
        return FieldSpec::flag(key, std::move(label)).alsoCalled({option});
    };
    return {FieldSpec::integer(keys::classNumber, TR("empire", "Class number"), 1, 999, 1),
        figure(keys::damf, TR("empire", "DAMF"), 1, 32'767, 100, "damage factor")
            .explained(TR("empire",
                "The damage factor: at 200 the ship takes half, and at 50 double. Classic beams go by tons instead.")),
        figure(keys::maxPhaser, TR("empire", "Top phaser"), 0, topMark, 1, "PHSR"),
        figure(keys::maxShield, TR("empire", "Top shield"), 0, topMark, 1, "SHLD"),
        figure(keys::torpedoTubes, TR("empire", "Torpedo tubes"), 0, 3, 0, "TORP"),
        figure(keys::missileTubes, TR("empire", "Missile tubes"), 0, 3, 0, "MISL"),
        fitting(keys::decoyLauncher, TR("empire", "Decoy launcher"), "DECY"),
        fitting(keys::jammerLauncher, TR("empire", "Jammer launcher"), "JAMMR"),
        fitting(keys::zipperLauncher, TR("empire", "Zipper launcher"), "ZIPPR"),
        FieldSpec::flag(keys::mineLauncher, TR("empire", "Mine launcher")),
        fitting(keys::cloak, TR("empire", "Cloak"), "CLOK"),
        fitting(keys::planetAttack, TR("empire", "Attacks planets"), "ATTK").hidden(!isPlayer),
        figure(keys::acceleration, TR("empire", "Acceleration"), 0, 32'767, 1000, "accel"),
        figure(keys::warp, TR("empire", "Rated warp"), 0, 255, 1, "max warp"),
        figure(keys::tons, TR("empire", "Hold, tons"), 1, 2e9, 1000, "tonnage"),
        figure(keys::scanRange, TR("empire", "Scanner range"), 1, 1e7, 100'000, "SRNG"),
        figure(keys::points, TR("empire", "Points"), 0, 32'767, 0, "PNTS"),
        figure(keys::price, TR("empire", "Price"), 0, 2e9, 0, "PRIC").hidden(!isPlayer),
        fitting(keys::cybFiresFirst, TR("empire", "Cybertrons fire on sight"), "CATK")
            .hidden(pilot == Pilot::Cybertron),
        figure(keys::cybPursuers, TR("empire", "Most pursuers"), 0, 255, 0, "NATK").hidden(!isPlayer),
        figure(keys::lowestClassPursued, TR("empire", "Lowest class pursued"), 0, 999, 0, "LATK")
            .hidden(pilot != Pilot::Cybertron),
        figure(keys::npcCount, TR("empire", "Number in game"), 0, 255, 0, "MAKE").hidden(isPlayer),
        figure(keys::toughness, TR("empire", "Toughness"), 0, 4, 0, "TOUGH").hidden(isPlayer),
        figure(keys::faction, TR("empire", "Faction"), 0, 32'767, 0, "FCTN")
            .onlyIn(editions::notClassic)
            .hidden(isPlayer),
        figure(keys::loadout, TR("empire", "Loadout code"), 0, 32'767, 0, "LOUT")
            .onlyIn(editions::notClassic)
            .explained(TR("empire", "The sum of the bits of the upgrades that the class may fit."))
            .hidden(!isPlayer),
        FieldSpec::choice(keys::temper, TR("empire", "When attacked"),
            {{Temper::Transport, "transport", TR("empire", "Fires dead ahead")},
                {Temper::Scow, "scow", TR("empire", "Never fires")},
                {Temper::Drone, "drone", TR("empire", "Fires ahead, and sends torpedoes")}})
            .onlyIn(editions::classic)
            .hidden(pilot != Pilot::Droid)};
}

FieldSpec commandsField()
{
    FieldSpec command = FieldSpec::words(keys::command, TR("empire", "Command"));
    command.faultOf = [](const std::string& words) { return readOrder(words).fault; };
    return FieldSpec::records(keys::commands, TR("empire", "Commands"),
        {FieldSpec::integer(keys::at, TR("empire", "Second"), 0, 7260, {}), command})
        .explained(TR(
            "empire", "One to a line: the second, then the command as it is typed in the game, such as “12 PHA 0 1”."))
        .whenAbsent(TR("empire", "none"));
}

void addOrders(FieldSpecs& fields)
{
    addSection(fields, TR("empire", "Orders"),
        {FieldSpec::choice(keys::doctrine, TR("empire", "Doctrine"), doctrineOptions())
                .explained(TR("empire", "The captain follows the first rule that applies. The odds depend on it."))
                .lever(ChangeKind::Orders),
            FieldSpec::integer(keys::reaction, TR("empire", "Reaction, s"), 0, 60, 1)
                .explained(TR("empire",
                    "About the time from one command to the next, and so how long the shields stay down after a shot. 0 is a macro.")),
            FieldSpec::integer(keys::distance, TR("empire", "Fights at"), 0, 100'000, {})
                .explained(TR("empire", "The distance to which the doctrine closes, or which it keeps."))
                .lever(ChangeKind::Orders),
            commandsField()});
    addAdvancedSection(fields, TR("empire", "Finer orders"),
        {FieldSpec::integer(keys::spread, TR("empire", "Spread"), 0, widestSpread, {}).lever(ChangeKind::Orders),
            FieldSpec::real(keys::aimError, TR("empire", "Aim error, °"), 0, 45)
                .explained(TR("empire", "Each shot is off by up to this much, either way.")),
            FieldSpec::integer(keys::charge, TR("empire", "Missile charge"), 1, 50'000, {}).lever(ChangeKind::Orders),
            FieldSpec::integer(keys::leastShot, TR("empire", "Least shot"), 1, 1000, 1)
                .explained(TR("empire", "The captain holds a phaser shot that would do less than this.")),
            FieldSpec::integer(keys::decoysOut, TR("empire", "Decoys out"), 0, mostDecoys, 5)
                .explained(TR("empire", "How many the captain keeps out while anything is inbound.")),
            FieldSpec::integer(keys::retreatAt, TR("empire", "Flees at damage"), 1, 100, 100)
                .explained(
                    TR("empire", "From this hull damage on, the captain follows Flee behind mines. 100 is never."))
                .lever(ChangeKind::Orders),
            FieldSpec::choice(keys::lures, TR("empire", "Transponder"),
                {{false, "fewer", TR("empire", "Fewer pursuers")}, {true, "more", TR("empire", "More pursuers")}})
                .onlyIn(editions::notClassic)
                .explained(TR("empire", "With the upgrade Transponder control.")),
            FieldSpec::integer(keys::disconnectAt, TR("empire", "Disconnects at, s"), 0, 7260, {})
                .explained(TR("empire", "A disconnection while the combat timer runs destroys the ship."))
                .whenAbsent(TR("empire", "never"))});
}

void addStart(FieldSpecs& fields, bool isPlayer)
{
    FieldSpecs place = positionFields(farthestPlace);
    place.push_back(FieldSpec::integer(keys::speed, TR("empire", "Speed"), 0, 382'000)
            .explained(
                TR("empire", "Impulse 99 is 990. Warp 1 is 1,000, and from there on the ship is in hyperspace.")));
    addSection(fields, TR("empire", "On the map"), place);
    FieldSpecs state{FieldSpec::real(keys::damage, TR("empire", "Hull damage"), 0, 99.99),
        FieldSpec::integer(keys::phaserCharge, TR("empire", "Phaser charge"), 0, fullPhaserCharge, fullPhaserCharge),
        FieldSpec::flag(keys::shieldsUp, TR("empire", "Shields up"), true),
        FieldSpec::integer(keys::shieldCharge, TR("empire", "Shield charge"), 0, Shield::full(topMark).charge, {})
            .whenAbsent(TR("empire", "full"))};
    if (isPlayer) {
        state.insert(state.end(),
            {FieldSpec::integer(keys::flux, TR("empire", "Flux"), 0, fullFlux, freshFlux),
                FieldSpec::flag(keys::cloaked, TR("empire", "Cloaked")).onlyIn(editions::notArena)});
    }
    state.push_back(FieldSpec::flag(keys::inCombat, TR("empire", "Combat timer is running")));
    addAdvancedSection(fields, TR("empire", "State at the start"), state);
}

void addStanding(FieldSpecs& fields)
{
    FieldSpecs standing{FieldSpec::integer(keys::rank, TR("empire", "Rank"), 0, 100'000)
                            .explained(TR("empire", "1 is the top of the roster, and 0 unranked.")),
        FieldSpec::integer(keys::score, TR("empire", "Score"), 0, 1e9, 100'000),
        FieldSpec::integer(keys::killScore, TR("empire", "From kills"), 0, 1e9, {})
            .explained(TR("empire", "The part of the score that ge-next can take away."))
            .whenAbsent(TR("empire", "all")),
        FieldSpec::integer(keys::cash, TR("empire", "Cash"), 0, 1e9, {}),
        FieldSpec::integer(keys::kills, TR("empire", "Kills"), 0, 100'000)
            .explained(TR("empire", "Classic Cybertrons fight harder against more than 30, and harder still from 60.")),
        FieldSpec::integer(keys::planetsOwned, TR("empire", "Planets owned"), 0, 256)};
    for (FieldSpec& field : standing)
        field.scopes = editions::notArena;
    addAdvancedSection(fields, TR("empire", "The player's standing"), standing);
}

KindSpec shipKind(const char* id, Text label, Text plural)
{
    const Pilot pilot = *pilotOf(id);
    const bool isPlayer = pilot == Pilot::Player;
    KindSpec kind{.id = id, .label = std::move(label), .plural = std::move(plural), .icon = id};
    addOutfit(kind.fields, pilot);
    addAdvancedSection(kind.fields, TR("empire", "Class"), classFigures(pilot));
    if (isPlayer)
        addOrders(kind.rowFields);
    addStart(kind.rowFields, isPlayer);
    FieldSpecs goods;
    for (const Item item : cargo)
        goods.push_back(stockField(item, isPlayer ? Value(0) : Value())
                .whenAbsent(isPlayer ? Text() : TR("empire", "drawn"))
                .lever(isPlayer && (item == Troops || item == Fighters) ? std::optional(ChangeKind::Units)
                                                                        : std::nullopt));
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
    KindSpec kind{kinds::planet, TR("empire", "Planet"), TR("empire", "Planets"), "planet"};
    addSection(kind.fields, TR("empire", "Defences"),
        {stockField(Troops).lever(ChangeKind::Units), stockField(Fighters).lever(ChangeKind::Units),
            stockField(IonCannons)
                .explained(TR("empire", "One fires every tick after an assault. More add nothing."))
                .lever(ChangeKind::Equipment),
            stockField(Men).explained(TR("empire", "Maintenance takes 25,000."))});
    FieldSpecs goods;
    for (const Item item : {Torpedoes, Missiles, Mines, Decoys, Jammers, Zippers, FluxPods, Gold, Food, Spies})
        goods.push_back(stockField(item));
    addAdvancedSection(kind.fields, TR("empire", "Stock"), goods);
    FieldSpecs supplies{FieldSpec::integer(keys::phaserBoost, TR("empire", "Phaser boost"), 0, topMark),
        FieldSpec::integer(keys::shieldBoost, TR("empire", "Shield boost"), 0, topMark), upgradesField({}),
        FieldSpec::flag(keys::offersMaintenance, TR("empire", "Offers maintenance")),
        FieldSpec::flag(keys::restocked, TR("empire", "Restocked with 600 and 300 s left, as Zygor is"))};
    for (FieldSpec& field : supplies)
        field.scopes = editions::arena;
    addSection(kind.fields, TR("empire", "For the first ship to orbit"), supplies);
    addSection(kind.rowFields, TR("empire", "On the map"), positionFields(farthestPlace, false));
    addAdvancedSection(kind.rowFields, TR("empire", "Maintenance"),
        {FieldSpec::words(keys::password, TR("empire", "Password")).whenAbsent(TR("empire", "none"))});
    return kind;
}

KindSpec mineKind()
{
    KindSpec kind{kinds::mine, TR("empire", "Mine"), TR("empire", "Mines"), "mine"};
    kind.isProp = true;
    kind.fields = {FieldSpec::integer(keys::fuse, TR("empire", "Fuse, ticks"), 1, longestFuse, 10)
            .explained(TR("empire", "A tick is 6 s. The mine counts as laid by the first ship of its squadron."))
            .lever(ChangeKind::Orders)};
    addSection(kind.rowFields, TR("empire", "On the map"), positionFields(farthestPlace, false));
    return kind;
}

KindSpec upgradeKind()
{
    return {kinds::upgrade, TR("empire", "Upgrade"), TR("empire", "Upgrades"), "armour", Role::Equipment,
        {FieldSpec::choice(keys::fits, TR("empire", "Fits"), optionsOf<Upgrade>())}};
}

ExplorerSpec explorerSpec()
{
    const FieldSpecs ship = shipKind(kinds::ship, {}, {}).fieldsOfRow();
    const auto like = [&](std::string_view key, Text label = {}) {
        return FieldSpec(*findField(ship, key)).shortened(std::move(label));
    };
    FieldSpec targetSpeed = like(keys::speed, TR("empire", "Speed"));
    targetSpeed.key = keys::targetSpeed;
    targetSpeed.label = TR("empire", "Target's speed");

    const Row destroyer{.type = "Destroyer"};
    ExplorerSpec spec{.title = TR("empire", "Weapons"),
        .weapon = TR("empire", "Weapon"),
        .mainInput = keys::range,
        .filters = {FieldSpec::choice(keys::system.name(), TR("empire", "System"),
            {{"all", TR("empire", "Any system")}, {"Phaser", TR("empire", "Phaser")},
                {"Hyper-phaser", TR("empire", "Hyper-phaser")}, {"Torpedo", TR("empire", "Torpedo")},
                {"Missile", TR("empire", "Missile")}})},
        .standIns = {destroyer, destroyer},
        .perRound = TR("empire", "Hull damage a tick"),
        .forCost = TR("empire", "For 100,000"),
        .costLot = 100'000};
    addSection(spec.inputs, {},
        {like(keys::spread), like(keys::speed), like(keys::charge, TR("empire short", "Charge"))}, Side::Attacker);
    addSection(spec.inputs, {}, {like(keys::shieldsUp), targetSpeed}, Side::Defender);
    spec.inputs.push_back(FieldSpec::integer(keys::range, TR("empire", "Distance"), 0, 10'000'000));
    return spec;
}

} // namespace

const Schema& schema()
{
    static const Schema described{
        .id = "empire",
        .name = TR("empire", "Galactic Empire"),
        .rulesRevision = TR("rules revision", "classic 3.2e, ge-next 0.3.2").source(),
        .words = {.group = TR("empire", "Squadron"),
            .addGroup = TR("empire", "Add Squadron"),
            .savedGroups = TR("empire", "Saved squadrons"),
            .chartTab = TR("empire", "Range"),
            .cost = TR("empire", "Price"),
            .gettingStarted = TR("empire", "Add a ship to one side, and a ship, a Cybertron or a planet to the other."),
            .briefings = {TR("empire", "Orders")},
            .roundsFought = TR("empire", "Seconds fought"),
            .lab = TR("empire", "Shipyard"),
            .prey = TR("empire", "Every Cybertron and Droid")},
        .kinds = {shipKind(kinds::ship, TR("empire", "Ship"), TR("empire", "Ships")),
            shipKind(kinds::cybertron, TR("empire", "Cybertron"), TR("empire", "Cybertrons")),
            shipKind(kinds::droid, TR("empire", "Droid"), TR("empire", "Droids")), planetKind(), mineKind(),
            upgradeKind()},
        .settings = settingFields(),
        .mostInRow = mostShips,
        // In the middle of sector 3 3, clear of the sanctuary and of the smallest arena's edge.
        .formation = Formation{{35'000, 35'000}, 1000},
        .rangeKey = keys::range,
        .explorer = explorerSpec(),
        .preyKinds = {kinds::cybertron, kinds::droid},
        .payFigures = {{"points", TR("empire", "Points")}, {"salvage", TR("empire", "Salvage")}},
    };
    return described;
}

const FieldSpecs& fieldsOfKind(std::string_view kind)
{
    static const auto byKind = [] {
        std::map<std::string, FieldSpecs, std::less<>> all;
        for (const KindSpec& each : schema().kinds)
            all[each.id] = each.fieldsOfRow();
        return all;
    }();
    return byKind.find(kind)->second;
}

FieldReader readerOf(const Entry& type, const Fields& own)
{
    return {fieldsOfKind(type.kind), own, &type.fields};
}

FieldReader settingsOf(const Plan& plan)
{
    return {schema().settings, plan.settings};
}

std::optional<Pilot> pilotOf(std::string_view kind)
{
    if (kind == kinds::ship)
        return Pilot::Player;
    if (kind == kinds::cybertron)
        return Pilot::Cybertron;
    return kind == kinds::droid ? std::optional(Pilot::Droid) : std::nullopt;
}

} // namespace muster::empire
