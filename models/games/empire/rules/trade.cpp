// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/rules/trade.h"

namespace muster::empire {
namespace {

/// In hundredths of a ton, so that sums are exact.
std::int64_t weightOf(const Rules& rules, Item item, std::int64_t count)
{
    const std::int64_t weight = count * rules.bbs.itemWeights[item];
    return rules.edition.roundsCargoDown ? weight / 100 * 100 : weight;
}

std::int64_t weightOf(const Rules& rules, const Stock& stock)
{
    std::int64_t total = 0;
    for (const Item item : allItems)
        total += weightOf(rules, item, stock[item]);
    return total;
}

std::int64_t sizeBonus(const Combatant& victor, const Combatant& victim)
{
    if (victim.damf > victor.damf + 50)
        return victim.points / 2;
    return victim.damf < victor.damf - 50 ? -(victim.points / 3) : 0;
}

std::int64_t underdogBonus(const Rules& rules, const Standing& victor, const Standing& victim)
{
    if (victim.rank == 0 || victim.rank >= victor.rank || victim.score <= victor.score)
        return 0;
    const std::int64_t bonus = rules.bbs.rankBonus;
    return bonus * (victor.rank - victim.rank) + (victim.score - victor.score) / bonus;
}

} // namespace

double tonsOf(const Rules& rules, const Stock& stock)
{
    return static_cast<double>(weightOf(rules, stock)) / 100;
}

std::int64_t roomFor(const Rules& rules, const Stock& stock, double capacity, Item item, std::int64_t wanted)
{
    const std::int64_t each = rules.bbs.itemWeights[item];
    const std::int64_t others = weightOf(rules, stock) - weightOf(rules, item, stock[item]);
    const std::int64_t room
        = static_cast<std::int64_t>(capacity) * 100 - others + (rules.edition.roundsCargoDown ? 99 : 0);
    return each == 0 ? wanted : std::clamp<std::int64_t>(room / each - stock[item], 0, wanted);
}

std::int64_t worthOf(const Rules& rules, const Stock& stock)
{
    std::int64_t total = 0;
    for (const Item item : allItems)
        total += stock[item] * rules.bbs.itemPrices[item];
    return total;
}

std::int64_t refitCost(std::span<const std::int64_t> prices, int from, int to)
{
    if (from == to || to == 0)
        return 0;
    const std::int64_t old = from > 0 ? prices[from - 1] : 0;
    const std::int64_t cost = prices[to - 1] - (old - old / 3);
    return cost < 0 ? cost - cost / 50 : std::max<std::int64_t>(cost, 1000);
}

std::int64_t upgradeCost(const Rules& rules, Upgrade upgrade, int damf)
{
    return rules.bbs.upgradePrices[upgrade] * damf / 100;
}

Award awardFor(const Rules& rules, const Combatant& victor, const Combatant& victim)
{
    const BbsSettings& bbs = rules.bbs;
    const Standing& loser = victim.standing;
    const bool amongPlayers = victor.isPlayer && victim.isPlayer;
    Award award{.points = victim.points, .cash = amongPlayers ? loser.cash / 100 * bbs.cashPercent : 0};
    if (!rules.edition.scoresByRoster) {
        award.points += loser.rank > 0 ? bbs.rankBonus / loser.rank : 0;
        award.forfeit = std::min(loser.score, award.points / 100 * bbs.lossPercent / (victor.isPlayer ? 1 : 10));
        return award;
    }
    if (amongPlayers)
        award.points += underdogBonus(rules, victor.standing, loser) + sizeBonus(victor, victim);
    award.forfeit = award.points * bbs.lossPercent / (amongPlayers ? 100 : 1000);
    if (amongPlayers && award.forfeit > loser.score)
        return {};
    award.forfeit = std::min({award.forfeit, loser.killScore, loser.score});
    return award;
}

Award matchAwardFor(const Rules& rules, const Combatant& victor, const Combatant& victim)
{
    const std::int64_t points = victim.points + (victor.isPlayer && victim.isPlayer ? sizeBonus(victor, victim) : 0);
    return {points, victim.isPlayer ? points * rules.bbs.lossPercent / (victor.isPlayer ? 100 : 1000) : 0};
}

Stock salvageFrom(const Rules& rules, const Stock& wreck, Pilot pilot, Stock hold, double capacity, Dice& dice)
{
    Stock taken{};
    const auto isLost
        = [&](Item item) { return item == Men || item == Troops || (item == Spies && !rules.salvagesSpies); };
    const auto take = [&](Item item, std::int64_t offered) {
        const std::int64_t fitting = roomFor(rules, hold, capacity, item, offered);
        taken[item] = fitting == offered || rules.edition.salvagesGoldFirst ? fitting : 0;
        hold[item] += taken[item];
        return fitting == offered;
    };
    if (!rules.edition.salvagesGoldFirst) {
        for (const Item item : allItems)
            take(item, isLost(item) ? 0 : wreck[item] / (1 + roll(dice, 5)));
        return taken;
    }
    const int divisor = 1 + roll(dice, 5);
    bool hasRoom = take(Gold, wreck[Gold]);
    for (const Item item : allItems) {
        if (hasRoom && item != Gold && !isLost(item) && (item != Food || pilot != Pilot::Cybertron))
            hasRoom = take(item, wreck[item] / divisor);
    }
    return taken;
}

int planetsDisclosed(const Rules& rules, int owned, Dice& dice)
{
    constexpr int longestList = 20;
    if (owned == 0 || rules.bbs.showDocument == 0 || rules.edition.isMatch)
        return 0;
    if (!rules.edition.drawsDocumentPlanets)
        return oneIn(dice, rules.bbs.documentOdds) ? std::min(owned, longestList) : 0;
    if (!oneIn(dice, 11 - rules.bbs.showDocument))
        return 0;
    const int odds = 2 << ((owned > 50 ? 1 : 0) + (owned > 100 ? 1 : 0));
    int listed = 0;
    for (int planet = 0; planet < owned; ++planet)
        listed += oneIn(dice, odds) ? 1 : 0;
    return std::clamp(listed, 1, longestList);
}

} // namespace muster::empire
