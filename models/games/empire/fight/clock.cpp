// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/clock.h"

#include "models/games/empire/fight/pilots/captain.h"
#include "models/games/empire/fight/pilots/robots.h"

namespace muster::empire {
namespace {

void applyStartingState(const State& state, Ship& ship)
{
    const ShipPlan& plan = *ship.plan;
    ship.at = plan.at;
    ship.speed = ship.orderedSpeed = plan.speed;
    ship.damage = plan.damage;
    ship.flux = plan.flux;
    ship.phaserCharge = plan.phaserCharge;
    ship.shield.charge = std::min(ship.shield.capacity(), plan.shieldCharge.value_or(ship.shield.capacity()));
    if (plan.shieldsUp && ship.shield.mark > 0 && !ship.isInHyperspace())
        ship.shield.state = Shield::State::Up;
    ship.cloakAge = plan.isCloaked ? Ship::ticksToHide : Ship::uncloaked;
    ship.combatTicks = plan.isInCombat ? state.edition.combatTicks : 0;
    for (int planet = 0; planet < std::ssize(state.planets) && plan.speed == 0 && !state.edition.isMatch; ++planet) {
        if (ship.orbit == nobody && obstacleToOrbit(state, ship, planet) == Refusal::None)
            ship.orbit = planet;
    }
}

void assignSlots(State& state)
{
    std::vector<int>& order = state.slotOrder;
    order.clear();
    for (const bool takesPlayers : {true, false}) {
        const int first = static_cast<int>(order.size());
        state.players = first;
        for (const Ship& ship : state.ships) {
            if (ship.isPlayer() != takesPlayers)
                continue;
            order.push_back(ship.index);
            if (state.setup.drawsClocks)
                std::swap(order.back(), order[first + roll(state.dice, static_cast<int>(order.size()) - first)]);
        }
    }
}

void setClocks(State& state)
{
    const bool isDrawn = state.setup.drawsClocks;
    state.now = state.nextOrdersAt = 0;
    state.nextTickAt = isDrawn ? 1 + roll(state.dice, tickSeconds) : tickSeconds;
    state.firstToMove = isDrawn ? roll(state.dice, moveSeconds) : 0;
    state.ticks = isDrawn ? roll(state.dice, 5) : 0;
    assignSlots(state);
    for (Ship& ship : state.ships) {
        // The game's own ships are already alert, somewhere in a wait of the length that they take in combat.
        const int pause = std::max(1, ship.isPlayer() ? ship.plan->conduct.reaction : 8);
        ship.mind.wakesAt = state.setup.staging + 1 + (isDrawn ? roll(ship.dice, pause) : 0);
    }
}

enum class Condition : std::uint8_t { AsPlanned, Fresh };

/// Makes a ship new. It keeps its dice, its record and its place in its list of commands.
void resetShip(const State& state, Ship& ship, Condition condition)
{
    const ShipPlan& plan = *ship.plan;
    ship = {.plan = &plan,
        .index = ship.index,
        .dice = ship.dice,
        .warpRating = plan.type.warp,
        .flux = freshFlux,
        .phaserMark = plan.phaser,
        .phaserCharge = fullPhaserCharge,
        .shield = {plan.shield},
        .upgrades = plan.upgrades,
        .scanRange = state.setup.scanRangeOf(plan, plan.upgrades),
        .stock = plan.stock,
        .mind = {.nextTimedOrder = ship.mind.nextTimedOrder},
        .record = ship.record};
    ship.letters.fill(nobody);
    for (std::uint64_t bit = 1; const ShipPlan& other : state.setup.ships) {
        ship.mind.enemies |= other.side != plan.side || (state.setup.isMatch && !other.isPlayer()) ? bit : 0;
        bit <<= 1U;
    }
    orderHeading(ship, plan.heading);
    ship.heading = ship.orderedHeading;
    ship.course = ship.orderedCourse;
    if (!plan.isPlayer())
        drawOutfit(state, ship);
    if (condition == Condition::AsPlanned)
        applyStartingState(state, ship);
}

Point anywhereIn(Sector sector, Dice& dice)
{
    return {(sector.x + dice.fraction()) * sectorSize, (sector.y + dice.fraction()) * sectorSize};
}

Sector anySector(const State& state, Dice& dice)
{
    const int radius = state.setup.galaxyRadius;
    return {roll(dice, 2 * radius + 1) - radius, roll(dice, 2 * radius + 1) - radius};
}

[[gnu::noinline]] void respawn(State& state, Ship& ship)
{
    resetShip(state, ship, Condition::Fresh);
    state.nextOrdersAt = state.now;
    state.jump(ship, anywhereIn(anySector(state, ship.dice), ship.dice));
    state.notice(Notice::Respawns, ship.index, nobody, sectorOf(ship.at).x, sectorOf(ship.at).y);
}

[[gnu::noinline]] void restock(State& state)
{
    for (int index = 0; index < std::ssize(state.planets); ++index) {
        Planet& planet = state.planets[index];
        if (planet.plan->isRestocked) {
            planet = {planet.plan, planet.owner, planet.plan->stock};
            state.notice(Notice::Restocked, state.pieceOf(index));
        }
    }
}

/// One second of a match: respawns, restocking and the target sector.
[[gnu::noinline]] void runMatch(State& state)
{
    const int played = state.now - state.setup.staging;
    const int left = state.setup.timeLimit - state.now;
    const bool isKing = state.setup.mode == Mode::King && played > 0;
    if (played == 0)
        state.notice(Notice::MatchStarts, nobody);
    if (left == 600 || left == 300)
        restock(state);
    for (Ship& ship : state.ships) {
        if (ship.returnsAt == state.now)
            respawn(state, ship);
        if (isKing && ship.isInPlay() && sectorOf(ship.at) == state.target)
            ++ship.record.matchScore;
    }
    if (isKing && played % 180 == 0 && left > 0) {
        state.target = anySector(state, state.dice);
        state.notice(Notice::TargetMoves, nobody, nobody, state.target.x, state.target.y);
    }
}

/// Every second has its roll for that order, though most pass without a command.
inline void takeCommandsIfDue(State& state)
{
    const Dice dice(state.dice.skip(state.setup.drawsClocks ? 1 : 0));
    if (state.now >= state.nextOrdersAt)
        takeCommands(state, dice);
}

/// The distance between the nearest two enemies, for the log; 0 if there are none.
double narrowestGap(const State& state)
{
    double least = std::numeric_limits<double>::infinity();
    for (const Ship& ship : state.ships) {
        for (const Ship& other : state.ships) {
            if (ship.isInPlay() && other.isInPlay() && ship.side() != other.side())
                least = std::min(least, squaredDistance(ship.at, other.at));
        }
    }
    return std::isinf(least) ? 0 : std::sqrt(least);
}

void noteTick(const State& state)
{
    const int number = (state.now + tickSeconds - 1) / tickSeconds;
    if (state.recorder)
        state.note(events::Tick{number, narrowestGap(state)}, nobody, nobody, 0);
}

[[gnu::noinline]] void runTick(State& state)
{
    state.nextTickAt += tickSeconds;
    ++state.ticks;
    state.mayBeOver = true;
    noteTick(state);
    burnFuses(state);
    for (const int index : state.slotOrder) {
        if (state.ships[index].isInPlay())
            tickShip(state, state.ships[index]);
    }
}

} // namespace

void splitDice(State& state, Dice dice)
{
    state.dice = dice.branch(0);
    // By place within the side, so that adding a ship to one side does not change the rolls of the other.
    std::array<int, 2> dealt{1, 1 + mostShips};
    for (Ship& ship : state.ships)
        ship.dice = dice.branch(dealt[indexOf(ship.side())]++);
}

void openBattle(State& state, Dice dice)
{
    const Setup& setup = state.setup;
    state.planets.clear();
    for (const PlanetPlan& planet : setup.planets)
        state.planets.push_back({&planet, planet.side, planet.stock});
    state.mines.clear();
    for (const MinePlan& mine : setup.mines)
        state.mines.push_back({mine.at, mine.fuse, mine.layer, mine.row});
    state.ships.clear();
    for (const ShipPlan& plan : setup.ships)
        state.ships.push_back({&plan, static_cast<int>(state.ships.size())});
    splitDice(state, dice);
    state.nebulaDice = state.dice.branch(0);
    state.lastSectors = {};
    for (Ship& ship : state.ships) {
        resetShip(state, ship, Condition::AsPlanned);
        if (setup.staging > 0 && ship.isPlayer()) {
            halt(ship);
            ship.at = anywhereIn({}, ship.dice);
        }
    }
    setClocks(state);
    state.target = {};
    state.firstLossAt = {nobody, nobody};
    state.uncreditedKills = 0;
    state.mayBeOver = false;
}

void runOpeningSecond(State& state)
{
    if (state.recorder)
        state.recorder->endSecond(state);
    noteTick(state);
    for (const Ship& ship : state.ships) {
        if (ship.plan->drawsPhaser || ship.plan->drawsShield)
            state.notice(Notice::MarksDrawn, ship.index, nobody, ship.phaserMark, ship.shield.mark);
    }
    takeCommandsIfDue(state);
}

void runSecond(State& state)
{
    ++state.now;
    state.firstToMove = state.firstToMove + 1 < moveSeconds ? state.firstToMove + 1 : 0;
    takeCommandsIfDue(state);
    const int count = static_cast<int>(state.slotOrder.size());
    for (int slot = state.firstToMove; slot < count; slot += moveSeconds) {
        if (Ship& ship = state.ships[state.slotOrder[slot]]; ship.isInPlay())
            moveShip(state, ship);
    }
    if (state.now == state.nextTickAt)
        runTick(state);
    for (const int index : std::span(state.slotOrder).subspan(state.players)) {
        if (Ship& ship = state.ships[index]; state.now >= ship.mind.wakesAt && ship.isInPlay())
            decide(state, ship);
    }
    if (state.setup.isMatch)
        runMatch(state);
}

} // namespace muster::empire
