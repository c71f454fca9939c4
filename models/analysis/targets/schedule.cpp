// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/targets/schedule.h"

#include "models/analysis/targets/force_search.h"
#include "models/text/cancelling.h"

#include <cmath>
#include <utility>

namespace muster {
namespace {

/// The forces of each raid's waves.
using Schedule = std::vector<std::vector<Counts>>;

/// Puts a price on each scarce type, so that a greedy choice of missions leaves ships for the later ones. It then
/// rebuilds parts of the schedule and moves ships between missions, and keeps whatever gains.
class Scheduler
{
public:
    Scheduler(const Advisor& advisor, const Hangar& hangar, const std::vector<Raid>& raids, int fleetSlots,
        std::size_t attempt)
        : m_advisor(advisor)
        , m_hangar(hangar)
        , m_raids(raids)
        , m_slots(fleetSlots)
        , m_budget(advisor.budget(usualWork * std::max(1.0, fleetSlots / 20.0)))
        , m_effort(m_budget / 100 / fleetSlots)
        , m_prices(hangar.types.size())
        , m_best(raids.size())
        , m_dice(Dice(advisor.seed).branch(attempt))
        , m_pricesRoom(attempt > 0)
    {
        for (const Raid& raid : raids) {
            m_sites.push_back(std::make_unique<Site>(advisor, hangar, raid.plan, m_work));
            m_sites.back()->judge(raid.hint);
        }
    }

    double value() const { return m_value; }

    std::vector<Wave> run()
    {
        constexpr int patience = 2500;
        offer(polished(filled(m_best, {})));
        if (m_pricesRoom)
            findPriceOfRoom();
        else
            findPrices();
        for (int idle = 0; m_work < m_budget && idle < patience && !wavesOf(m_best).empty(); ++idle) {
            throwIfCancelled(m_advisor.stop);
            if (offer(m_dice.below(12) == 0 ? rebuilt() : withShipsMoved()))
                idle = 0;
        }
        offer(polished(filled(m_best, {})));

        std::vector<Wave> waves;
        for (const auto& [raid, wave] : wavesOf(m_best))
            waves.push_back({raid, static_cast<int>(wave) + 1, m_best[raid][wave],
                siteOf(m_best, raid, wave)->planWith(m_best[raid][wave])});
        return waves;
    }

private:
    static constexpr double usualWork = 8e8;

    static std::vector<std::pair<std::size_t, std::size_t>> wavesOf(const Schedule& schedule)
    {
        std::vector<std::pair<std::size_t, std::size_t>> waves;
        for (std::size_t raid = 0; raid < schedule.size(); ++raid) {
            for (std::size_t wave = 0; wave < schedule[raid].size(); ++wave)
                waves.emplace_back(raid, wave);
        }
        return waves;
    }

    /// Null if no such wave can be flown.
    Site* siteOf(const Schedule& schedule, std::size_t raid, std::size_t wave)
    {
        Site* site = std::cmp_less(wave, m_raids[raid].mostWaves) ? m_sites[raid].get() : nullptr;
        for (std::size_t before = 0; site && before < wave; ++before)
            site = site->after(schedule[raid][before]);
        return site;
    }

    /// Below 0 where it takes more than there is.
    Counts spareOf(const Schedule& schedule) const
    {
        Counts spare = m_hangar.owned;
        for (const auto& [raid, wave] : wavesOf(schedule))
            std::ranges::transform(spare, schedule[raid][wave], spare.begin(), std::minus());
        return spare;
    }

    /// Drops the waves that cannot be flown, and last ones that do not pay.
    double valueOf(Schedule& schedule, bool confirms)
    {
        double value = 0;
        for (std::size_t raid = 0; raid < schedule.size(); ++raid) {
            std::vector<Counts>& forces = schedule[raid];
            std::erase_if(forces, [](const Counts& force) { return std::ranges::max(force) == 0; });
            double sum = 0;
            std::pair<double, std::size_t> best;
            for (std::size_t wave = 0; Site* site = wave < forces.size() ? siteOf(schedule, raid, wave) : nullptr;
                ++wave) {
                sum += (confirms ? site->confirm(forces[wave]) : site->judge(forces[wave])).score;
                best = sum > best.first ? std::pair(sum, wave + 1) : best;
            }
            forces.resize(best.second);
            value += best.first;
        }
        return value;
    }

