// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/systems/kills.h"

#include "models/games/empire/fight/systems/damage.h"

namespace muster::empire {
namespace {

Contender contenderOf(const Ship& ship)
{
    Standing standing = ship.plan->standing;
    standing.score += ship.record.points;
    standing.killScore = std::max<std::int64_t>(0, standing.killScore + ship.record.points);
    standing.cash += ship.record.cash;
    return {ship.isPlayer(), ship.type().points, ship.type().damf, standing};
}

std::int64_t rescueBonus(const Galaxy& galaxy, const Ship& victim)
{
    std::int64_t bonus = 0;
    for (const Ship& droid : galaxy.ships) {
        if (galaxy.edition.scoresByRoster && droid.isInPlay() && droid.mind.distressedBy == victim.index)
            bonus += 4 * droid.type().points;
    }
    return bonus;
}

void award(const Galaxy& galaxy, Ship& victor, Ship& victim)
{
    const bool isMatch = galaxy.edition.isMatch;
    if (isMatch && galaxy.scenario.mode != Mode::Scored)
        return;
    Award due = (isMatch ? matchAwardFor : awardFor)(galaxy.rules, contenderOf(victor), contenderOf(victim));
    due.points = victor.isPlayer() ? due.points + rescueBonus(galaxy, victim) : 0;
    victor.record.points += due.points;
    victor.record.cash += due.cash;
    victim.record.points -= due.forfeit;
    victim.record.cash -= due.cash;
    galaxy.noteEffect(
        Deed::Award, victor.index, victim.index, {logged(due.points), logged(due.forfeit), logged(due.cash)});
}

void salvage(const Galaxy& galaxy, Ship& victor, const Ship& victim)
{
    const bool isBottomless = galaxy.edition.isMatch && galaxy.scenario.mode == Mode::Hoard;
    const Stock taken = salvageFrom(galaxy.rules, victim.stock, victim.type().pilot, victor.stock,
        isBottomless ? 1e15 : victor.type().tons, victor.dice);
    for (const Item item : allItems) {
        victor.stock[item] += taken[item];
        victor.record.salvaged[item] += taken[item];
        if (taken[item] > 0)
            galaxy.noteEffect(Deed::Salvage, victor.index, victim.index,
                {logged(item), logged(taken[item]), logged(victim.stock[item])});
    }
}

void reward(const Galaxy& galaxy, Ship& victor, Ship& victim)
{
    ++victor.record.kills;
    victor.lastAttacker = victor.lastAttacker == victim.index ? nobody : victor.lastAttacker;
    award(galaxy, victor, victim);
    if (victor.isInPlay())
        salvage(galaxy, victor, victim);
    const int listed
        = victor.isPlayer() ? planetsDisclosed(galaxy.rules, victim.plan->standing.planets, victor.dice) : 0;
    if (listed > 0) {
        ++victor.record.documents;
        galaxy.noticeEffect(Notice::Document, victor.index, victim.index, listed);
    }
    const auto isNear = [&](const Ship& other) {
        return &other != &victor && other.isInPlay() && !other.isDoomed() && isNearer(victor.at, other.at, 30'000);
    };
    if (galaxy.edition.easesCombatTimer && std::ranges::none_of(galaxy.ships, isNear))
        victor.combatTicks = std::min(victor.combatTicks, galaxy.edition.combatTicks / 4);
}

void scoreDeath(const Galaxy& galaxy, Ship* victor, Ship& victim)
{
    const Mode mode = galaxy.scenario.mode;
    if (victor && (mode == Mode::Battle || (mode == Mode::Base && victim.type().isBase())))
        ++victor->record.matchScore;
    if (mode == Mode::Battle && victim.lastAttacker == nobody)
        --victim.record.matchScore;
    if (mode == Mode::Scored && !victor)
        victim.record.points -= victim.type().points;
}

void remove(Galaxy& galaxy, Ship& ship)
{
    galaxy.mayBeOver = true;
    if (!galaxy.edition.guardsCredit || galaxy.isAround(ship.index))
        return;
    for (Ship& other : galaxy.ships)
        other.lastAttacker = other.lastAttacker == ship.index ? nobody : other.lastAttacker;
}

} // namespace

void destroy(Galaxy& galaxy, Ship& victim)
{
    constexpr int secondsToRespawn = 10;
    const bool isCredited = victim.lastAttacker != nobody && victim.lastAttacker != victim.index;
    Ship* victor = isCredited ? &galaxy.ships[victim.lastAttacker] : nullptr;
    victim.presence = Ship::Presence::Destroyed;
    ++victim.record.deaths;
    if (int& first = galaxy.firstLossAt[indexOf(victim.side())]; first == nobody)
        first = galaxy.now;
    galaxy.note(Deed::Destroyed, victor ? victor->index : nobody, victim.index);
    if (victor)
        reward(galaxy, *victor, victim);
    else
        ++galaxy.uncreditedKills;
    if (galaxy.scenario.isMatch) {
        scoreDeath(galaxy, victor, victim);
        victim.returnsAt = victim.isPlayer() ? galaxy.now + secondsToRespawn : nobody;
    }
    remove(galaxy, victim);
}

void leave(Galaxy& galaxy, Ship& ship)
{
    ship.presence = Ship::Presence::Left;
    remove(galaxy, ship);
}

void disconnect(Galaxy& galaxy, Ship& ship)
{
    if (ship.isInPlay() && (isHeldByTimer(galaxy, ship) || ship.isDoomed())) {
        doom(galaxy, ship, Hazard::Disconnection);
        destroy(galaxy, ship);
    } else if (ship.isInPlay()) {
        leave(galaxy, ship);
        galaxy.notice(Notice::Disconnected, ship.index);
    }
    ship.returnsAt = nobody;
    remove(galaxy, ship);
}

} // namespace muster::empire
