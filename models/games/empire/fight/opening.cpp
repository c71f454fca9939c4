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

void drawOutfit(const Galaxy& galaxy, Ship& ship)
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
        ship.stock[Gold] = roll(ship.dice, galaxy.board.cybertronGold);
    ship.mind.skill = 3 + roll(ship.dice, 15);
}

void takeUpState(const Galaxy& galaxy, Ship& ship)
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
    ship.combatTicks = plan.isInCombat ? galaxy.edition.combatTicks : 0;
    for (int planet = 0; planet < std::ssize(galaxy.planets) && plan.speed == 0 && !galaxy.edition.isMatch; ++planet) {
        if (ship.orbit == nobody && obstacleToOrbit(galaxy, ship, planet) == Refusal::None)
            ship.orbit = planet;
    }
}

void dealSlots(Galaxy& galaxy)
{
    std::vector<int>& order = galaxy.slotOrder;
    order.clear();
    for (const bool takesPlayers : {true, false}) {
        const int first = static_cast<int>(order.size());
        for (const Ship& ship : galaxy.ships) {
            if (ship.isPlayer() != takesPlayers)
                continue;
            order.push_back(ship.index);
            if (galaxy.scenario.drawsClocks)
                std::swap(order.back(), order[first + roll(galaxy.dice, static_cast<int>(order.size()) - first)]);
        }
    }
}

void setClocks(Galaxy& galaxy)
{
    const bool isDrawn = galaxy.scenario.drawsClocks;
    galaxy.now = 0;
    galaxy.nextTickAt = isDrawn ? 1 + roll(galaxy.dice, tickSeconds) : tickSeconds;
    galaxy.movePhase = isDrawn ? roll(galaxy.dice, moveSeconds) : 0;
    galaxy.ticks = isDrawn ? roll(galaxy.dice, 5) : 0;
    dealSlots(galaxy);
    for (Ship& ship : galaxy.ships) {
        // The game's own ships are already alert, somewhere in a wait of the length that they take in combat.
        const int pause = std::max(1, ship.isPlayer() ? ship.plan->conduct.reaction : 8);
        ship.mind.wakesAt = galaxy.scenario.staging + 1 + (isDrawn ? roll(ship.dice, pause) : 0);
    }
}

} // namespace

void dealDice(Galaxy& galaxy, Dice dice)
{
    galaxy.dice = dice.branch(0);
    // By place within the side, so that a ship more on one side leaves the other's luck alone.
    std::array<int, 2> dealt{1, 1 + mostShips};
    for (Ship& ship : galaxy.ships)
        ship.dice = dice.branch(dealt[indexOf(ship.side())]++);
}

void commission(const Galaxy& galaxy, Ship& ship, Condition condition)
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
        .scanRange = galaxy.scenario.scanRangeOf(plan, plan.upgrades),
        .stock = plan.stock,
        .mind = {.nextTimedOrder = ship.mind.nextTimedOrder},
        .record = ship.record};
    ship.letters.fill(nobody);
    orderHeading(ship, plan.heading);
    ship.heading = ship.orderedHeading;
    ship.course = ship.orderedCourse;
    if (!plan.isPlayer())
        drawOutfit(galaxy, ship);
    if (condition == Condition::AsPlanned)
        takeUpState(galaxy, ship);
}

void openBattle(Galaxy& galaxy, Dice dice)
{
    const Scenario& scenario = galaxy.scenario;
    galaxy.planets.clear();
    for (const PlanetPlan& planet : scenario.planets)
        galaxy.planets.push_back({&planet, planet.side, planet.stock});
    galaxy.mines.clear();
    for (const MinePlan& mine : scenario.mines)
        galaxy.mines.push_back({mine.at, mine.fuse, mine.layer, mine.row});
    galaxy.ships.clear();
    for (const ShipPlan& plan : scenario.ships)
        galaxy.ships.push_back({&plan, static_cast<int>(galaxy.ships.size())});
    dealDice(galaxy, dice);
    galaxy.nebulaDice = galaxy.dice.branch(0);
    for (Ship& ship : galaxy.ships) {
        commission(galaxy, ship, Condition::AsPlanned);
        if (scenario.staging > 0 && ship.isPlayer()) {
            halt(ship);
            ship.at = anywhereIn({}, ship.dice);
        }
    }
    setClocks(galaxy);
    galaxy.target = {};
    galaxy.firstLossAt = {nobody, nobody};
    galaxy.uncreditedKills = 0;
    galaxy.mayBeOver = false;
}

} // namespace muster::empire
