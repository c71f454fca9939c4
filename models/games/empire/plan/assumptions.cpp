// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/plan/review.h"

namespace muster::empire {
namespace {

template<typename Test>
const ShipPlan* firstShip(const Setup& setup, const Test& test)
{
    const auto found = std::ranges::find_if(setup.ships, test);
    return found == setup.ships.end() ? nullptr : &*found;
}

void addPlayerAssumptions(std::vector<Assumption>& list, const Setup& setup)
{
    const Edition& edition = setup.rules.edition;
    if (const ShipPlan* ship = firstShip(setup,
            [](const ShipPlan& each) { return each.isPlayer() && each.conduct.doctrine != Doctrine::Commands; })) {
        list.push_back({"doctrine", TR("empire", "captains follow their doctrines"),
            TR("empire",
                "The odds depend on the doctrines, which are Muster's own and not the game's. A player who flies otherwise will do better or worse."),
            Place::force(ship->ref, keys::doctrine)});
        list.push_back({"reaction", TR("empire", "their reaction times"),
            TR("empire",
                "The game does not limit typing speed. A captain gives a command about once in each reaction time, drawn each time from two seconds or half of it either way, so shields stay down about that long after a shot. Scans take no time, and the aim is exact unless given an error."),
            Place::force(ship->ref, keys::reaction)});
    }
    if (const ShipPlan* ship = firstShip(setup, &ShipPlan::isPlayer); ship && !edition.isMatch) {
        list.push_back({"standing", {},
            TR("empire",
                "Points and cash depend on each player's standing: unranked, with a score of 100,000 and the board's starting cash, unless you enter it. The players of one side are teammates."),
            Place::force(ship->ref, keys::score)});
    }
    if (firstShip(
            setup, [](const ShipPlan& each) { return each.isCloaked || each.conduct.doctrine == Doctrine::Ambush; })) {
        list.push_back({"cloakLeak", TR("empire", "how often a cloak leaks"),
            TR("empire",
                "How often a moving cloaked ship gives its bearing away is not known. It is set to %1 of its moves, within 10,000.")
                .with(percent(setup.leakChance)),
            Place::setting(keys::cloakLeak)});
    }
}

void addRobotAssumptions(std::vector<Assumption>& list, const Setup& setup)
{
    const bool hasStocks = setup.rules.edition.npcsHaveStocks;
    if (const ShipPlan* ship
        = firstShip(setup, [](const ShipPlan& each) { return each.drawsPhaser || each.drawsShield; })) {
        list.push_back({"drawnMarks", {},
            TR("empire",
                "The marks of the game's own ships are drawn for each battle, as ge-next does. Charts and the damage table show a middling one, marked ≈."),
            Place::force(ship->ref, keys::phaser)});
    }
    if (const ShipPlan* ship
        = firstShip(setup, [](const ShipPlan& each) { return each.type.pilot == Pilot::Cybertron; })) {
        list.push_back({"cybertrons", {},
            hasStocks
                ? TR("empire",
                      "A Cybertron makes its first decision within 8 s, and gives its mines 10 ticks. Some player is taken to be in the game.")
                : TR("empire",
                      "A Cybertron makes its first decision within 8 s. Unless its combat timer is running, it then decides only about every 40 s."),
            Place::force(ship->ref, keys::stock(Gold))});
    }
    if (const ShipPlan* ship = firstShip(setup, [](const ShipPlan& each) { return each.type.pilot == Pilot::Droid; })) {
        list.push_back({"droids", hasStocks ? TR("empire", "how droids fight") : Text(),
            hasStocks
                ? TR("empire",
                      "Droids keep their course until they are attacked, and nobody starts out disliked by them. Their rules are from another revision of ge-next than the rest.")
                : TR("empire",
                      "A droid starts at the speed that you give it. In the game it is most often under way, at up to its rated warp."),
            Place::force(ship->ref)});
    }
}

} // namespace

std::vector<Assumption> assumptionsOf(const Plan& /*plan*/, const Setup& setup)
{
    const Edition& edition = setup.rules.edition;
    std::vector<Assumption> list;
    addPlayerAssumptions(list, setup);
    addRobotAssumptions(list, setup);
    if (setup.isMatch) {
        list.push_back({"arena", TR("empire", "a side wins by its best player"),
            TR("empire",
                "A match is won by one player, and counts for that player's side. Players of one side leave each other alone, and all may attack Cybertrons, which do not return. The first ship to orbit a planet takes all its supplies."),
            Place::setting(keys::mode)});
    }
    list.push_back({"clocks", {},
        setup.drawsClocks
            ? TR("empire",
                  "When ticks and moves fall depends on the host, so that is drawn for each battle. Within a second come commands, moves, the tick, and then the game's own ships.")
            : TR("empire",
                  "The clocks are fixed: ticks fall every 6 s from the start, and ships act in the plan's order. On a real board that varies."),
        Place::setting(keys::drawsClocks)});
    list.push_back({"ending", {},
        TR("empire",
            "A battle that is undecided at the time limit is a draw, as is one that a ship leaves alive. A planet that is not taken by then has held."),
        Place::setting(keys::timeLimit)});
    list.push_back({"spies", {},
        setup.rules.salvagesSpies
            ? TR("empire", "Spies can be salvaged, as in the classic program. The game's wiki says otherwise.")
            : TR("empire", "Spies are never salvaged, as the game's wiki says. The classic program lets them through."),
        Place::setting(keys::salvageSpies)});
    if (edition.id != EditionId::Classic)
        list.push_back({"version", {},
            TR("empire",
                "The rules are those of ge-next 0.3.2, a pre-release that is still changing. Every figure can be edited."),
            Place::setting(keys::edition)});
    return list;
}

} // namespace muster::empire
