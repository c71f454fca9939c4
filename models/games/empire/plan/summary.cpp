// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/plan/review.h"

#include "models/games/empire/plan/schema.h"

namespace muster::empire {
namespace {

/// A new ship of its class, refitted from mark 1, upgraded and loaded at base prices.
Text stockText(const Stock& stock, std::initializer_list<Item> items)
{
    std::vector<Text> parts;
    for (const Item item : items)
        parts.push_back(countOf(item, stock[item]));
    return Text::join(parts);
}

Text classSummary(const ShipClass& type)
{
    std::vector<Text> fittings;
    for (const auto& [system, word] :
        {std::pair(TorpedoTubes, TR("empire", "torpedoes")), {MissileTubes, TR("empire", "missiles")},
            {MineRack, TR("empire", "mines")}, {Cloak, TR("empire", "cloak")}}) {
        const int count = type.fitted[system];
        if (count > 0)
            fittings.push_back(count > 1 ? TR("empire", "%1 ×%2").with(word, count) : word);
    }
    const bool isForSale = type.pilot == Pilot::Player && type.price > 0;
    return Text::join({TR("empire", "Marks %1/%2").with(type.maxPhaser, type.maxShield),
        TR("empire", "DAMF %1").with(type.damf), TR("empire", "warp %1").with(type.warp),
        TR("empire", "%1 t").with(abridged(type.tons)), Text::join(fittings),
        isForSale ? TR("empire", "price %1").with(abridged(static_cast<double>(type.price)))
                  : TR("empire", "%1 points").with(type.points)});
}

RowSummary shipSummary(const Plan& plan, const Setup& setup, const Row& row)
{
    const Rules& rules = setup.rules;
    const ShipPlan ship = shipOf(plan, rules, plan.entry(row.type), row);
    const auto markText = [&](int mark, bool isDrawn, int most) {
        const auto [least, top] = drawnMarks(ship.type.pilot, most);
        return isDrawn && least < top ? TR("empire", "%1–%2").with(least, top) : Text(mark);
    };
    const std::initializer_list<Item> listed{
        Troops, Fighters, Torpedoes, Missiles, Mines, Decoys, Jammers, Zippers, Gold};
    std::vector<Text> parts{TR("empire", "Phaser %1, shield %2")
                                .with(markText(ship.phaser, ship.drawsPhaser, ship.type.maxPhaser),
                                    markText(ship.shield, ship.drawsShield, ship.type.maxShield)),
        ship.isPlayer() ? listOf(ship.conduct.doctrine).name : Text(), stockText(ship.stock, listed)};
    for (const Upgrade upgrade : allUpgrades)
        parts.push_back(ship.has(upgrade) ? nameOf(upgrade) : Text());
    RowSummary summary{.details = Text::join(parts, " · "),
        .told = {keys::phaser, keys::shield, keys::doctrine, keys::upgrades},
        .vital = Vital{keys::damage, fatalDamage, true}};
    for (const Item item : listed)
        summary.told.emplace_back(keyOf(item));
    if (!ship.drawsPhaser)
        put(summary.derived, keys::phaser, ship.phaser);
    if (!ship.drawsShield)
        put(summary.derived, keys::shield, ship.shield);
    if (!ship.isPlayer())
        return summary;
    summary.cost = static_cast<double>(priceOf(rules, ship) * row.fielded());
    put(summary.derived, keys::distance, wholeAs(ship.conduct.distance));
    put(summary.derived, keys::spread, ship.conduct.spread);
    put(summary.derived, keys::charge, ship.conduct.charge);
    put(summary.derived, keys::cash, ship.standing.cash);
    return summary;
}

RowSummary planetSummary(const Plan& plan, const Setup& setup, RowRef ref)
{
    const Row& row = plan.row(ref);
    const Stock stock = planetOf(plan.entry(row.type), row).stock;
    const auto placed = std::ranges::find(setup.planets, ref, &PlanetPlan::ref);
    const Text address = placed == setup.planets.end()
        ? Text()
        : TR("empire", "planet %1 of sector %2 %3")
              .with(placed->number, sectorOf(placed->at).x, sectorOf(placed->at).y);
    return {Text::join({stockText(stock, {Troops, Fighters, IonCannons}), address}, " · "),
        static_cast<double>(worthOf(setup.rules, stock) * row.fielded())};
}

RowSummary rowSummary(const Plan& plan, const Setup& setup, RowRef ref)
{
    const Row& row = plan.row(ref);
    const Entry& type = plan.entry(row.type);
    if (pilotOf(type.kind))
        return shipSummary(plan, setup, row);
    if (type.kind == kinds::planet)
        return planetSummary(plan, setup, ref);
    const int fuse = readerOf(type, row.fields)[keys::fuse];
    return {TR("empire", "Goes off at tick %1").with(fuse),
        static_cast<double>(setup.rules.bbs.itemPrices[Mines] * row.fielded())};
}

} // namespace

std::int64_t priceOf(const Rules& rules, const ShipPlan& ship)
{
    Stock bought = ship.stock;
    // A new ship comes with three pods, and gold is loot rather than outfit.
    bought[FluxPods] = std::max<std::int64_t>(0, bought[FluxPods] - 3);
    bought[Gold] = 0;
    std::int64_t price = ship.type.price + worthOf(rules, bought) + refitCost(rules.bbs.phaserPrices, 1, ship.phaser)
        + refitCost(rules.bbs.shieldPrices, 1, ship.shield);
    for (const Upgrade upgrade : allUpgrades)
        price += ship.has(upgrade) ? upgradeCost(rules, upgrade, ship.type.damf) : 0;
    return price;
}

Text summaryOf(const Entry& entry)
{
    if (pilotOf(entry.kind))
        return classSummary(classOf(entry));
    if (entry.kind == kinds::upgrade)
        return effectOf(readerOf(entry, entry.fields)[keys::fits]);
    if (entry.kind == kinds::mine)
        return TR("empire", "Already laid; strikes every ship within 10,000");
    const Text defences = stockText(planetOf(entry, {}).stock, {Troops, Fighters, IonCannons});
    return defences.empty() ? TR("empire", "Enter its troops, fighters and ion cannons") : defences;
}

std::vector<GroupSummary> summariesOf(const Plan& plan, const Setup& setup)
{
    std::vector<GroupSummary> summaries(plan.groups.size());
    for (const RowRef ref : plan.rows()) {
        RowSummary summary = rowSummary(plan, setup, ref);
        summary.estimated = !plan.entry(plan.row(ref).type).estimated.empty();
        summaries[ref.group].rows.push_back(std::move(summary));
    }
    for (int group = 0; group < std::ssize(summaries); ++group) {
        const auto countIn = [group](const auto& units) {
            return std::ranges::count_if(units, [group](const Unit& unit) { return unit.ref.group == group; });
        };
        const auto ships = countIn(setup.ships);
        const auto planets = countIn(setup.planets);
        summaries[group].details = Text::join({ships > 0 ? TR_N("empire", "%n ship(s)").count(ships) : Text(),
            planets > 0 ? TR_N("empire", "%n planet(s)").count(planets) : Text(),
            countOf(Mines, countIn(setup.mines))});
    }
    return summaries;
}

} // namespace muster::empire
