// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/gui/support/puzzles.h"

#include "models/plan/conform.h"
#include "tests/models/games/fleet/support/fleets.h"
#include "tests/models/games/planets4/support/bases.h"
#include "tests/support/plans.h"

#include <cmath>

namespace muster::testing {

Advisor advisorOf(const Plan& plan, std::uint64_t seed)
{
    return {&gameOf(plan), std::make_shared<const Catalogue>(builtInCatalogue(gameOf(plan))), Side::Attacker, seed};
}

Plan siege(int wallHull, const std::string& attackers)
{
    return planFrom("{'game': 'colony', 'catalogue': ["
                    "{'kind': 'ship', 'name': 'Gnat', 'attack': 10, 'cost': {'metal': 10}},"
                    "{'kind': 'ship', 'name': 'Hornet', 'attack': 35, 'cost': {'crystal': 31}},"
                    "{'kind': 'ship', 'name': 'Barge', 'cargo': 1000, 'cost': {'metal': 50}},"
                    "{'kind': 'defence', 'name': 'Wall', 'hull': "
        + std::to_string(wallHull) + "}], 'groups': [{'side': 'attacker', 'units': [" + attackers
        + "]}, {'side': 'defender', 'resources': {'metal': 8000}, 'units': [{'type': 'Wall'}]}]}");
}

Plan alliedDefence()
{
    return planFrom("{'game': 'colony', 'settings': {'viewpoint': 'defender'}, 'catalogue': ["
                    "{'kind': 'ship', 'name': 'Gnat', 'attack': 10, 'cost': {'metal': 10}},"
                    "{'kind': 'ship', 'name': 'Hornet', 'attack': 35, 'cost': {'crystal': 31}},"
                    "{'kind': 'ship', 'name': 'Hulk', 'hull': 4200}], 'groups': ["
                    "{'side': 'attacker', 'units': [{'type': 'Hulk'}]},"
                    "{'name': 'Home', 'side': 'defender', 'units': [{'type': 'Gnat', 'count': 35}]},"
                    "{'name': 'Allies', 'side': 'defender', 'units': [{'type': 'Hornet'}]}]}");
}

Plan landing(std::int64_t troops)
{
    return bases({{"A", "Capture!", {{"Troops", troops}}}, {"D", "Peaceful", {{"Troops", 1000}}}});
}

double exactWin(const Plan& plan)
{
    const Odds odds = computeOdds(plan, *gameOf(plan).prepare(plan), {});
    return odds.exact ? odds.chance(Outcome::Attacker).p : -1;
}

std::int64_t troopsFor(double win)
{
    std::int64_t low = 1;
    std::int64_t high = 8000;
    while (high - low > 1)
        (exactWin(landing((low + high) / 2)) >= win ? high : low) = (low + high) / 2;
    return high;
}

Advisor quick(const Plan& plan, std::uint64_t seed)
{
    Advisor advisor = advisorOf(plan, seed);
    advisor.effort = 0.05;
    return advisor;
}

std::vector<Puzzle> smallPuzzles()
{
    const Plan squad = planFrom(
        "{'game': 'combine', 'settings': {'range': 5}, 'catalogue': ["
        "{'kind': 'weapon', 'name': 'Gun', 'minDamage': 10, 'maxDamage': 20, 'firepower': 20, 'hits': 3, 'optimumRange': 5, 'dropOff': 5},"
        "{'kind': 'npc', 'name': 'Green', 'hp': 40, 'cost': 100, 'equipment': {'primary': ['Gun']}},"
        "{'kind': 'npc', 'name': 'Keen', 'hp': 45, 'dexterity': 4, 'projectile': 4, 'cost': 170, 'equipment': {'primary': ['Gun']}},"
        "{'kind': 'npc', 'name': 'Tough', 'hp': 110, 'dodge': 2, 'cost': 230, 'equipment': {'primary': ['Gun']}}],"
        "'groups': [{'side': 'attacker', 'units': []}, {'side': 'defender', 'units': [{'type': 'Keen', 'count': 4}]}]}");
    return {{"three ships, 90 %", ogamePlan({}, {{401, 30}, {402, 10}}),
                {0.9, {{"Light Fighter", 30}, {"Heavy Fighter", 12}, {"Cruiser", 6}}}},
        {"four ships, 75 %", ogamePlan({}, {{204, 25}, {206, 4}, {404, 2}}),
            {0.75, {{"Light Fighter", 14}, {"Cruiser", 6}, {"Battleship", 5}, {"Destroyer", 3}}}},
        {"a squad, 80 %", squad, {0.8, {{"Green", 6}, {"Keen", 3}, {"Tough", 3}}}},
        {"a landing, 60 %", bases({{"A", "Capture!", {}}, {"D", "Peaceful", {{"Troops", 8}}}}),
            {0.6, {{"Troops", 40}, {"High Guard", 6}, {"Crew", 3}}}}};
}

Exhaustion solveExhaustively(const Puzzle& puzzle, std::int64_t runs)
{
    const Game& game = gameOf(puzzle.plan);
    const std::vector<Offer>& offers = puzzle.request.offers;
    Exhaustion found{HUGE_VAL};
    std::int64_t all = 1;
    for (const Offer& offer : offers)
        all *= *offer.stock + 1;
    for (std::int64_t number = 1; number < all; ++number) {
        Plan plan = puzzle.plan;
        plan.groups[0].units.clear();
        std::int64_t digits = number;
        for (const Offer& offer : offers) {
            if (const std::int64_t count = digits % (*offer.stock + 1); count > 0)
                plan.groups[0].units.push_back({.type = offer.name, .count = count});
            digits /= *offer.stock + 1;
        }
        complete(plan, game, builtInCatalogue(game));
        const std::unique_ptr<Battle> battle = game.prepare(plan);
        OddsRequest request{.seed = 99};
        if (!battle->layout().cases)
            request.runs = runs;
        const Odds odds = computeOdds(plan, *battle, request);
        ++found.mixes;
        found.trials += odds.tally.runs();
        if (odds.chance(Outcome::Attacker).p >= puzzle.request.win)
            found.cheapest = std::min(found.cheapest, game.review(plan)->summaries()[0].cost());
    }
    return found;
}

} // namespace muster::testing
