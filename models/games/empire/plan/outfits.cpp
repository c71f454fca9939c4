// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/plan/outfits.h"

#include "models/games/empire/plan/keys.h"
#include "models/games/empire/plan/names.h"
#include "models/games/empire/plan/review.h"
#include "models/games/empire/plan/schema.h"
#include "models/games/empire/plan/settings.h"

// Simple rules propose outfits. Advice then fights them by the true ones.

namespace muster::empire {
namespace {

/// How many of an item see a ship through a long fight.
using Lot = std::pair<Item, int>;
constexpr std::array fightingLots{
    Lot{Torpedoes, 30}, Lot{FluxPods, 8}, Lot{Decoys, 15}, Lot{Missiles, 15}, Lot{Zippers, 2}};
constexpr std::array fleeingLots{Lot{Jammers, 6}, Lot{Decoys, 10}, Lot{Mines, 6}, Lot{FluxPods, 5}};

class Outfitter
{
public:
    Outfitter(const Plan& plan, RowRef ref, double budget)
        : m_plan(plan)
        , m_row(plan.row(ref))
        , m_rules(rulesOf(plan))
        , m_present(shipOf(plan, m_rules, plan.entry(m_row.type), m_row))
        , m_limit(static_cast<double>(priceOf(m_rules, m_present)) + budget)
    {
    }

    std::vector<Refit> run()
    {
        offerWhole(m_present.conduct.doctrine == Doctrine::Flee ? std::span<const Lot>(fleeingLots) : fightingLots);
        for (const Upgrade upgrade : allUpgrades)
            offer(upgraded(m_present, upgrade));
        for (const std::span<const Lot> lots :
            {std::span<const Lot>(fightingLots), std::span<const Lot>(fleeingLots)}) {
            for (const auto& [item, count] : lots)
                offer(stocked(
                    m_present, {item, count + static_cast<int>(std::min<std::int64_t>(m_present.stock[item], 1000))}));
        }
        return std::move(m_refits);
    }

private:
    double spare(const ShipPlan& ship) const { return m_limit - static_cast<double>(priceOf(m_rules, ship)); }

    ShipPlan stocked(ShipPlan ship, Lot lot) const
    {
        const auto [item, count] = lot;
        if (const std::optional<System> launcher = launcherOf(item); launcher && ship.type.fitted[*launcher] == 0)
            return ship;
        const double affordable
            = std::max(0.0, spare(ship)) / std::max(1.0, static_cast<double>(m_rules.bbs.itemPrices[item]));
        const double wanted = std::clamp(static_cast<double>(count - ship.stock[item]), 0.0, affordable);
        ship.stock[item] += roomFor(m_rules, ship.stock, ship.type.tons, item, static_cast<std::int64_t>(wanted));
        return ship;
    }

    ShipPlan upgraded(ShipPlan ship, Upgrade upgrade) const
    {
        ship.upgrades |= m_rules.edition.hasUpgrades && ship.type.mayFit(upgrade) ? bitOf(upgrade) : 0;
        return ship;
    }

    /// With the highest mark that the rest of the budget buys.
    ShipPlan raised(ShipPlan ship, int ShipPlan::* mark, int top) const
    {
        for (ShipPlan better = ship; ++(better.*mark) <= std::min(top, topMark);)
            ship.*mark = spare(better) >= 0 ? better.*mark : ship.*mark;
        return ship;
    }

    /// Stores first, as they are cheap; then ways to share the rest between the two marks.
    void offerWhole(std::span<const Lot> lots)
    {
        ShipPlan base = m_present;
        for (const Lot& lot : lots)
            base = stocked(base, lot);
        for (const ShipPlan& start : {base, upgraded(base, Armor), m_present}) {
            const int most = raised(start, &ShipPlan::phaser, start.type.maxPhaser).phaser;
            for (const int phaser : {most, most - 1, (most + start.phaser) / 2, 6, start.phaser}) {
                ShipPlan ship = start;
                ship.phaser = std::clamp(phaser, start.phaser, most);
                offer(raised(ship, &ShipPlan::shield, ship.type.maxShield));
            }
        }
        offer(base);
    }

    void offer(const ShipPlan& ship)
    {
        std::vector<Text> parts{
            ship.phaser != m_present.phaser ? TR("empire", "phaser mark %1").with(ship.phaser) : Text(),
            ship.shield != m_present.shield ? TR("empire", "shield mark %1").with(ship.shield) : Text()};
        for (const Item item : allItems)
            parts.push_back(countOf(item, ship.stock[item] - m_present.stock[item]));
        for (const Upgrade upgrade : allUpgrades)
            parts.push_back(ship.has(upgrade) != m_present.has(upgrade) ? nameOf(upgrade) : Text());
        const Text bought = Text::join(parts);
        Refit refit{m_row, TR("empire", "buy %1").with(bought)};
        writeOutfit(m_plan, ship, refit.row);
        if (!bought.empty() && spare(ship) >= 0 && std::ranges::count(m_refits, refit.row, &Refit::row) == 0)
            m_refits.push_back(std::move(refit));
    }

    const Plan& m_plan;
    const Row& m_row;
    Rules m_rules;
    ShipPlan m_present;
    double m_limit; ///< of the ship's whole price
    std::vector<Refit> m_refits;
};

} // namespace

std::vector<Refit> outfitsFor(const Plan& plan, RowRef ref, double budget)
{
    return Outfitter(plan, ref, budget).run();
}

void writeOutfit(const Plan& plan, const ShipPlan& ship, Row& row)
{
    const ShipPlan before = shipOf(plan, rulesOf(plan), plan.entry(row.type), row);
    if (ship.phaser != before.phaser)
        put(row.fields, keys::phaser, ship.phaser);
    if (ship.shield != before.shield)
        put(row.fields, keys::shield, ship.shield);
    for (const Item item : allItems) {
        if (ship.stock[item] != before.stock[item])
            put(row.fields, keys::stock(item), ship.stock[item]);
    }
    Value::List upgrades;
    for (const Upgrade upgrade : allUpgrades) {
        if (ship.has(upgrade))
            upgrades.emplace_back(keyOf(upgrade));
    }
    if (ship.upgrades != before.upgrades)
        row.fields.set(keys::upgrades, std::move(upgrades));
}

} // namespace muster::empire
