// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/fight/battle.h"

#include "models/games/ogame/plan/review.h"
#include "models/text/assert.h"

namespace muster::ogame {
namespace {

using namespace fleet;

std::int64_t sumOf(const Goods& goods)
{
    return goods[0] + goods[1] + goods[2];
}

class OGameBattle final : public FleetBattle
{
public:
    OGameBattle(const Plan& plan, Setup setup)
        : FleetBattle(setup, {"missileStrike", TR("ogame", "Missiles strike, and no fleet follows")})
        , m_setup(std::move(setup))
        , m_terms(readTerms(plan, m_setup))
    {
        m_layout.caveat = caveatOf(plan);
        for (const Setup::Fleet& fleet : m_setup.fleets) {
            m_fleets.push_back({fleet});
            SideTerms& own = m_sides[indexOf(fleet.side)];
            own.fuel += fleet.flight ? fleet.flight->fuel : 0;
            own.leavesWrecks = own.leavesWrecks || fleet.wreckShare;
        }
        for (int index = 0; const UnitRow& unit : m_setup.rows) {
            m_fleets[unit.ref.group].lines.push_back({index++, unit.count, unit.starting,
                {unit.cost[0], unit.cost[1], unit.cost[2]}, unit.stack >= 0 ? unit.cargo : 0, unit.isShip,
                unit.id == Reaper, unit.isShip && unit.id != Probe && unit.id != Satellite});
            if (unit.id == Reaper && unit.stack >= 0)
                m_sides[indexOf(unit.side)].hasReapers = true;
        }
        addFigures();
    }

    const Setup& setup() const override { return m_setup; }

    bool settleAccounts(Dice& dice, Result& result, std::span<std::int64_t> rebuilt) const override
    {
        Accounts accounts;
        for (const FleetLines& fleet : m_fleets)
            countLosses(fleet, dice, result, rebuilt, accounts);
        auto& [attackers, defenders] = accounts.sides;

        const std::int64_t loot = countLoot(attackers.room, result);
        std::int64_t debris = 0;
        for (std::size_t resource = 0; resource < m_debris.size(); ++resource) {
            const std::int64_t made = resource != Deuterium || m_terms.deuteriumDebris
                ? m_terms.shipDebris.of(accounts.ships[resource])
                    + m_terms.defenceDebris.of(accounts.defences[resource])
                : 0;
            debris += made;
            result.set(m_debris[resource], made);
        }

        // Both sides' Reapers are measured on the full field; the Rock'tal building comes between them.
        const std::int64_t limit = m_terms.reaperShare.of(debris);
        attackers.reaped = std::min(limit, attackers.reaperRoom);
        const std::int64_t recycled = m_terms.recycling.of(debris - attackers.reaped);
        defenders.reaped = std::min({limit, defenders.reaperRoom, debris - attackers.reaped - recycled});
        const std::int64_t left = debris - attackers.reaped - defenders.reaped - recycled;
        MUSTER_ASSERT(left >= 0 && loot <= attackers.room);
        settleSide(m_sides[indexOf(Side::Attacker)], attackers, loot, left, result);
        settleSide(m_sides[indexOf(Side::Defender)], defenders, recycled - loot + accounts.repaired, left, result);
        result.set(m_netLosses, defenders.losses - accounts.repaired);

        result.set(m_debrisLeft, left + m_terms.debrisInOrbit);
        result.set(m_recyclers, shipsFor(left + m_terms.debrisInOrbit, m_setup.holds.recycler));
        const Moon moon
            = m_terms.canMakeMoon ? moonFrom(dice, debris, m_terms.refractorBonus, m_terms.moonBonus) : Moon();
        result.set(m_moonChance, moon.chance);
        result.set(m_moonDiameter, moon.diameter);
        for (const auto& [figure, value] : m_constants)
            result.set(figure, value);
        return true;
    }

private:
    /// A row, with only what the accounts read.
    struct Line
    {
        int row = 0;
        std::int64_t count = 0;
        std::int64_t starting = 0; ///< the rest fell to missiles, and are neither repaired nor debris
        Goods cost{};
        std::int64_t cargo = 0;
        bool isShip = false;
        bool isReaper = false;
        bool leavesWreck = false;
    };

    struct FleetLines : Setup::Fleet
    {
        std::vector<Line> lines;
        FigureId loot; ///< its share, where several fleets attack
    };

    /// What no trial changes of one side, and its figures.
    struct SideTerms
    {
        std::int64_t fuel = 0;
        bool hasReapers = false;
        bool leavesWrecks = false;
        FigureId losses, reaped, wreckField, profit, profitWithDebris;
    };