    bool offer(Schedule schedule)
    {
        if (valueOf(schedule, false) <= m_value || valueOf(schedule, true) <= m_value)
            return false;
        m_value = valueOf(schedule, true);
        m_best = std::move(schedule);
        return true;
    }

    /// Adds the mission that brings the most, until the slots are full. Unless `isLimited`, each may draw on the whole
    /// hangar.
    Schedule filled(Schedule schedule, std::span<const double> prices, bool isLimited = true,
        std::optional<std::size_t> passedOver = {})
    {
        for (auto used = std::ssize(wavesOf(schedule)); used < m_slots; ++used) {
            const Counts limits = isLimited ? spareOf(schedule) : m_hangar.owned;
            std::vector<std::tuple<double, std::size_t, Site*>> hopes;
            for (std::size_t raid = 0; raid < schedule.size(); ++raid) {
                Site* site = raid == passedOver ? nullptr : siteOf(schedule, raid, schedule[raid].size());
                const Counts known = site ? site->bestTried(m_hangar.owned, prices) : Counts();
                // Prices change which force is best, so what is known may be bettered.
                if (site)
                    hopes.emplace_back(known.empty()
                            ? site->prospect().loot + 1
                            : site->netOf(known, prices) + 0.1 * std::abs(site->judge(known).score),
                        raid, site);
            }
            std::ranges::stable_sort(hopes, std::greater(), [](const auto& hope) { return std::get<0>(hope); });
            std::tuple<double, std::size_t, Counts> chosen;
            for (const auto& [hope, raid, site] : hopes) {
                if (hope <= std::get<0>(chosen))
                    break;
                const bool isNew = site->bestTried(m_hangar.owned, {}).empty() && site->hints.empty();
                Counts force = bestForce(*site, limits, prices,
                    m_work > m_budget ? 0
                        : isNew       ? 6 * m_effort
                                      : m_effort);
                if (const double net = site->netOf(force, prices); net > std::get<0>(chosen))
                    chosen = {net, raid, std::move(force)};
            }
            passedOver.reset();
            if (std::get<0>(chosen) <= 0)
                break;
            schedule[std::get<1>(chosen)].push_back(std::get<2>(chosen));
        }
        return schedule;
    }

    /// Lets each mission use what is spare.
    Schedule polished(Schedule schedule)
    {
        double value = valueOf(schedule, false);
        for (const auto& [raid, wave] : wavesOf(schedule)) {
            if (wave >= schedule[raid].size())
                continue;
            Counts limits = spareOf(schedule);
            std::ranges::transform(limits, schedule[raid][wave], limits.begin(), std::plus());
            Schedule changed = schedule;
            changed[raid][wave] = bestForce(*siteOf(schedule, raid, wave), limits, {}, m_effort);
            if (const double now = valueOf(changed, false); now > value) {
                value = now;
                schedule = std::move(changed);
            }
        }
        return schedule;
    }

    void findPrices()
    {
        constexpr int mostTurns = 16;
        const double least = 0.05 * m_value / m_hangar.worthOf(m_hangar.owned);
        for (int turn = 0; turn < mostTurns && m_work < m_budget / 2; ++turn) {
            const Counts spare = spareOf(filled(Schedule(m_raids.size()), m_prices, false));
            if (turn == 0 && std::ranges::min(spare) >= 0)
                return;
            for (std::size_t type = 0; type < spare.size(); ++type) {
                const double demand = 1 - static_cast<double>(spare[type]) / static_cast<double>(m_hangar.owned[type]);
                const double step = std::pow(std::clamp(demand, 0.6, 3.0), turn < mostTurns / 2 ? 1 : 0.5);
                m_prices[type]
                    = std::max(m_prices[type], spare[type] < 0 ? least * m_hangar.units[type].worth : 0) * step;
            }
            if (turn % 3 == 2)
                offer(polished(filled(filled(Schedule(m_raids.size()), m_prices), {})));
        }
    }

