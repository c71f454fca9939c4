// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/targets/force_search.h"

#include <cmath>
#include <numeric>

namespace muster {
namespace {

/// Tries freighters alone and then with each kind of escort, and moves from the best in ever smaller steps.
class ForceSearch
{
public:
    ForceSearch(Site& site, const Counts& limits, std::span<const double> prices, std::int64_t work, double leastWins)
        : m_site(site)
        , m_units(site.hangar().units)
        , m_limits(limits)
        , m_prices(prices)
        , m_end(site.work() + work)
        , m_leastWins(leastWins)
        , m_best(site.bestTried(limits, prices, leastWins))
        , m_net(site.netOf(m_best, prices))
    {
        const auto leading = [&](double Prospect::Unit::* figure, double share) {
            const auto forWorth
                = [&](std::size_t type) { return limits[type] > 0 ? m_units[type].*figure / m_units[type].worth : 0; };
            std::vector<std::size_t> types(limits.size());
            std::iota(types.begin(), types.end(), 0);
            std::ranges::stable_sort(types, std::greater(), forWorth);
            std::erase_if(types,
                [&, least = forWorth(types.front()) * share](std::size_t type) { return forWorth(type) <= least; });
            return types;
        };
        m_freighters = leading(&Prospect::Unit::hold, 0.15);
        m_escorts = site.isDefended() ? leading(&Prospect::Unit::attack, 0.15) : std::vector<std::size_t>();
    }

    Counts run()
    {
        const Counts unlimited = m_site.bestTried(m_site.hangar().owned, m_prices);
        for (const Counts& hint : unlimited.empty() ? m_site.hints : std::vector<Counts>{unlimited}) {
            Counts cut = hint;
            std::ranges::transform(hint, m_limits, cut.begin(), std::ranges::min);
            consider(laden(cut, mainFreighter(cut), wantedRoom(unlimited)));
        }
        if (m_net <= 0 || (!unlimited.empty() && m_net < 0.8 * m_site.netOf(unlimited, m_prices)))
            startAfresh();
        for (const double step : {0.5, 0.2, 1.0, 0.07, 0.02}) {
            while (!m_best.empty() && (resize(step) || (step >= 0.5 && replace(step))))
                continue;
        }
        return m_best;
    }

private:
    bool isSpent() const { return m_site.work() >= m_end && !m_best.empty(); }

    /// Whether it is the best so far.
    bool consider(const Counts& force)
    {
        if (isSpent() || std::ranges::max(force) == 0 || m_site.netOf(force, m_prices) <= m_net
            || m_site.judge(force).wins < m_leastWins)
            return false;
        m_best = force;
        m_net = m_site.netOf(force, m_prices);
        return true;
    }

    double roomOf(const Counts& force) const
    {
        double room = 0;
        for (std::size_t type = 0; type < force.size(); ++type)
            room += m_units[type].hold * static_cast<double>(force[type]);
        return room;
    }

    /// A force that has been tuned keeps the room that it has to spare for its losses.
    double wantedRoom(const Counts& force) const
    {
        const double loot = m_site.prospect().loot;
        return force.empty() || !m_site.isDefended() ? loot : std::clamp(roomOf(force), loot, 1.5 * loot);
    }

    /// Past the end if there is none.
    std::size_t mainFreighter(const Counts& force, std::optional<std::size_t> except = {}) const
    {
        std::size_t main = force.size();
        double most = -1;
        for (const std::size_t type : m_freighters) {
            if (const double room = m_units[type].hold * static_cast<double>(force[type]);
                room > most && type != except) {
                main = type;
                most = room;
            }
        }
        return main;
    }

    std::int64_t within(std::size_t type, double count) const
    {
        return static_cast<std::int64_t>(std::clamp(std::ceil(count), 0.0, static_cast<double>(m_limits[type])));
    }

    /// With as many of one freighter as give it this room, and others if those run out.
    Counts laden(Counts force, std::size_t freighter, double room, std::optional<std::size_t> except = {}) const
    {
        const auto fill = [&](std::size_t type) {
            force[type] = within(type, static_cast<double>(force[type]) + (room - roomOf(force)) / m_units[type].hold);
        };
        if (freighter < force.size())
            fill(freighter);
        for (const std::size_t type : m_freighters) {
            if (roomOf(force) < room && type != except)
                fill(type);
        }
        return force;
    }

