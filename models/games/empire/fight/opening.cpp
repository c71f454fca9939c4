// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/opening.h"

#include "models/games/empire/fight/arena.h"
#include "models/games/empire/fight/systems/movement.h"
#include "models/games/empire/fight/systems/planets.h"

namespace muster::empire {
namespace {

struct DrawnStock
{
    Item item;
    int least;
    int choices;
};

void drawOutfit(const State& state, Ship& ship)
{
    static constexpr DrawnStock stocks[] = {{Torpedoes, 20, 20}, {Missiles, 20, 10}, {Mines, 10, 40}, {Zippers, 5, 5},
        {Decoys, 10, 20}, {Jammers, 10, 20}, {FluxPods, 10, 20}};
    const ShipPlan& plan = *ship.plan;
    const bool isCybertron = plan.type.pilot == Pilot::Cybertron;
    const auto drawnMark = [&](int most) { return most / 2 + roll(ship.dice, most / 2 + 1); };
    if (plan.drawsPhaser)
        ship.phaserMark = drawnMark(plan.type.maxPhaser);
    if (plan.drawsShield)
        ship.shield.mark = drawnMark(plan.type.maxShield);
    for (const auto& [item, least, choices] : stocks) {
        const std::optional<System> launcher = launcherOf(item);
        if (plan.drawsStock[item] && (isCybertron || (launcher && ship.isFitted(*launcher))))
            ship.stock[item] = least + roll(ship.dice, choices);
    }
    if (plan.drawsStock[Gold] && isCybertron)
        ship.stock[Gold] = roll(ship.dice, state.bbs.cybertronGold);
    ship.mind.skill = 3 + roll(ship.dice, 15);
}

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
    state.now = 0;
    state.nextTickAt = isDrawn ? 1 + roll(state.dice, tickSeconds) : tickSeconds;
    state.movePhase = isDrawn ? roll(state.dice, moveSeconds) : 0;
    state.ticks = isDrawn ? roll(state.dice, 5) : 0;
    assignSlots(state);
    for (Ship& ship : state.ships) {
        // The game's own ships are already alert, somewhere in a wait of the length that they take in combat.
        const int pause = std::max(1, ship.isPlayer() ? ship.plan->conduct.reaction : 8);
        ship.mind.wakesAt = state.setup.staging + 1 + (isDrawn ? roll(ship.dice, pause) : 0);
    }
}

} // namespace

void splitDice(State& state, Dice dice)
{
    state.dice = dice.branch(0);
    // By place within the side, so that a ship more on one side leaves the other's luck alone.
    std::array<int, 2> dealt{1, 1 + mostShips};
    for (Ship& ship : state.ships)
        ship.dice = dice.branch(dealt[indexOf(ship.side())]++);
}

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
    orderHeading(ship, plan.heading);
    ship.heading = ship.orderedHeading;
    ship.course = ship.orderedCourse;
    if (!plan.isPlayer())
        drawOutfit(state, ship);
    if (condition == Condition::AsPlanned)
        applyStartingState(state, ship);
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

} // namespace muster::empire
