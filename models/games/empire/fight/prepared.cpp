// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/prepared.h"

namespace muster::empire {
namespace {

class SideFigures
{
public:
    SideFigures(std::vector<Figure>& figures, const Setup& setup, Side side)
        : m_figures(figures)
        , m_setup(setup)
        , m_side(side)
    {
    }

    void addCombat(const Plan& plan)
    {
        if (m_setup.isMatch) {
            add("matchScore", TR("empire", "Best score"),
                [side = m_side](const State& state) { return bestScoreOf(state, side).value_or(Result::noFigure); })
                .isHeadline
                = true;
            addTotal("deaths", TR("empire", "Deaths"), [](const Ship& ship) { return ship.record.deaths; });
        }
        addTotal("hullDamage", TR("empire", "Hull damage taken"),
            [](const Ship& ship) { return std::llround(ship.record.damageTaken); })
            .isInBrief
            = true;
        if (!m_setup.leadOf(opposite(m_side)))
            return;
        FigureSpec& time
            = add("timeToKill", TR("empire", "Time to the first kill"), [side = m_side](const State& state) {
                  const int second = state.firstLossAt[indexOf(opposite(side))];
                  return second == nobody ? Result::noFigure : second;
              });
        time.format = {NumberStyle::Duration};
        time.isHeadline = true;
        addTotal("kills", TR("empire", "Kills credited"), [](const Ship& ship) { return ship.record.kills; });
        addCreditByRow(plan);
    }

    void addSpoils()
    {
        if (!has(&ShipPlan::isPlayer) || !m_setup.leadOf(opposite(m_side)))
            return;
        const bool isArena = m_setup.rules.edition.isMatch;
        if (!isArena) {
            addTotal("points", TR("empire", "Net points"),
                [](const Ship& ship) { return ship.isPlayer() ? ship.record.points : 0; })
                .isHeadline
                = true;
        }
        if (!isArena && has(&ShipPlan::isPlayer, opposite(m_side)))
            addTotal("cash", TR("empire", "Net cash"), [](const Ship& ship) { return ship.record.cash; });
        addTotal("salvage", TR("empire", "Salvage, at base prices"),
            [&rules = m_setup.rules](const Ship& ship) { return worthOf(rules, ship.record.salvaged); })
            .isInBrief
            = true;
        if (has([](const ShipPlan& ship) { return ship.stock[Gold] > 0 || ship.drawsStock[Gold]; }, opposite(m_side)))
            addTotal("salvagedGold", TR("empire", "Gold salvaged"),
                [](const Ship& ship) { return ship.record.salvaged[Gold]; });
        if (!isArena && has([](const ShipPlan& ship) { return ship.standing.planets > 0; }, opposite(m_side)))
            addTotal(
                "documents", TR("empire", "Secret documents"), [](const Ship& ship) { return ship.record.documents; });
    }

    void addSpending()
    {
        for (const Item item : {Torpedoes, Missiles, Mines, Decoys, Jammers, Zippers, FluxPods, Troops, Fighters}) {
            const std::optional<System> launcher = launcherOf(item);
            const bool canSpend = has([&](const ShipPlan& ship) {
                if (launcher)
                    return ship.type.fitted[*launcher] > 0
                        && (ship.stock[item] > 0 || ship.drawsStock[item] || m_setup.isMatch);
                return ship.stock[item] > 0;
            });
            if (canSpend) {
                addTotal(std::string("spent.") + keyOf(item),
                    (item == Troops || item == Fighters ? TR("empire", "%1 lost") : TR("empire", "%1 spent"))
                        .with(nameOf(item)),
                    [item](const Ship& ship) { return ship.record.spent[item]; });
            }
        }
    }

private:
    template<typename Test>
    bool has(const Test& test, std::optional<Side> side = {}) const
    {
        return std::ranges::any_of(m_setup.ships,
            [&](const ShipPlan& ship) { return ship.side == side.value_or(m_side) && std::invoke(test, ship); });
    }

    FigureSpec& add(const std::string& key, Text label, std::function<std::int64_t(const State&)> read)
    {
        m_figures.push_back({{key + "." + keyOf(m_side), std::move(label), m_side}, std::move(read)});
        return m_figures.back().spec;
    }

    template<typename Count>
    FigureSpec& addTotal(const std::string& key, Text label, Count count)
    {
        return add(key, std::move(label), [count, side = m_side](const State& state) {
            std::int64_t total = 0;
            for (const Ship& ship : state.ships)
                total += ship.side() == side ? count(ship) : 0;
            return total;
        });
    }

    void addCreditByRow(const Plan& plan)
    {
        std::vector<RowRef> rows;
        for (const ShipPlan& ship : m_setup.ships) {
            if (ship.side == m_side && (rows.empty() || rows.back() != ship.ref))
                rows.push_back(ship.ref);
        }
        for (const RowRef ref : rows.size() > 1 ? rows : std::vector<RowRef>()) {
            addTotal({}, TR("empire", "Kills credited to %1").with(plan.row(ref).label()),
                [ref](const Ship& ship) { return ship.plan->ref == ref ? ship.record.kills : 0; })
                .key
                = "kills." + plan.row(ref).id;
        }
    }

    std::vector<Figure>& m_figures;
    const Setup& m_setup;
    Side m_side;
};

} // namespace

Prepared::Prepared(const Plan& plan)
    : setup(readSetup(plan))
    , ends(possibleEnds(setup))
{
    for (const Side side : bothSides) {
        if (!setup.leadOf(side))
            continue;
        SideFigures own(figures, setup, side);
        own.addCombat(plan);
        own.addSpoils();
        own.addSpending();
    }
    figures.push_back({{"uncredited", TR("empire", "Ships destroyed with no kill credited")},
        [](const State& state) { return state.uncreditedKills; }});
}

} // namespace muster::empire
