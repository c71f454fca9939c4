// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/views/yard.h"

#include "models/games/empire/plan/keys.h"
#include "models/games/empire/plan/names.h"
#include "models/games/empire/plan/outfits.h"
#include "models/games/empire/plan/review.h"
#include "models/games/empire/plan/schema.h"
#include "models/games/empire/plan/settings.h"
#include "models/games/empire/views/matchups.h"

#include <bit>

namespace muster::empire {
namespace {

constexpr const char* upgradesBay = "upgrades";

Text credits(std::int64_t amount)
{
    return abridged(static_cast<double>(amount));
}

Upgrade upgradeIn(const Entry& entry)
{
    return readerOf(entry, entry.fields)[keys::fits];
}

/// A row's ship, with the rules that price it.
struct Berth
{
    Berth(const Plan& plan, const Row& row)
        : rules(rulesOf(plan))
        , ship(shipOf(plan, rules, plan.entry(row.type), row))
    {
    }

    Rules rules;
    ShipPlan ship;

    Bay stores(const char* id, Text label, int column, std::initializer_list<Item> items) const
    {
        Bay bay{id, std::move(label), column};
        for (const Item item : items) {
            // What the class cannot launch is on show only while some is aboard.
            const std::optional<System> launcher = launcherOf(item);
            if (launcher && ship.type.fitted[*launcher] == 0 && ship.stock[item] == 0)
                continue;
            bay.dials.push_back({.key = keyOf(item),
                .label = nameOf(item),
                .value = static_cast<double>(ship.stock[item]),
                .step = item == Troops || item == Fighters ? 100.0 : 1.0,
                .note = TR("empire", "at %1").with(credits(rules.bbs.itemPrices[item]))});
        }
        return bay;
    }

    std::vector<Bay> bays() const
    {
        const auto mark
            = [](const Key<int>& key, Text label, int value, int top, std::span<const std::int64_t> prices) {
                  return Bay::Dial{key, std::move(label), 1.0 * value, top, 1,
                      value > 1 ? TR("empire", "for %1").with(credits(refitCost(prices, 1, value))) : Text()};
              };
        std::vector<Bay> all{{.id = "marks",
                                 .label = TR("empire", "Marks"),
                                 .dials = {mark(keys::phaser, TR("empire", "Phaser"), ship.phaser, ship.type.maxPhaser,
                                               rules.bbs.phaserPrices),
                                     mark(keys::shield, TR("empire", "Shield"), ship.shield, ship.type.maxShield,
                                         rules.bbs.shieldPrices)}},
            stores("weapons", TR("empire", "Weapons"), 0, {Torpedoes, Missiles, Mines}),
            stores("defences", TR("empire", "Defences"), 1, {Decoys, Jammers, Zippers}),
            stores("cargo", TR("empire", "Cargo"), 1, {FluxPods, Troops, Fighters})};
        std::erase_if(all, [](const Bay& bay) { return bay.dials.empty(); });
        if (!rules.edition.hasUpgrades)
            return all;
        Bay& fitted = all.emplace_back(
            Bay{.id = upgradesBay, .label = TR("empire", "Upgrades"), .column = 2, .takesItems = true});
        // How many it has of those that it may, and then the price of each of them.
        fitted.capacities = {{upgradesBay, fitted.label, 1.0 * std::popcount(ship.upgrades),
            std::ranges::count_if(allUpgrades, [this](Upgrade each) { return ship.type.mayFit(each); })}};
        for (const Upgrade upgrade : allUpgrades) {
            if (ship.has(upgrade))
                fitted.items.push_back({nameOf(upgrade).source()});
            if (ship.type.mayFit(upgrade))
                fitted.capacities.push_back({keyOf(upgrade), nameOf(upgrade),
                    static_cast<double>(upgradeCost(rules, upgrade, ship.type.damf))});
        }
        return all;
    }

    std::vector<Fit::Figure> figures() const
    {
        const auto figure = [](const char* key, Text label, double value, Text working = {}) {
            return Fit::Figure{key, std::move(label), value, plain(value, 1), std::move(working)};
        };
        const auto shotAt = [&](double distance) { return whole(damageAt(rules, phaserOf(ship), ship, distance)); };
        const Text atItsLike = TR("empire", "At full charge, against a ship like this one with its shields down.");
        const Shield shield = Shield::full(ship.shield);
        std::vector<Fit::Figure> all{
            figure("price", TR("empire", "Price"), static_cast<double>(priceOf(rules, ship)),
                TR("empire", "The ship, its marks after the trade-in, and its stores at base prices.")),
            figure("shotAt1000", TR("empire", "Phaser at %1").with(1000), shotAt(1000), atItsLike),
            figure("shotAt10000", TR("empire", "Phaser at %1").with(10'000), shotAt(10'000), atItsLike),
            figure("secondsToCharge", TR("empire", "Seconds to a full charge"),
                ship.phaser > 0 ? tickSeconds * std::ceil(10.0 / ship.phaser) : 0),
            figure("shieldCapacity", TR("empire", "Shield charge"), ship.shield > 0 ? shield.charge : 0),
            figure("shieldRegain", TR("empire", "Regained in a tick"), 3 * ship.shield),
            figure("shieldDrain", TR("empire", "Drained by a hit of 100"), ship.shield > 0 ? shield.drainOf(100) : 0),
            figure("torpedoTaken", TR("empire", "Hull lost to a torpedo"), torpedoEffect(rules, ship, ship.shield).mean,
                TR("empire", "On average, with the shields up."))};
        return all;
    }