    struct SideAccounts
    {
        std::int64_t losses = 0;
        std::int64_t goodsLost = 0;
        std::int64_t room = 0; ///< for loot
        std::int64_t reaperRoom = 0;
        std::int64_t reaped = 0;
        std::int64_t wrecks = 0;
    };

    struct Accounts
    {
        Goods ships{}; ///< the cost of those that are wrecked for good, like the next
        Goods defences{};
        std::int64_t repaired = 0;
        std::array<SideAccounts, 2> sides;
    };

    FigureId add(std::string key, Text label, std::optional<Side> side, bool isInBrief,
        NumberFormat format = {NumberStyle::Short})
    {
        return m_layout.add({std::move(key), std::move(label), side, format, 1, false, isInBrief});
    }

    void addFigures(Side side)
    {
        const std::string suffix = std::string(".") + keyOf(side);
        const bool attacks = side == Side::Attacker;
        SideTerms& own = m_sides[indexOf(side)];
        own.losses = add(
            "losses" + suffix, attacks ? TR("ogame", "Losses") : TR("ogame", "Losses, before repair"), side, inBrief);
        if (!attacks)
            m_netLosses = add("netLosses" + suffix, TR("ogame", "Losses, after repair"), side, inFull);
        m_constants.emplace_back(
            add("fuel" + suffix, TR("ogame", "Fuel ≈"), side, attacks ? inBrief : inFull), own.fuel);
        if (own.hasReapers)
            own.reaped = add("reaped" + suffix, TR("ogame", "Taken by Reapers"), side, inFull);
        if (own.leavesWrecks)
            own.wreckField = add("wreckField" + suffix, TR("ogame", "Wreck field, ships"), side, inFull, {});
        own.profit = add("profit" + suffix, TR("ogame", "Profit"), side, inFull);
        m_layout.figures.back().isHeadline = m_layout.figures.back().isProfit = true;
        own.profitWithDebris = add("profitWithDebris" + suffix, TR("ogame", "Profit with the debris"), side, inFull);
        m_layout.figures.back().isHeadline = true;
        m_layout.profitWithDebris[indexOf(side)] = own.profitWithDebris;
    }

    void addFigures()
    {
        constexpr Side attacker = Side::Attacker;
        for (const auto& [key, label] : m_setup.resources)
            m_loot.push_back(add("loot." + key, TR("ogame", "Loot: %1").with(label), attacker, inBrief));
        if (m_terms.foodOffer)
            m_food = add("loot.food", TR("ogame", "Loot: %1").with(TR("ogame", "Food")), attacker, inBrief);
        for (std::size_t index = 0; const auto& [key, label] : m_setup.resources)
            m_debris[index++] = add("debris." + key, TR("ogame", "Debris made: %1").with(label), {}, inBrief);
        for (const Side side : bothSides)
            addFigures(side);
        m_debrisLeft = add("debrisLeft", TR("ogame", "Debris left in the field"), {}, inFull);
        m_recyclers = add("recyclers", TR("ogame", "Recyclers needed"), {}, inBrief, {});
        m_moonChance = add("moonChance", TR("ogame", "Moon chance"), {}, inBrief, {NumberStyle::Percent, 1});
        m_layout.figures.back().scale = 0.0001;
        m_moonDiameter = add("moonDiameter", TR("ogame", "Its diameter, in km"), {}, inFull, {});

        const std::int64_t offer = m_setup.lootOnOffer;
        m_constants.emplace_back(add("freighters", TR("ogame", "Large Cargo needed"), attacker, inBrief, {}),
            shipsFor(offer, m_setup.holds.largeCargo));
        m_constants.emplace_back(add("smallFreighters", TR("ogame", "or Small Cargo"), attacker, inFull, {}),
            shipsFor(offer, m_setup.holds.smallCargo));
        const auto addTime = [&](const char* key, Text label, std::optional<std::int64_t> seconds) {
            if (seconds)
                m_constants.emplace_back(
                    add(key, std::move(label), attacker, inFull, {NumberStyle::Duration}), *seconds);
        };
        addTime("flightSeconds", TR("ogame", "Flight, one way"), m_setup.flightSeconds);
        addTime("missileSeconds", TR("ogame", "Missiles' flight"), m_setup.missileSeconds);
        const bool splitsLoot = std::ranges::count(m_fleets, attacker, &FleetLines::side) > 1;
        for (FleetLines& fleet : m_fleets) {
            if (splitsLoot && fleet.side == attacker)
                fleet.loot = add("lootOf." + fleet.id, TR("ogame", "Loot of %1").with(fleet.name), attacker, inFull);
        }
    }

