// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/pilots/robots.h"

// What the game gives its own ships as it makes them.

namespace muster::empire {
namespace {

struct DrawnStock
{
    Item item;
    int least;
    int choices;
};
using DrawnStocks = std::span<const DrawnStock>;

DrawnStocks classicStocksOf(const ShipClass& type)
{
    static constexpr DrawnStock cybertron[]
        = {{FluxPods, 0, 5}, {Decoys, 0, 25}, {Torpedoes, 0, 25}, {Mines, 0, 100}, {Jammers, 0, 100}};
    static constexpr DrawnStock transport[] = {{FluxPods, 0, 50}, {IonCannons, 0, 25}, {Decoys, 0, 250},
        {Torpedoes, 0, 250}, {Gold, 0, 250}, {Mines, 0, 100}, {Jammers, 0, 100}, {Missiles, 0, 100}};
    static constexpr DrawnStock others[] = {{FluxPods, 0, 50}, {Decoys, 0, 25}, {Mines, 0, 10}, {Jammers, 0, 10}};
    if (type.pilot == Pilot::Cybertron)
        return cybertron;
    return type.temper == Temper::Transport ? DrawnStocks(transport) : others;
}

bool carriesCargo(const ShipClass& type)
{
    return type.pilot == Pilot::Droid && (type.breed() == Breed::Transport || type.breed() == Breed::Freighter);
}

DrawnStocks nextStocksOf(const ShipClass& type)
{
    static constexpr DrawnStock cybertron[] = {{FluxPods, 10, 20}, {Torpedoes, 20, 20}, {Missiles, 20, 10},
        {Mines, 10, 40}, {Zippers, 5, 5}, {Decoys, 10, 20}, {Jammers, 10, 20}};
    static constexpr DrawnStock transport[] = {{Missiles, 10, 20}, {Torpedoes, 10, 20}, {IonCannons, 5, 25},
        {FluxPods, 10, 30}, {Decoys, 10, 75}, {Jammers, 10, 75}, {Mines, 10, 75}, {Gold, 100, 500}};
    static constexpr DrawnStock freighter[]
        = {{Missiles, 10, 50}, {Torpedoes, 10, 50}, {IonCannons, 10, 20}, {Fighters, 20, 100}, {FluxPods, 10, 40},
            {Decoys, 10, 100}, {Jammers, 10, 100}, {Zippers, 10, 100}, {Mines, 10, 100}};
    static constexpr DrawnStock others[] = {{Gold, 100, 200}, {FluxPods, 10, 10}, {Torpedoes, 10, 20},
        {Missiles, 10, 20}, {Mines, 10, 20}, {Zippers, 10, 20}, {Decoys, 10, 20}, {Jammers, 10, 20}};
    if (type.pilot == Pilot::Cybertron)
        return cybertron;
    if (carriesCargo(type))
        return type.breed() == Breed::Transport ? DrawnStocks(transport) : freighter;
    return DrawnStocks(others).subspan(type.breed() == Breed::CivilTransport ? 0 : 1);
}

/// In ge-next, the tougher it is, the richer.
int cybertronGold(const State& state, Ship& ship)
{
    const int lean = state.edition.npcsHaveStocks ? ship.type().toughness - 2 : 0;
    int gold = roll(ship.dice, state.bbs.cybertronGold);
    for (int more = std::abs(lean); more > 0; --more) {
        const int other = roll(ship.dice, state.bbs.cybertronGold);
        gold = lean < 0 ? std::min(gold, other) : std::max(gold, other);
    }
    return gold;
}

} // namespace

void drawOutfit(const State& state, Ship& robot)
{
    const ShipPlan& plan = *robot.plan;
    const bool isCybertron = plan.type.pilot == Pilot::Cybertron;
    const bool isNext = state.edition.npcsHaveStocks;
    const auto drawnMark = [&](int most) {
        const auto [least, top] = drawnMarks(plan.type.pilot, most);
        return least + roll(robot.dice, top - least + 1);
    };
    if (plan.drawsPhaser)
        robot.phaserMark = drawnMark(plan.type.maxPhaser);
    if (plan.drawsShield)
        robot.shield.mark = drawnMark(plan.type.maxShield);
    for (const auto& [item, least, choices] : isNext ? nextStocksOf(plan.type) : classicStocksOf(plan.type)) {
        const std::optional<System> launcher = launcherOf(item);
        if (plan.drawsStock[item] && (!isNext || carriesCargo(plan.type) || !launcher || robot.isFitted(*launcher)))
            robot.stock[item] = least + roll(robot.dice, choices);
    }
    if (plan.drawsStock[Gold] && isCybertron)
        robot.stock[Gold] = cybertronGold(state, robot);
    else if (plan.drawsStock[Gold] && isNext && plan.type.breed() == Breed::Freighter)
        robot.stock[Gold] = 1000 + roll(robot.dice, state.bbs.cybertronGold);
    robot.mind.skill = 3 + roll(robot.dice, 15);
}

} // namespace muster::empire
