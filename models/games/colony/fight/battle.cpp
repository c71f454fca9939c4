// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/colony/fight/battle.h"

#include "models/games/colony/plan/setup.h"

#include <numeric>

namespace muster::colony {
namespace {

using namespace fleet;

class ColonyBattle final : public FleetBattle
{
public:
    explicit ColonyBattle(Setup setup)
        : FleetBattle(setup, {"turnedBack", TR("colony", "The fleet turns back")})
        , m_setup(std::move(setup))
    {
        constexpr NumberFormat amount{NumberStyle::Short};
        const auto add = [this](FigureSpec spec) {
            spec.isInBrief = true;
            return m_layout.add(std::move(spec));
        };
        for (const auto& [key, label] : m_setup.resources)
            m_loot.push_back(add({"loot." + key, TR("colony", "Loot: %1").with(label), Side::Attacker, amount}));
        for (const auto& [key, label] : m_setup.resources)
            m_debris.push_back(add({"debris." + key, TR("colony", "Debris: %1").with(label), {}, amount}));
        for (const Side side : bothSides) {
            const std::string suffix = std::string(".") + keyOf(side);
            SideFigures& own = m_sides[indexOf(side)];
            own.losses = add({"losses" + suffix, TR("colony", "Losses"), side, amount});
            own.pointsLost = add({"pointsLost" + suffix, TR("colony", "Points lost"), side, amount, 0.001});
            own.profit = add({"profit" + suffix, TR("colony", "Profit"), side, amount, 1, true, true, true});
            own.profitWithDebris
                = add({"profitWithDebris" + suffix, TR("colony", "Profit with the debris"), side, amount, 1, true});
            m_layout.profitWithDebris[indexOf(side)] = own.profitWithDebris;
        }
        m_freighters = add({"freighters", TR("colony", "%1 needed").with(m_setup.freighter), Side::Attacker});
        m_recyclers = add({"recyclers", TR("colony", "%1 for the debris").with(std::string(recycler))});
    }

    const Setup& setup() const override { return m_setup; }

    bool settleAccounts(Dice& /*dice*/, Result& result, std::span<std::int64_t> /*rebuilt*/) const override
    {
        const std::int64_t loot = countLoot(result);
        std::array<std::int64_t, 2> losses{};
        std::array<double, 2> points{};
        std::int64_t debris = 0;
        for (std::size_t resource = 0; resource < m_debris.size(); ++resource) {
            std::int64_t wrecked = 0;
            for (std::size_t index = 0; const UnitRow& unit : m_setup.rows) {
                const std::int64_t lost = (unit.count - result.survivors[index++]) * unit.cost[resource];
                losses[indexOf(unit.side)] += lost;
                points[indexOf(unit.side)] += static_cast<double>(lost) * m_setup.pointsPerThousand[resource];
                wrecked += unit.isShip ? lost : 0;
            }
            const std::int64_t made = m_setup.debris[resource].of(wrecked);
            result.set(m_debris[resource], made);
            debris += made;
        }
        for (const Side side : bothSides) {
            const SideFigures& own = m_sides[indexOf(side)];
            const std::int64_t profit = (side == Side::Attacker ? loot : -loot) - losses[indexOf(side)];
            result.set(own.losses, losses[indexOf(side)]);
            result.set(own.pointsLost, static_cast<std::int64_t>(std::min(4e18, points[indexOf(side)])));
            result.set(own.profit, profit);
            result.set(own.profitWithDebris, profit + debris);
        }
        result.set(m_recyclers, shipsFor(debris, m_setup.recyclerHold));
        return true;
    }

private:
    struct SideFigures
    {
        FigureId losses, pointsLost, profit, profitWithDebris;
    };

    /// Returns the loot in all.
    std::int64_t countLoot(Result& result) const
    {
        const Amounts& stock = m_setup.stock;
        std::int64_t room = -m_setup.aboard;
        for (const int row : std::span(m_setup.rowOfStack).first(m_setup.lineup.attackerStacks))
            room += result.survivors[row] * m_setup.rows[row].cargo;
        room = attackersWon(result) ? std::max<std::int64_t>(0, room) : 0;

        const std::int64_t total = std::reduce(stock.begin(), stock.end());
        const std::int64_t offer = m_setup.lootOnOffer;
        std::int64_t loot = 0;
        for (std::size_t resource = 0; resource < stock.size(); ++resource) {
            const std::int64_t taken
                = offer <= room ? m_setup.plunder.of(stock[resource]) : proportion(stock[resource], room, total);
            result.set(m_loot[resource], taken);
            loot += taken;
        }
        result.lootLeft = std::max<std::int64_t>(0, offer - room);
        result.set(m_freighters, shipsFor(offer, m_setup.freighterHold));
        return loot;
    }

    Setup m_setup;
    std::vector<FigureId> m_debris; ///< by resource
    std::array<SideFigures, 2> m_sides;
    FigureId m_freighters, m_recyclers;
};

} // namespace

std::unique_ptr<FleetBattle> prepareBattle(const Plan& plan)
{
    return std::make_unique<ColonyBattle>(readSetup(plan));
}

} // namespace muster::colony
