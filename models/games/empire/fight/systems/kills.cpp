// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/systems/kills.h"

#include "models/games/empire/fight/systems/damage.h"

namespace muster::empire {
namespace {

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
    state.noteEffect(
        Deed::Award, victor.index, victim.index, {logged(due.points), logged(due.forfeit), logged(due.cash)});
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
            state.noteEffect(Deed::Salvage, victor.index, victim.index,
                {logged(item), logged(taken[item]), logged(victim.stock[item])});
    }
}

void reward(const State& state, Ship& victor, Ship& victim)
{
    ++victor.record.kills;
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

void destroy(State& state, Ship& victim)
{
    constexpr int secondsToRespawn = 10;
    const bool isCredited = victim.lastAttacker != nobody && victim.lastAttacker != victim.index;
    Ship* victor = isCredited ? &state.ships[victim.lastAttacker] : nullptr;
    victim.presence = Ship::Presence::Destroyed;
    ++victim.record.deaths;
    if (int& first = state.firstLossAt[indexOf(victim.side())]; first == nobody)
        first = state.now;
    state.note(Deed::Destroyed, victor ? victor->index : nobody, victim.index);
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
