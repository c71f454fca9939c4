// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/systems/damage.h"

namespace muster::empire {
namespace {

/// Stands for the shields among the systems.
constexpr int shieldLocation = allSystems.size();

void breakDown(const State& state, Ship& ship, int location, int outage)
{
    if (location == shieldLocation)
        ship.shield = {ship.shield.mark, -outage, Shield::State::Broken};
    else
        ship.outage[location] = outage;
    if (location == Cloak && outage > 0)
        ship.cloakAge = Ship::uncloaked;
    if (location == shieldLocation || outage > 0)
        state.noteEffect(Deed::SystemHit, ship.index, nobody, {logged(location), logged(outage)});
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
        state.noteEffect(Deed::StoresLost, ship.index, nobody, {logged(item), logged(count)});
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

void suffer(const State& state, Ship& ship, Hazard hazard, double damage)
{
    ship.damage += damage;
    ship.record.damageTaken += damage;
    noteHit(state, Deed::Hazard, nobody, ship, {damage}, 0, logged(hazard));
}

void doom(const State& state, Ship& ship, Hazard hazard)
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

bool isHeldByTimer(const State& state, const Ship& ship)
{
    return ship.combatTicks > 0 && !(state.edition.easesCombatTimer && state.shelters(ship.at) && !ship.isUnderFire());
}

void provoke(const State& state, Ship& victim, const Ship& attacker)
{
    Mind& mind = victim.mind;
    if (victim.type().pilot == Pilot::Droid) {
        mind.grudges.set(attacker.index);
        mind.quarry = attacker.index;
        mind.distressedBy = state.isAround(mind.distressedBy) ? mind.distressedBy : attacker.index;
    } else if (!victim.isPlayer() && attacker.type().pilot != Pilot::Cybertron && mind.quarry != attacker.index) {
        mind.quarry = attacker.index;
        mind.quarryHiddenFor = 0;
        state.noticeEffect(Notice::Pursues, victim.index, attacker.index);
    }
}

} // namespace muster::empire
