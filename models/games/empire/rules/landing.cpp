// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/rules/landing.h"

namespace muster::empire {
namespace {

constexpr std::int64_t fewestToHoldOffFighters = 5;

/// The attackers as a percentage of the defenders of their own arm; 0 if there are none.
std::int64_t oddsAgainst(std::int64_t sent, std::int64_t defenders)
{
    return defenders > 0 ? 100 * sent / defenders : 0;
}

std::int64_t losses(std::int64_t strength, double least, int widthPercent, double u)
{
    return wholeAs<std::int64_t>(static_cast<double>(strength) * (least + widthPercent / 100.0 * u));
}

void waste(Stock& planet, const LandingRolls& rolls, std::initializer_list<Item> spared)
{
    for (const Item item : allItems) {
        if (std::ranges::find(spared, item) == spared.end())
            planet[item] -= std::min<std::int64_t>(planet[item], rolls.wastage[item]);
    }
}

Landing landTroops(const Rules& rules, std::int64_t sent, Stock& planet, const LandingRolls& rolls)
{
    const std::int64_t odds = oddsAgainst(sent, planet[Troops]);
    const std::int64_t lost = losses(planet[Troops], 0.25, rules.bbs.troopDefenceWidth, rolls.defence)
        + (planet[Fighters] > 1 ? planet[Fighters] * (9 + rolls.die) : 0);
    Landing landing{.survivors = sent - std::min(sent, lost)};
    if (odds > 2)
        landing.killed = std::min(planet[Troops], losses(sent, 0.1, rules.bbs.troopAttackWidth, rolls.attack));
    const std::int64_t garrison = planet[Troops] -= landing.killed;
    landing.isRout = landing.survivors > 0 && landing.survivors < garrison / 4;
    if (landing.isRout)
        landing.survivors = 0;
    if (odds > 2 && landing.survivors > garrison / 2)
        waste(planet, rolls, {Men, Troops});
    landing.isVictory
        = garrison > 0 ? garrison < landing.survivors / 4 : landing.survivors > 0 && planet[Fighters] == 0;
    landing.takesPlanet = landing.isVictory && (odds > 1 || !rules.edition.tokenLandingsFail);
    return landing;
}

Landing landFighters(const Rules& rules, std::int64_t sent, Stock& planet, const LandingRolls& rolls)
{
    const std::int64_t odds = oddsAgainst(sent, planet[Fighters]);
    std::int64_t lost = losses(planet[Fighters], 0.2, rules.bbs.fighterDefenceWidth, rolls.defence);
    if (planet[Troops] > 500 && planet[Fighters] > 0 && rolls.die != 1)
        lost += losses(sent, 0.05, rules.bbs.flakWidth, rolls.groundFire);
    Landing landing{.survivors = sent - std::min(sent, lost)};
    if (odds > 1)
        landing.killed = std::min(planet[Fighters], losses(sent, 0.2, rules.bbs.fighterAttackWidth, rolls.attack));
    planet[Fighters] -= landing.killed;
    if (odds > 5)
        waste(planet, rolls, {Fighters});
    landing.isVictory = landing.survivors > 0 && planet[Fighters] == 0 && planet[Troops] < fewestToHoldOffFighters;
    landing.takesPlanet = landing.isVictory;
    return landing;
}

} // namespace

LandingRolls LandingRolls::drawn(Item arm, Dice& dice)
{
    LandingRolls rolls{roll(dice, arm == Troops ? 35 : 5), dice.fraction(), dice.fraction(), dice.fraction()};
    for (int& wasted : rolls.wastage)
        wasted = roll(dice, 15);
    return rolls;
}

Landing land(const Rules& rules, Item arm, std::int64_t sent, Stock& planet, const LandingRolls& rolls)
{
    return arm == Troops ? landTroops(rules, sent, planet, rolls) : landFighters(rules, sent, planet, rolls);
}

bool isWorthSending(const Rules& rules, Item arm, std::int64_t sent, const Stock& planet)
{
    if (planet[arm] > 0)
        return oddsAgainst(sent, planet[arm]) > (arm == Troops ? 2 : 1);
    if (arm == Troops)
        return sent > 0 && planet[Fighters] == 0 && !rules.edition.tokenLandingsFail;
    return sent > 0 && planet[Troops] < fewestToHoldOffFighters;
}

} // namespace muster::empire