    /// The room that a fleet's survivors have for loot, and the goods that went down with the rest.
    static std::pair<std::int64_t, std::int64_t> roomOf(const FleetLines& fleet, const Result& result)
    {
        std::int64_t capacity = 0;
        for (const Line& line : fleet.lines)
            capacity += result.survivors[line.row] * line.cargo;
        const std::int64_t aboard = std::min(fleet.aboard, fleet.capacity);
        const std::int64_t kept = aboard > 0 ? proportion(aboard, capacity, fleet.capacity) : 0;
        return {capacity - kept, aboard - kept};
    }

    void countLosses(const FleetLines& fleet, Dice& dice, const Result& result, std::span<std::int64_t> rebuilt,
        Accounts& accounts) const
    {
        SideAccounts& own = accounts.sides[indexOf(fleet.side)];
        std::int64_t shipsLost = 0;
        std::int64_t wrecks = 0;
        for (const Line& line : fleet.lines) {
            const std::int64_t survivors = result.survivors[line.row];
            std::int64_t destroyed = line.starting - survivors;
            own.losses += (line.count - survivors) * sumOf(line.cost);
            if (line.isShip) {
                shipsLost += destroyed * sumOf(line.cost);
                own.reaperRoom += line.isReaper ? survivors * line.cargo : 0;
                wrecks += fleet.wreckShare && line.leavesWreck ? fleet.wreckShare->of(destroyed) : 0;
            } else {
                const std::int64_t repaired = repairedOf(dice, destroyed, m_terms.repairChance, m_terms.repairsByType);
                rebuilt[line.row] = repaired;
                accounts.repaired += repaired * sumOf(line.cost);
                destroyed -= repaired;
            }
            Goods& wrecked = line.isShip ? accounts.ships : accounts.defences;
            for (std::size_t resource = 0; resource < wrecked.size(); ++resource)
                wrecked[resource] += destroyed * line.cost[resource];
        }
        if (wrecks > 0 && shipsLost >= m_terms.wreckMinimum
            && shipsLost >= m_terms.wreckMinimumShare.ofRoundedUp(fleet.shipWorth))
            own.wrecks += wrecks;
        const auto [room, goodsLost] = roomOf(fleet, result);
        own.room += room;
        own.goodsLost += goodsLost;
    }

    /// Returns the loot in all, without food.
    std::int64_t countLoot(std::int64_t room, Result& result) const
    {
        const std::int64_t food = attackersWon(result) ? std::min(room, m_terms.foodOffer.value_or(0)) : 0;
        const Goods loot = attackersWon(result) ? plunder(m_terms.offer, room - food) : Goods();
        result.set(m_food, food);
        result.lootLeft = sumOf(m_terms.offer) - sumOf(loot);
        for (std::size_t resource = 0; resource < loot.size(); ++resource)
            result.set(m_loot[resource], loot[resource]);
        for (const FleetLines& fleet : m_fleets) {
            if (fleet.loot.index >= 0)
                result.set(fleet.loot, proportion(sumOf(loot), roomOf(fleet, result).first, room));
        }
        return sumOf(loot);
    }

    /// `gains` are those besides what its Reapers take.
    static void settleSide(
        const SideTerms& side, const SideAccounts& own, std::int64_t gains, std::int64_t debrisLeft, Result& result)
    {
        const std::int64_t profit = gains + own.reaped - own.losses - side.fuel - own.goodsLost;
        result.set(side.losses, own.losses);
        result.set(side.reaped, own.reaped);
        result.set(side.wreckField, own.wrecks);
        result.set(side.profit, profit);
        result.set(side.profitWithDebris, profit + debrisLeft);
    }

    // Which reports show a figure.
    static constexpr bool inBrief = true;
    static constexpr bool inFull = false;

    Setup m_setup;
    Terms m_terms;
    std::vector<FleetLines> m_fleets;
    std::array<SideTerms, 2> m_sides;
    std::array<FigureId, 3> m_debris;
    FigureId m_food, m_netLosses, m_debrisLeft, m_recyclers, m_moonChance, m_moonDiameter;
    std::vector<std::pair<FigureId, std::int64_t>> m_constants; ///< the figures that no trial changes
};

} // namespace

std::unique_ptr<FleetBattle> prepareBattle(const Plan& plan)
{
    return std::make_unique<OGameBattle>(plan, readSetup(plan));
}

} // namespace muster::ogame