    /// A unit of room brings at most one of profit, so its price is a share of that. Warships cost what they could
    /// carry, and a little of their worth.
    void findPriceOfRoom()
    {
        std::vector<double> best = m_prices;
        for (const double share : {0.2, 0.5, 0.7, 0.82, 0.9}) {
            for (std::size_t type = 0; type < m_prices.size(); ++type)
                m_prices[type] = share * (m_hangar.units[type].hold + 0.01 * m_hangar.units[type].worth);
            if (m_work < m_budget / 2 && offer(polished(filled(filled(Schedule(m_raids.size()), m_prices), {}))))
                best = m_prices;
        }
        m_prices = best;
    }

    std::pair<std::size_t, std::size_t> anyWave(const Schedule& schedule)
    {
        const auto waves = wavesOf(schedule);
        return waves[m_dice.below(waves.size())];
    }

    Schedule rebuilt()
    {
        Schedule schedule = m_best;
        std::optional<std::size_t> passedOver;
        for (std::uint64_t cuts = 1 + m_dice.below(3); cuts > 0 && !wavesOf(schedule).empty(); --cuts) {
            const auto [raid, wave] = anyWave(schedule);
            schedule[raid].resize(wave);
            passedOver = m_dice.below(3) == 0 ? std::optional(raid) : std::nullopt;
        }
        std::vector<double> prices = m_prices;
        const double scale = 2 * m_dice.fraction();
        for (double& price : prices)
            price *= scale * (0.5 + m_dice.fraction());
        return polished(filled(filled(schedule, prices, true, passedOver), {}));
    }

    /// From one mission, or the hangar, to another, which may be new; and perhaps some of another type back.
    Schedule withShipsMoved()
    {
        Schedule schedule = m_best;
        Counts spare = spareOf(schedule);
        const auto first = anyWave(schedule);
        auto second = anyWave(schedule);
        if (const std::size_t raid = m_dice.below(schedule.size());
            std::ssize(wavesOf(schedule)) < m_slots && m_dice.below(2) == 0) {
            second = {raid, schedule[raid].size()};
            schedule[raid].emplace_back(spare.size());
        }
        std::array<Counts*, 2> ends{
            first == second ? &spare : &schedule[first.first][first.second], &schedule[second.first][second.second]};
        if (first == second && m_dice.below(2) == 0)
            std::swap(ends[0], ends[1]);
        for (std::uint64_t moves = 1 + m_dice.below(2); moves > 0; --moves) {
            std::size_t type = m_dice.below(spare.size());
            for (std::size_t tries = spare.size(); tries > 0 && (*ends[0])[type] == 0; --tries)
                type = (type + 1) % spare.size();
            const auto had = static_cast<double>((*ends[0])[type]);
            const auto moved
                = static_cast<std::int64_t>(std::min(had, std::ceil(had * std::pow(2, 0.5 - 6 * m_dice.fraction()))));
            (*ends[0])[type] -= moved;
            (*ends[1])[type] += moved;
            std::swap(ends[0], ends[1]);
        }
        return schedule;
    }

    const Advisor& m_advisor;
    const Hangar& m_hangar;
    const std::vector<Raid>& m_raids;
    int m_slots;
    std::int64_t m_budget;
    std::int64_t m_effort; ///< for one look at one mission
    std::int64_t m_work = 0;
    std::vector<std::unique_ptr<Site>> m_sites;
    std::vector<double> m_prices;
    Schedule m_best;
    double m_value = 0;
    Dice m_dice;
    bool m_pricesRoom; ///< it starts from one price for all room, which suits a hangar too small for the loot
};

} // namespace

std::vector<Wave> bestSchedule(
    const Advisor& advisor, const Hangar& hangar, const std::vector<Raid>& raids, int fleetSlots)
{
    std::array<std::pair<double, std::vector<Wave>>, 2> attempts;
    advisor.forEach(attempts.size(), [&](std::size_t attempt) {
        Scheduler scheduler(advisor, hangar, raids, fleetSlots, attempt);
        attempts[attempt].second = scheduler.run();
        attempts[attempt].first = scheduler.value();
    });
    return std::move(attempts[attempts[1].first > attempts[0].first ? 1 : 0].second);
}

} // namespace muster