    void startAfresh()
    {
        const Counts none(m_limits.size());
        const double loot = std::max(1.0, m_site.prospect().loot);
        const auto climb = [&](const Counts& most) {
            const auto netAt = [&](double share) {
                Counts force = none;
                for (std::size_t type = 0; type < force.size(); ++type)
                    force[type] = within(type, share * static_cast<double>(most[type]));
                force = laden(force, mainFreighter(none), loot);
                consider(force);
                return isSpent() ? -HUGE_VAL : m_site.netOf(force, m_prices);
            };
            const double start = std::min(1.0, 6 * m_site.enemyWorth() / m_site.hangar().worthOf(most));
            for (const double factor : {3.0, 1 / 3.0}) {
                for (double share = start; netAt(std::min(1.0, share * factor)) > netAt(share);)
                    share = std::min(1.0, share * factor);
            }
        };
        if (!m_escorts.empty()) {
            Counts all = none;
            for (const std::size_t type : m_escorts)
                all[type] = m_limits[type];
            climb(all);
        }
        for (const std::size_t type : m_freighters)
            consider(laden(none, type, loot));
        for (const std::size_t type : m_escorts) {
            Counts alone = none;
            alone[type] = m_limits[type];
            climb(alone);
        }
        if (m_best.empty())
            consider(m_limits);
    }

    /// As it is, and with its freighters made up to the room that the best has.
    bool considerChanged(const Counts& force, std::size_t changed)
    {
        const bool carries = std::ranges::count(m_freighters, changed) > 0;
        return consider(laden(force, mainFreighter(force, changed), wantedRoom(m_best), changed))
            || (carries && consider(force));
    }

    bool resize(double step)
    {
        bool improved = false;
        for (std::size_t type = 0; type < m_limits.size(); ++type) {
            const auto count = static_cast<double>(m_best[type]);
            const bool mayEnter = step >= 0.2 && step < 1
                && (std::ranges::count(m_escorts, type) + std::ranges::count(m_freighters, type) > 0
                    || m_limits[type] < 20);
            const double stride = std::max(1.0,
                std::floor(step * (count > 0 ? count : m_site.hangar().worthOf(m_best) / m_units[type].worth / 2)));
            for (const double changed : {count - stride, count + stride}) {
                Counts force = m_best;
                force[type] = within(type, changed);
                if (force != m_best && (count > 0 || mayEnter) && considerChanged(force, type)) {
                    improved = true;
                    break;
                }
            }
        }
        return improved;
    }

    /// Some of one type give way to as much of another: in room between freighters, and else in worth.
    bool replace(double step)
    {
        for (const auto& [types, figure] :
            {std::pair(&m_freighters, &Prospect::Unit::hold), {&m_escorts, &Prospect::Unit::worth}}) {
            for (const std::size_t old : *types) {
                for (const std::size_t other : *types) {
                    const double taken = std::ceil(step * static_cast<double>(m_best[old]));
                    Counts force = m_best;
                    force[old] -= static_cast<std::int64_t>(taken);
                    force[other] = within(other,
                        static_cast<double>(force[other]) + taken * (m_units[old].*figure) / m_units[other].*figure);
                    if (old != other && force[other] > m_best[other] && considerChanged(force, old))
                        return true;
                }
            }
        }
        return false;
    }

    Site& m_site;
    const std::vector<Prospect::Unit>& m_units;
    const Counts& m_limits;
    std::span<const double> m_prices;
    std::int64_t m_end;
    double m_leastWins;
    std::vector<std::size_t> m_freighters; ///< the most room for the cost first
    std::vector<std::size_t> m_escorts;
    Counts m_best;
    double m_net;
};

} // namespace

Counts bestForce(Site& site, const Counts& limits, std::span<const double> prices, std::int64_t work, double leastWins)
{
    return limits.empty() || std::ranges::max(limits) == 0 ? Counts()
                                                           : ForceSearch(site, limits, prices, work, leastWins).run();
}

} // namespace muster
