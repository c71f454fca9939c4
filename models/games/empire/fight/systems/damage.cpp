// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/systems/systems.h"

namespace muster::empire {
namespace {

void breakDown(const State& state, Ship& ship, int location, int outage)
{
    if (location == shieldLocation)
        ship.shield = {ship.shield.mark, -outage, Shield::State::Broken};
    else
        ship.outage[location] = outage;
    if (location == Cloak && outage > 0)
        ship.cloakAge = Ship::uncloaked;
    if (location == shieldLocation || outage > 0)
        state.noteEffect(events::SystemHit{location, outage}, ship.index);
}

bool breakLocation(const State& state, Ship& ship, int location, int severity)
{
    const bool isSound = location == shieldLocation ? ship.shield.mark > 0 && ship.shield.state != Shield::State::Broken
                                                    : ship.works(static_cast<System>(location));
    if (!isSound)
        return false;
    const int sturdiness = 3 + (location == Scanners ? 3 : 0) + (location == Helm ? 6 : 0);
    breakDown(state, ship, location, 2 + roll(ship.dice, severity / sturdiness));
    return true;
}

void loseStores(const State& state, Ship& ship, Item item, std::int64_t count)
{
    count = std::min(count, ship.stock[item]);
    ship.stock[item] -= count;
    if (count > 0)
        state.noteEffect(events::StoresLost{item, count}, ship.index);
}

bool spoil(const State& state, Ship& ship, Item item, int severity)
{
    if (ship.stock[item] == 0)
        return false;
    loseStores(state, ship, item, storesSpoiled(ship.stock[item], severity, ship.dice));
    return true;
}

void strikeElsewhere(const State& state, Ship& ship, int severity)
{
    static constexpr std::array people{Men, Troops, Spies};
    const int tenth = roll(ship.dice, 10);
    if (tenth < 3) {
        SmallList<Item, allItems.size()> goods;
        for (const Item item : allItems) {
            if (ship.stock[item] >= 2 && item != Gold && std::ranges::count(people, item) == 0)
                goods.add(item);
        }
        for (int kind = 0; kind < std::min({4, 1 + severity / 20, goods.size()}); ++kind) {
            std::swap(goods.begin()[kind], goods.begin()[kind + roll(ship.dice, goods.size() - kind)]);
            spoil(state, ship, goods.begin()[kind], severity);
        }
    } else if (tenth < 6) {
        for (const Item item : people)
            spoil(state, ship, item, severity);
    } else if (tenth < 8) {
        const auto* aboard = std::ranges::find_if(people, [&](Item item) { return ship.stock[item] > 0; });
        if (aboard != people.end())
            loseStores(state, ship, *aboard, tenth == 6 ? 1 : 1 + roll(ship.dice, 5));
    }
}

Combatant combatantOf(const Ship& ship)
{
    Standing standing = ship.plan->standing;
    standing.score += ship.record.points;
    standing.killScore = std::max<std::int64_t>(0, standing.killScore + ship.record.points);
    standing.cash += ship.record.cash;
    return {ship.isPlayer(), ship.type().points, ship.type().damf, standing};
}

std::int64_t rescueBonus(const State& state, const Ship& victim)
{
    std::int64_t bonus = 0;
    for (const Ship& droid : state.ships) {
        if (state.edition.scoresByRoster && droid.isInPlay() && droid.mind.distressedBy == victim.index)
            bonus += 4 * droid.type().points;
    }
    return bonus;
}

void award(const State& state, Ship& victor, Ship& victim)
{
    const bool isMatch = state.edition.isMatch;
    if (isMatch && state.setup.mode != Mode::Scored)
        return;
    Award due = (isMatch ? matchAwardFor : awardFor)(state.rules, combatantOf(victor), combatantOf(victim));
    due.points = victor.isPlayer() ? due.points + rescueBonus(state, victim) : 0;
    victor.record.points += due.points;
    victor.record.cash += due.cash;
    victim.record.points -= due.forfeit;
    victim.record.cash -= due.cash;
    state.noteEffect(events::Awarded{due.points, due.forfeit, due.cash}, victor.index, victim.index);
}

void salvage(const State& state, Ship& victor, const Ship& victim)
{
    const bool isBottomless = state.edition.isMatch && state.setup.mode == Mode::Hoard;
    const Stock taken = salvageFrom(state.rules, victim.stock, victim.type().pilot, victor.stock,
        isBottomless ? 1e15 : victor.type().tons, victor.dice);
    for (const Item item : allItems) {
        victor.stock[item] += taken[item];
        victor.record.salvaged[item] += taken[item];
        if (taken[item] > 0)
            state.noteEffect(events::Salvaged{item, taken[item], victim.stock[item]}, victor.index, victim.index);
    }
}

void reward(const State& state, Ship& victor, Ship& victim)
{
    ++victor.record.kills;
    if (victor.type().pilot == Pilot::Cybertron && !state.edition.npcsHaveStocks && victor.acceleration() > 0) {
        victor.mind.quarry = nobody;
        orderSpeed(victor, 2 * warpOne);
    }
    victor.lastAttacker = victor.lastAttacker == victim.index ? nobody : victor.lastAttacker;
    award(state, victor, victim);
    if (victor.isInPlay())
        salvage(state, victor, victim);
    const int listed
        = victor.isPlayer() ? planetsDisclosed(state.rules, victim.plan->standing.planets, victor.dice) : 0;
    if (listed > 0) {
        ++victor.record.documents;
        state.noticeEffect(Notice::Document, victor.index, victim.index, listed);
    }
    const auto isNear = [&](const Ship& other) {
        return &other != &victor && other.isInPlay() && !other.isDoomed() && isNearer(victor.at, other.at, 30'000);
    };
    if (state.edition.easesCombatTimer && std::ranges::none_of(state.ships, isNear))
        victor.combatTicks = std::min(victor.combatTicks, state.edition.combatTicks / 4);
}

void scoreDeath(const State& state, Ship* victor, Ship& victim)
{
    const Mode mode = state.setup.mode;
    if (victor && (mode == Mode::Battle || (mode == Mode::Base && victim.type().isBase())))
        ++victor->record.matchScore;
    if (mode == Mode::Battle && victim.lastAttacker == nobody)
        --victim.record.matchScore;
    if (mode == Mode::Scored && !victor)
        victim.record.points -= victim.type().points;
}

void remove(State& state, Ship& ship)
{
    state.mayBeOver = true;
    if (!state.edition.guardsCredit || state.isAround(ship.index))
        return;
    for (Ship& other : state.ships)
        other.lastAttacker = other.lastAttacker == ship.index ? nobody : other.lastAttacker;
}

} // namespace

Wound strike(Ship& ship, const Blow& blow)
{
    Wound wound{blow.hull, 0, blow.magnitude, ship.shield.raisedMark()};
    ship.damage += blow.hull;
    ship.record.damageTaken += blow.hull;
    if (ship.shield.isUp()) {
        wound.drain = ship.shield.drainOf(blow.magnitude);
        ship.shield.absorb(blow.magnitude);
        wound.brokeShield = !ship.shield.isUp();
    }
    return wound;
}

[[gnu::noinline]] void suffer(const State& state, Ship& ship, Hazard hazard, double damage)
{
    ship.damage += damage;
    ship.record.damageTaken += damage;
    noteHit(state, events::ByHazard{hazard}, nobody, ship, {damage});
}

[[gnu::noinline]] void doom(const State& state, Ship& ship, Hazard hazard)
{
    suffer(state, ship, hazard, std::max(0.0, fatalDamage + 1 - ship.damage));
}

void riskOutage(const State& state, Ship& ship)
{
    if (state.edition.damagesByLocation || ship.damage <= 20 || ship.dice.fraction() * (101 - ship.damage) >= 1.5)
        return;
    const int location
        = std::array<int, 6>{shieldLocation, Phaser, TorpedoTubes, Cloak, Scanners, Helm}[roll(ship.dice, 6)];
    if (location == TorpedoTubes) {
        const int outage = roll(ship.dice, 20);
        for (const System tubes : {TorpedoTubes, MissileTubes}) {
            if (ship.isFitted(tubes))
                breakDown(state, ship, tubes, outage);
        }
    } else if (location == shieldLocation ? ship.shield.mark > 0 : ship.isFitted(static_cast<System>(location))) {
        ship.phaserCharge = location == Phaser ? 0 : ship.phaserCharge;
        breakDown(state, ship, location, wholeAs((ship.damage + 10) * ship.dice.fraction()));
    }
}

void riskLocation(const State& state, Ship& ship, double hullDamage)
{
    const int severity = state.edition.damagesByLocation ? severityOf(ship.damage, hullDamage) : 0;
    const int location = severity > 0 ? roll(ship.dice, 85 - severity) : shieldLocation + 1;
    if (location > shieldLocation)
        return;
    const int quarter = ship.isPlayer() ? roll(ship.dice, 4) : 0;
    bool hasSuffered = quarter != 1 && breakLocation(state, ship, location, severity);
    if (quarter == 0)
        return;
    for (const Item item : ammunition) {
        if (*launcherOf(item) == location)
            hasSuffered = spoil(state, ship, item, severity) || hasSuffered;
    }
    if (!hasSuffered)
        strikeElsewhere(state, ship, severity);
}

void startTimer(const State& state, Ship& ship)
{
    ship.combatTicks = state.edition.combatTicks;
}

void provoke(const State& state, Ship& victim, const Ship& attacker)
{
    Mind& mind = victim.mind;
    constexpr int startledWait = 2;
    if (!victim.isPlayer() && state.edition.npcsHaveStocks)
        mind.wakesAt = state.now + startledWait + 1;
    if (victim.type().pilot == Pilot::Droid) {
        mind.quarry = attacker.index;
    } else if (!victim.isPlayer() && attacker.type().pilot != Pilot::Cybertron && mind.quarry != attacker.index) {
        mind.quarry = attacker.index;
        mind.quarryHiddenFor = 0;
        state.noticeEffect(Notice::Pursues, victim.index, attacker.index);
    }
}

[[gnu::noinline]] void destroy(State& state, Ship& victim)
{
    constexpr int secondsToRespawn = 10;
    const bool isCredited = victim.lastAttacker != nobody && victim.lastAttacker != victim.index;
    Ship* victor = isCredited ? &state.ships[victim.lastAttacker] : nullptr;
    victim.presence = Ship::Presence::Destroyed;
    ++victim.record.deaths;
    if (int& first = state.firstLossAt[indexOf(victim.side())]; first == nobody)
        first = state.now;
    state.note(events::Destroyed(), victor ? victor->index : nobody, victim.index);
    if (victor)
        reward(state, *victor, victim);
    else
        ++state.uncreditedKills;
    if (state.setup.isMatch) {
        scoreDeath(state, victor, victim);
        victim.returnsAt = victim.isPlayer() ? state.now + secondsToRespawn : nobody;
    }
    remove(state, victim);
}

void leave(State& state, Ship& ship)
{
    ship.presence = Ship::Presence::Left;
    remove(state, ship);
}

void disconnect(State& state, Ship& ship)
{
    if (ship.isInPlay() && (isHeldByTimer(state, ship) || ship.isDoomed())) {
        doom(state, ship, Hazard::Disconnection);
        destroy(state, ship);
    } else if (ship.isInPlay()) {
        leave(state, ship);
        state.notice(Notice::Disconnected, ship.index);
    }
    ship.returnsAt = nobody;
    remove(state, ship);
}

} // namespace muster::empire
