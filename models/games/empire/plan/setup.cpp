// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/plan/setup.h"

#include "models/games/empire/plan/schema.h"
#include "models/games/empire/plan/settings.h"
#include "models/text/names.h"

namespace muster::empire {
namespace {

/// A row's fields over those of its type.
class RowReader : public FieldReader
{
public:
    RowReader(const Entry& type, const Fields& own)
        : FieldReader(fieldsOfKind(type.kind), own, &type.fields)
    {
    }

    unsigned upgrades() const
    {
        unsigned bits = 0;
        for (const Upgrade upgrade : allUpgrades)
            bits |= std::ranges::count(value("upgrades").list(), Value(keyOf(upgrade))) > 0 ? bitOf(upgrade) : 0;
        return bits;
    }
};

/// The middle of ⌊most/2⌋ + R(⌊most/2⌋ + 1).
int middlingMark(int most)
{
    return (3 * (most / 2) + 1) / 2;
}

void readOutfit(ShipPlan& ship, const Rules& rules, const RowReader& fields)
{
    const bool draws = !ship.isPlayer() && rules.edition.npcsHaveStocks;
    const auto markOf = [&](const char* key, int most) {
        if (fields.has(key))
            return fields.integer(key);
        if (ship.isPlayer())
            return std::min(1, most);
        return draws ? std::max(middlingMark(most), std::min(1, most)) : most;
    };
    ship.phaser = markOf("phaser", ship.type.maxPhaser);
    ship.shield = markOf("shield", ship.type.maxShield);
    ship.drawsPhaser = draws && !fields.has("phaser");
    ship.drawsShield = draws && !fields.has("shield");
    for (const Item item : allItems) {
        ship.stock[item] = fields.amount(keyOf(item));
        ship.drawsStock[item] = !fields.has(keyOf(item));
    }
}

void readState(ShipPlan& ship, const Rules& rules, const RowReader& fields)
{
    ship.speed = fields.real("speed");
    ship.shieldsUp = fields.flag("shieldsUp");
    if (fields.has("shieldCharge"))
        ship.shieldCharge = fields.integer("shieldCharge");
    ship.damage = fields.real("damage");
    ship.phaserCharge = fields.integer("phaserCharge");
    if (!ship.isPlayer())
        return;
    ship.flux = fields.integer("flux");
    ship.isCloaked = fields.flag("cloaked") && !rules.edition.isMatch && ship.speed < warpOne;
    ship.isInCombat = fields.flag("inCombat");
    if (fields.has("disconnectAt"))
        ship.hangsUpAt = fields.integer("disconnectAt");
    ship.upgrades = rules.edition.hasUpgrades ? fields.upgrades() : 0;
    ship.lures = fields.word("transponder") == "more";
    ship.standing = {fields.integer("rank"), fields.amount("score"),
        fields.amount(fields.has("killScore") ? "killScore" : "score"),
        fields.has("cash") ? fields.amount("cash") : 1000LL * rules.bbs.startingCash, fields.integer("kills"),
        fields.integer("planetsOwned")};
}

/// The number of the first row with this password; 0 if it is empty, or no planet's.
int passwordNumber(const Plan& plan, const std::string& password)
{
    const std::vector<RowRef> rows = password.empty() ? std::vector<RowRef>() : plan.rows();
    const auto found = std::ranges::find_if(rows, [&](RowRef ref) {
        const Value* set = plan.row(ref).fields.find("password");
        return set && folded(set->word()) == folded(password);
    });
    return found == rows.end() ? 0 : 1 + static_cast<int>(found - rows.begin());
}

Doctrine suggestedDoctrine(const Plan& plan, const Rules& rules, const ShipPlan& ship)
{
    if (!ship.script.empty())
        return Doctrine::Commands;
    if (rules.edition.isMatch)
        return static_cast<Doctrine>(static_cast<int>(Doctrine::Hunt) + static_cast<int>(modeOf(plan)));
    const bool hasPlanets = std::ranges::any_of(plan.rows(),
        [&](RowRef ref) { return plan.row(ref).fielded() > 0 && plan.entry(plan.row(ref).type).kind == "planet"; });
    return hasPlanets && ship.stock[Troops] + ship.stock[Fighters] > 0 ? Doctrine::Assault : Doctrine::Close;
}

double usualDistance(Doctrine doctrine)
{
    // Just inside the limit of a torpedo lock between two ships at full impulse.
    if (doctrine == Doctrine::StandOff)
        return 14'000;
    return doctrine == Doctrine::Ambush ? 4000 : 1000;
}

void readConduct(ShipPlan& ship, const Plan& plan, const Rules& rules, const RowReader& fields)
{
    const Edition& edition = rules.edition;
    Conduct& conduct = ship.conduct;
    conduct.spread = FieldReader(schema().settings, plan.settings).integer("spread");
    if (!ship.isPlayer()) {
        conduct.spread = 2;
        conduct.charge = 4000 * (ship.type.toughness + 1);
        return;
    }
    for (const Value& record : fields.value("commands").list()) {
        TypedOrder typed = readOrder(record.at("command").word());
        typed.order.password = passwordNumber(plan, typed.password);
        ship.script.push_back({static_cast<int>(record.at("at").number()), typed.order});
    }
    std::ranges::stable_sort(ship.script, {}, &TimedOrder::second);

    conduct.doctrine = fields.choice<Doctrine>("doctrine");
    if (conduct.doctrine == Doctrine::Automatic)
        conduct.doctrine = suggestedDoctrine(plan, rules, ship);
    conduct.reaction = fields.integer("reaction");
    conduct.aimError = fields.real("aimError");
    conduct.spread = fields.has("spread") ? fields.integer("spread") : conduct.spread;
    const int usualCharge = edition.defaultMissileCharge > 0 ? edition.defaultMissileCharge : edition.mostMissileCharge;
    conduct.charge = std::clamp(fields.has("charge") ? fields.integer("charge") : usualCharge,
        edition.leastMissileCharge, edition.mostMissileCharge);
    conduct.distance = fields.has("distance") ? fields.real("distance") : usualDistance(conduct.doctrine);
    conduct.leastShot = fields.integer("leastShot");
    conduct.decoys = fields.integer("decoysOut");
    conduct.retreatAt = fields.integer("retreatAt");
}

/// Adds a row's units, numbered if there are several.
template<typename Type>
void field(std::vector<Type>& units, Type unit, const Unit& row, const Station& station)
{
    for (std::size_t index = 0; index < station.places.size(); ++index) {
        static_cast<Unit&>(unit) = row;
        unit.name += station.places.size() > 1 ? " " + std::to_string(index + 1) : "";
        unit.at = station.places[index];
        units.push_back(unit);
    }
}

/// Rows that share a name are told apart by their groups, or failing that by their ids.
std::string distinctName(const Plan& plan, RowRef ref)
{
    const Row& row = plan.row(ref);
    std::string suffix;
    for (const RowRef other : plan.rows()) {
        if (other == ref || plan.row(other).fielded() == 0 || plan.row(other).label() != row.label())
            continue;
        if (other.group == ref.group)
            return row.label() + " (" + row.id + ")";
        suffix = " (" + plan.groups[ref.group].name + ")";
    }
    return row.label() + suffix;
}

void readForces(Setup& setup, const Plan& plan)
{
    const std::vector<Station> stations = stationsOf(plan, schema());
    int index = 0;
    for (const RowRef ref : plan.rows()) {
        const Row& row = plan.row(ref);
        const Entry& type = plan.entry(row.type);
        const Station& station = stations[index];
        const Unit placed{ref, index++, plan.sideOf(ref), distinctName(plan, ref)};
        if (type.kind == "planet") {
            PlanetPlan planet = planetOf(type, row);
            planet.password = passwordNumber(plan, RowReader(type, row.fields).word("password"));
            field(setup.planets, planet, placed, station);
        } else if (type.kind == "mine") {
            field(setup.mines, {{}, RowReader(type, row.fields).integer("fuse")}, placed, station);
        } else {
            ShipPlan ship = shipOf(plan, setup.rules, type, row);
            ship.heading = station.heading;
            field(setup.ships, ship, placed, station);
        }
    }
}

void relateForces(Setup& setup)
{
    for (MinePlan& mine : setup.mines) {
        const auto layer
            = std::ranges::find(setup.ships, mine.ref.group, [](const ShipPlan& ship) { return ship.ref.group; });
        mine.layer = layer == setup.ships.end() ? nobody : static_cast<int>(layer - setup.ships.begin());
    }
    for (auto planet = setup.planets.begin(); planet != setup.planets.end(); ++planet) {
        planet->number += static_cast<int>(std::count_if(setup.planets.begin(), planet,
            [&](const PlanetPlan& other) { return sectorOf(other.at) == sectorOf(planet->at); }));
        const bool isAssaulted = std::ranges::any_of(
            setup.ships, [&](const ShipPlan& ship) { return ship.side != planet->side && ship.meansToLand(); });
        planet->isStake = (isAssaulted && !setup.rules.edition.isMatch) || !setup.leadOf(planet->side);
    }
}

void sizeArena(Setup& setup, bool withStaging)
{
    std::array<int, 2> bySide{};
    for (const ShipPlan& ship : setup.ships)
        bySide[indexOf(ship.side)] += ship.isPlayer() ? 1 : 0;
    const int players = std::max(2, bySide[0] + bySide[1]);
    setup.isMatch = bySide[0] > 0 && bySide[1] > 0;
    setup.galaxyRadius = 5 * players;
    setup.scanShare = std::min(1.0, players / 4.0);
    setup.staging = setup.isMatch && withStaging ? 60 : 0;
    setup.timeLimit += setup.staging;
}

} // namespace

bool ShipPlan::meansToLand() const
{
    return conduct.doctrine == Doctrine::Assault || std::ranges::any_of(script, [](const TimedOrder& timed) {
        return timed.order.verb == Verb::SendTroops || timed.order.verb == Verb::SendFighters;
    });
}

double Setup::scanRangeOf(const ShipPlan& ship, unsigned upgrades) const
{
    return ship.type.scanRange * (ship.isPlayer() ? scanShare : 1) * ((upgrades & bitOf(RangeBoost)) != 0 ? 2 : 1);
}

const ShipPlan* Setup::leadOf(Side side) const
{
    const auto found = std::ranges::find(ships, side, &ShipPlan::side);
    return found == ships.end() ? nullptr : &*found;
}

ShipClass classOf(const Entry& type, const Fields& overrides)
{
    const RowReader fields(type, overrides);
    ShipClass result{.pilot = pilotOf(type.kind),
        .number = fields.integer("class"),
        .maxPhaser = fields.integer("maxPhaser"),
        .maxShield = fields.integer("maxShield"),
        .attacksPlanets = fields.flag("planetAttack"),
        .acceleration = fields.integer("acceleration"),
        .warp = fields.integer("warp"),
        .tons = fields.real("tons"),
        .price = fields.amount("price"),
        .points = fields.integer("points"),
        .scanRange = fields.real("scanRange"),
        .damf = fields.integer("damf"),
        .drawsFire = fields.flag("cybFiresFirst"),
        .pursuers = fields.integer("cybPursuers"),
        .lowestPursued = fields.integer("lowestClassPursued"),
        .inGame = fields.integer("npcCount"),
        .toughness = fields.integer("toughness"),
        .faction = fields.integer("faction"),
        .loadout = static_cast<unsigned>(fields.integer("loadout")),
        .temper = fields.choice<Temper>("temper")};
    const auto fittedIf = [&](const char* key) { return fields.flag(key) ? 1 : 0; };
    result.fitted = {1, 1, result.maxPhaser > 0 ? 1 : 0, fields.integer("torpedoTubes"), fields.integer("missileTubes"),
        fittedIf("cloak"), fittedIf("jammerLauncher"), fittedIf("decoyLauncher"), fittedIf("zipperLauncher"),
        fittedIf("mineLauncher")};
    return result;
}

ShipPlan shipOf(const Plan& plan, const Rules& rules, const Entry& type, const Row& row)
{
    const RowReader fields(type, row.fields);
    ShipPlan ship;
    ship.name = row.label();
    ship.type = classOf(type, row.fields);
    readOutfit(ship, rules, fields);
    readState(ship, rules, fields);
    readConduct(ship, plan, rules, fields);
    // A mark that the class may not have is warned of, and fights all the same.
    ship.type.fitted[Phaser] = ship.phaser > 0 ? 1 : 0;
    ship.type.fitted[Cloak] = rules.edition.isMatch ? 0 : ship.type.fitted[Cloak];
    return ship;
}

PlanetPlan planetOf(const Entry& type, const Row& row)
{
    const RowReader fields(type, row.fields);
    PlanetPlan planet;
    for (const Item item : allItems)
        planet.stock[item] = fields.amount(keyOf(item));
    planet.offersMaintenance = fields.flag("offersMaintenance");
    planet.isRestocked = fields.flag("restocked");
    planet.phaserBoost = fields.integer("phaserBoost");
    planet.shieldBoost = fields.integer("shieldBoost");
    planet.upgrades = fields.upgrades();
    return planet;
}

std::vector<const ShipPlan*> rowLeads(const Setup& setup)
{
    std::vector<const ShipPlan*> leads;
    for (const ShipPlan& ship : setup.ships) {
        if (leads.empty() || leads.back()->ref != ship.ref)
            leads.push_back(&ship);
    }
    return leads;
}

bool canLand(const Rules& rules, const ShipClass& type, Item arm)
{
    return !rules.edition.isMatch && (type.attacksPlanets || (arm == Troops && !rules.edition.troopsNeedAttackFlag));
}

Setup readSetup(const Plan& plan)
{
    const FieldReader settings(schema().settings, plan.settings);
    Setup setup;
    setup.rules = rulesOf(plan);
    setup.mode = modeOf(plan);
    setup.timeLimit = settings.integer("timeLimit");
    setup.galaxyRadius = setup.rules.bbs.galaxyRadius;
    setup.range = settings.real("range");
    setup.spread = settings.integer("spread");
    setup.drawsClocks = settings.word("clocks") == "drawn";
    setup.leakChance = settings.real("cloakLeak");
    const auto pointOf = [](const Value& record, const char* x, const char* y) {
        return Point{record.at(x).number(), record.at(y).number()};
    };
    for (const Value& record : settings.value("wormholes").list())
        setup.wormholes.push_back({pointOf(record, "x", "y"), pointOf(record, "exitX", "exitY")});
    if (setup.rules.edition.hasNebulas) {
        setup.drawsNebulas = settings.flag("randomNebulas") && setup.rules.bbs.nebulaOdds > 0;
        for (const Value& record : settings.value("nebulas").list())
            setup.nebulas.push_back(sectorOf(pointOf(record, "x", "y")));
        std::erase(setup.nebulas, Sector());
    }
    readForces(setup, plan);
    relateForces(setup);
    if (setup.rules.edition.isMatch)
        sizeArena(setup, settings.flag("staging"));
    return setup;
}

} // namespace muster::empire
