// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/rules/aftermath.h"

#include "models/games/fleet/fight/engine/draws.h"

#include <algorithm>
#include <cmath>

namespace muster::ogame {

Goods plunder(Goods offer, std::int64_t room)
{

    Goods taken{};
    const auto load = [&](Good resource, std::int64_t most) {
        const std::int64_t amount = std::min(most, offer[resource] - taken[resource]);
        taken[resource] += amount;
        room -= amount;
    };
    load(Metal, room / 3);
    load(Crystal, room / 2);
    load(Deuterium, room);
    load(Metal, room / 2);
    load(Crystal, room);
    load(Metal, room);
    return taken;
}

std::int64_t repairedOf(Dice& dice, std::int64_t destroyed, double share, bool byType)
{
    constexpr std::int64_t fewestForOneDraw = 10;
    if (!byType || destroyed < fewestForOneDraw)
        return fleet::binomial(dice, destroyed, share);
    // Near none or all the spread narrows, so that the mean stays the universe's share.
    constexpr double widest = 10;
    const double percents = std::round(share * 1e6) / 1e4;
    const auto spread = static_cast<std::int64_t>(std::min({widest, percents, 100 - percents}));
    const std::int64_t offset = static_cast<std::int64_t>(dice.below(2 * spread + 1)) - spread;
    return std::llround(static_cast<double>(destroyed) * (percents + static_cast<double>(offset)) / 100);
}

double dockShare(int level, double atLevelOne)
{
    static constexpr std::array percents{45, 48, 49, 50, 51, 52, 53, 53, 54, 54, 55, 55, 55, 56, 56};
    return std::min(1.0, atLevelOne * percents[std::clamp<int>(level, 1, percents.size()) - 1] / percents.front());
}

Moon moonFrom(Dice& dice, std::int64_t debris, double refractor, double event)
{
    constexpr std::int64_t perPercent = 100'000;
    constexpr std::int64_t mostPercent = 20;
    constexpr double largest = 9400;
    if (debris < perPercent)
        return {};
    const std::int64_t whole = std::min(mostPercent, debris / perPercent);
    const double percents = std::min<double>(mostPercent, static_cast<double>(debris) / perPercent);
    const double diameter = 1000 * std::sqrt(10 + static_cast<double>(dice.below(11)) + 3 * percents) * (1 + refractor);
    return {std::llround(100 * std::min(100.0, static_cast<double>(whole) * (1 + refractor) + 100 * event)),
        static_cast<std::int64_t>(std::min(largest, diameter))};
}

} // namespace muster::ogame