    Chart chart() const
    {
        Chart drawn{.id = "fit",
            .title = TR("empire", "Phaser against range"),
            .subtitle = TR("empire", "At full charge, against a ship like this one with its shields down."),
            .x = {TR("empire", "Distance")},
            .y = {TR("empire", "Hull damage")},
            .series = {{.label = ship.name, .colour = 0}}};
        for (int distance = 0; distance <= 40'000; distance += 1000)
            drawn.series.front().points.push_back(
                {1.0 * distance, whole(damageAt(rules, phaserOf(ship), ship, distance))});
        return drawn;
    }
};

class Shipyard final : public Lab
{
public:
    bool serves(const KindSpec& kind) const override { return kind.id == kinds::ship; }

    std::vector<std::string> fieldsOfFit() const override
    {
        std::vector<std::string> fields{keys::phaser, keys::shield, keys::upgrades, keyOf(FluxPods)};
        for (const Item item : ammunition)
            fields.emplace_back(keyOf(item));
        return fields;
    }

    Fit fitOf(const Plan& plan, RowRef ref) const override
    {
        const Row& row = plan.row(ref);
        const Berth berth(plan, row);
        const auto spent = static_cast<double>(priceOf(berth.rules, berth.ship) - berth.ship.type.price);
        return {row.name.empty() ? Text(row.type) : Text::join({row.name, row.type}),
            {{"tons", TR("empire", "Cargo tons"), tonsOf(berth.rules, berth.ship.stock), berth.ship.type.tons},
                {"credits", TR("empire", "Credits spent"), spent}},
            berth.bays(), berth.figures(), berth.chart()};
    }

    std::vector<Text> refusals(const Plan& plan, RowRef ref, const Entry& item) const override
    {
        const Berth berth(plan, plan.row(ref));
        std::vector<Text> all;
        for (const Bay& bay : berth.bays()) {
            const bool fits = bay.takesItems && sortFor(plan, ref, bay.id)(item) && !berth.ship.has(upgradeIn(item));
            all.push_back(fits ? Text() : TR("empire", "It has this already, or its class cannot fit it here."));
        }
        return all;
    }

    std::function<bool(const Entry&)> sortFor(const Plan& plan, RowRef ref, const std::string& /*bay*/) const override
    {
        return [type = Berth(plan, plan.row(ref)).ship.type](
                   const Entry& entry) { return entry.kind == kinds::upgrade && type.mayFit(upgradeIn(entry)); };
    }

    void mount(const Plan& plan, Row& row, const std::string& /*bay*/, const Entry& item) const override
    {
        ShipPlan ship = Berth(plan, row).ship;
        ship.upgrades |= item.kind == kinds::upgrade ? bitOf(upgradeIn(item)) : 0;
        writeOutfit(plan, ship, row);
    }

    void unmount(const Plan& plan, Row& row, const std::string& /*bay*/, const Entry& item) const override
    {
        ShipPlan ship = Berth(plan, row).ship;
        ship.upgrades &= item.kind == kinds::upgrade ? ~bitOf(upgradeIn(item)) : ~0U;
        writeOutfit(plan, ship, row);
    }

    std::vector<Shortcut> shortcuts() const override
    {
        return {{"topMarks", TR("empire", "Top Marks"),
                    TR("empire", "Fit the best phaser and shield that the class takes")},
            {"stock", TR("empire", "As New"), TR("empire", "Go back to the outfit of a new ship")}};
    }

    void useShortcut(const Plan& plan, Row& row, const std::string& id) const override
    {
        for (const std::string& key : id == "stock" ? fieldsOfFit() : std::vector<std::string>())
            row.fields.set(key, {});
        ShipPlan ship = Berth(plan, row).ship;
        if (id == "topMarks")
            std::tie(ship.phaser, ship.shield) = std::pair(ship.type.maxPhaser, ship.type.maxShield);
        writeOutfit(plan, ship, row);
    }

    std::vector<Refit> refits(const Plan& plan, RowRef ref, const Supplies& supplies) const override
    {
        return outfitsFor(plan, ref, supplies.budget);
    }
};

} // namespace

const Lab& shipyard()
{
    static const Shipyard only;
    return only;
}

} // namespace muster::empire
