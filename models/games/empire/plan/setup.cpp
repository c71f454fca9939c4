// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/plan/setup.h"

#include "models/games/empire/plan/settings.h"
#include "models/text/names.h"
#include "models/text/numbering.h"

namespace muster::empire {
namespace {

unsigned upgradesIn(const FieldReader& fields)
{
    unsigned bits = 0;
    for (const Upgrade upgrade : fields[keys::upgrades])
        bits |= bitOf(upgrade);
    return bits;
}

void readOutfit(ShipPlan& ship, const Rules& rules, const FieldReader& fields)
{
    const bool draws = !ship.isPlayer() && rules.edition.npcsHaveStocks;
    const auto usualMark = [&](int most) {
        if (ship.isPlayer())
            return std::min(1, most);
        const auto [least, top] = drawnMarks(ship.type.pilot, most);
        return draws ? std::max((least + top + 1) / 2, std::min(1, most)) : most;
    };
    ship.phaser = fields.find(keys::phaser).value_or(usualMark(ship.type.maxPhaser));
    ship.shield = fields.find(keys::shield).value_or(usualMark(ship.type.maxShield));
    ship.drawsPhaser = draws && !fields.has(keys::phaser);
    ship.drawsShield = draws && !fields.has(keys::shield);
    for (const Item item : allItems) {
        ship.stock[item] = fields[keys::stock(item)];
        ship.drawsStock[item] = !fields.has(keys::stock(item));
    }
}

void readState(ShipPlan& ship, const Rules& rules, const FieldReader& fields)
{
    ship.speed = fields[keys::speed];
    ship.shieldsUp = fields[keys::shieldsUp];
    ship.shieldCharge = fields.find(keys::shieldCharge);
    ship.damage = fields[keys::damage];
    ship.phaserCharge = fields[keys::phaserCharge];
    ship.isInCombat = fields[keys::inCombat];
    if (!ship.isPlayer())
        return;
    ship.flux = fields[keys::flux];
    ship.isCloaked = fields[keys::cloaked] && !rules.edition.isMatch && ship.speed < warpOne;
    ship.hangsUpAt = fields.find(keys::disconnectAt);
    ship.upgrades = rules.edition.hasUpgrades ? upgradesIn(fields) : 0;
    ship.lures = fields[keys::lures];
    ship.standing
        = {fields[keys::rank], fields[keys::score], fields.find(keys::killScore).value_or(fields[keys::score]),
            fields.find(keys::cash).value_or(1000LL * rules.bbs.startingCash), fields[keys::kills],
            fields[keys::planetsOwned]};
}

/// The number of the first row with this password; 0 if it is empty, or no planet's.
int passwordNumber(const Plan& plan, const std::string& password)
{
    const std::vector<RowRef> rows = password.empty() ? std::vector<RowRef>() : plan.rows();
    const auto found = std::ranges::find_if(rows, [&](RowRef ref) {
        const Value* set = plan.row(ref).fields.find(keys::password);
        return set && folded(set->word()) == folded(password);
    });
    return found == rows.end() ? 0 : 1 + static_cast<int>(found - rows.begin());
}

Doctrine suggestedDoctrine(const Plan& plan, const Rules& rules, const ShipPlan& ship)
{
    if (!ship.script.empty())
        return Doctrine::Commands;
    static const std::map<Mode, Doctrine> forMode{{Mode::Battle, Doctrine::Hunt}, {Mode::Hoard, Doctrine::Hoard},
        {Mode::King, Doctrine::King}, {Mode::Base, Doctrine::Base}, {Mode::Scored, Doctrine::Scored}};
    if (rules.edition.isMatch)
        return forMode.at(settingsOf(plan)[keys::mode]);
    const bool hasPlanets = std::ranges::any_of(plan.rows(), [&](RowRef ref) {
        return plan.row(ref).fielded() > 0 && plan.entry(plan.row(ref).type).kind == kinds::planet;
    });
    return hasPlanets && ship.stock[Troops] + ship.stock[Fighters] > 0 ? Doctrine::Assault : Doctrine::Close;
}

int usualDistance(Doctrine doctrine)
{
    // Just inside the limit of a torpedo lock between two ships at full impulse.
    if (doctrine == Doctrine::StandOff)
        return 14'000;
    return doctrine == Doctrine::Ambush ? 4000 : 1000;
}

void readConduct(ShipPlan& ship, const Plan& plan, const Rules& rules, const FieldReader& fields)
{
    const Edition& edition = rules.edition;
    Conduct& conduct = ship.conduct;
    conduct.spread = settingsOf(plan)[keys::spread];
    if (!ship.isPlayer()) {
        conduct.spread = 2;
        conduct.charge = 4000 * (ship.type.toughness + 1);
        return;
    }
    for (const FieldReader& record : recordsOf(fields, keys::commands)) {
        TypedOrder typed = readOrder(record[keys::command]);
        typed.order.password = passwordNumber(plan, typed.password);
        ship.script.push_back({record[keys::at], typed.order});
    }
    std::ranges::stable_sort(ship.script, {}, &TimedOrder::second);

    conduct.doctrine = fields[keys::doctrine];
    if (conduct.doctrine == Doctrine::Automatic)
        conduct.doctrine = suggestedDoctrine(plan, rules, ship);
    conduct.reaction = fields[keys::reaction];
    conduct.aimError = fields[keys::aimError];
    conduct.spread = fields.find(keys::spread).value_or(conduct.spread);
    const int usualCharge = edition.defaultMissileCharge > 0 ? edition.defaultMissileCharge : edition.mostMissileCharge;
    conduct.charge = std::clamp(
        fields.find(keys::charge).value_or(usualCharge), edition.leastMissileCharge, edition.mostMissileCharge);
    conduct.distance = fields.find(keys::distance).value_or(usualDistance(conduct.doctrine));
    conduct.leastShot = fields[keys::leastShot];
    conduct.decoys = fields[keys::decoysOut];
    conduct.retreatAt = fields[keys::retreatAt];
}

/// Adds a row's units, numbered if there are several.
template<typename Type>
void addUnits(std::vector<Type>& units, Type unit, const Unit& row, const Station& station)
{
    for (std::size_t index = 0; index < station.places.size(); ++index) {
        static_cast<Unit&>(unit) = row;
        unit.name = station.places.size() > 1 ? numbered(unit.name, index + 1) : unit.name;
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
        if (type.kind == kinds::planet) {
            PlanetPlan planet = planetOf(type, row);
            planet.password = passwordNumber(plan, readerOf(type, row.fields)[keys::password]);
            addUnits(setup.planets, planet, placed, station);
        } else if (type.kind == kinds::mine) {
            addUnits(setup.mines, {{}, readerOf(type, row.fields)[keys::fuse]}, placed, station);
        } else {
            ShipPlan ship = shipOf(plan, setup.rules, type, row);
            ship.heading = station.heading;
            addUnits(setup.ships, ship, placed, station);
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
    const FieldReader fields = readerOf(type, overrides);
    ShipClass result{.pilot = *pilotOf(type.kind),
        .number = fields[keys::classNumber],
        .maxPhaser = fields[keys::maxPhaser],
        .maxShield = fields[keys::maxShield],
        .attacksPlanets = fields[keys::planetAttack],
        .acceleration = fields[keys::acceleration],
        .warp = fields[keys::warp],
        .tons = 1.0 * fields[keys::tons],
        .price = fields[keys::price],
        .points = fields[keys::points],
        .scanRange = 1.0 * fields[keys::scanRange],
        .damf = fields[keys::damf],
        .drawsFire = fields[keys::cybFiresFirst],
        .pursuers = fields[keys::cybPursuers],
        .lowestPursued = fields[keys::lowestClassPursued],
        .inGame = fields[keys::npcCount],
        .toughness = fields[keys::toughness],
        .faction = fields[keys::faction],
        .loadout = fields[keys::loadout],
        .temper = fields[keys::temper]};
    result.fitted[Helm] = result.fitted[Scanners] = 1;
    result.fitted[Phaser] = result.maxPhaser > 0 ? 1 : 0;
    result.fitted[TorpedoTubes] = fields[keys::torpedoTubes];
    result.fitted[MissileTubes] = fields[keys::missileTubes];
    for (const auto& [system, key] : {std::pair(Cloak, keys::cloak), {JammerRack, keys::jammerLauncher},
             {DecoyRack, keys::decoyLauncher}, {ZipperRack, keys::zipperLauncher}, {MineRack, keys::mineLauncher}})
        result.fitted[system] = fields[key] ? 1 : 0;
    return result;
}

ShipPlan shipOf(const Plan& plan, const Rules& rules, const Entry& type, const Row& row)
{
    const FieldReader fields = readerOf(type, row.fields);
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
    const FieldReader fields = readerOf(type, row.fields);
    PlanetPlan planet;
    for (const Item item : allItems)
        planet.stock[item] = fields[keys::stock(item)];
    planet.offersMaintenance = fields[keys::offersMaintenance];
    planet.isRestocked = fields[keys::restocked];
    planet.phaserBoost = fields[keys::phaserBoost];
    planet.shieldBoost = fields[keys::shieldBoost];
    planet.upgrades = upgradesIn(fields);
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
    const FieldReader settings = settingsOf(plan);
    Setup setup;
    setup.rules = rulesOf(plan);
    setup.mode = settings[keys::mode];
    setup.timeLimit = settings[keys::timeLimit];
    setup.galaxyRadius = setup.rules.bbs.galaxyRadius;
    setup.range = settings[keys::range];
    setup.spread = settings[keys::spread];
    setup.drawsClocks = settings[keys::drawsClocks];
    setup.leakChance = settings[keys::cloakLeak];
    for (const FieldReader& record : recordsOf(settings, keys::wormholes))
        setup.wormholes.push_back({placeIn(record), {1.0 * record[keys::exitX], 1.0 * record[keys::exitY]}});
    if (setup.rules.edition.hasNebulas) {
        setup.drawsNebulas = settings[keys::randomNebulas] && setup.rules.bbs.nebulaOdds > 0;
        for (const FieldReader& record : recordsOf(settings, keys::nebulas))
            setup.nebulas.push_back(sectorOf(placeIn(record)));
        std::erase(setup.nebulas, Sector());
    }
    readForces(setup, plan);
    relateForces(setup);
    if (setup.rules.edition.isMatch)
        sizeArena(setup, settings[keys::staging]);
    return setup;
}

std::vector<FieldReader> recordsOf(const FieldReader& fields, const Key<Value::List>& key)
{
    std::vector<FieldReader> records;
    for (const Value& record : fields[key])
        records.emplace_back(fields.spec(key).columns, record.fields());
    return records;
}

Point placeIn(const FieldReader& record)
{
    return {1.0 * record[keys::x], 1.0 * record[keys::y]};
}

} // namespace muster::empire
