// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/phrases.h"

#include <cmath>

namespace muster {
namespace {

Text signedText(double amount, const Text& size)
{
    if (amount == 0)
        return size;
    return (amount > 0 ? TR("advice", "+%1") : TR("advice", "−%1")).with(size);
}

} // namespace

Text winText(const Chance& win, int decimals)
{
    return chanceText(win, {decimals, decimals, true});
}

Text amountText(double amount)
{
    const double size = std::abs(amount);
    if (size >= 1e6)
        return abridged(amount);
    if (size < 0.1)
        return plain(roundedTo(amount, 2, false), 6);
    return plain(amount, size < 10 ? 2 : static_cast<int>(size < 100));
}

Text changeText(double amount)
{
    return signedText(amount, amountText(std::abs(amount)));
}

Text pointsText(double difference)
{
    return signedText(
        difference, fixed(std::abs(difference) * 100, std::abs(difference) < 0.00095 && difference != 0 ? 2 : 1));
}

Text marginText(const Estimate& estimate, double scale)
{
    if (estimate.halfWidth() == 0)
        return {};
    const double margin = roundedTo(estimate.halfWidth() * scale, 2, false);
    return TR("advice", "±%1").with(scale == 1 ? amountText(margin) : fixed(margin, margin < 0.095 ? 2 : 1));
}

Column figureColumn(std::string key, Text label, Text help)
{
    return {.key = std::move(key), .label = std::move(label), .help = std::move(help), .figures = true};
}

Text chanceLabel(Objective objective)
{
    if (objective == Objective::Win)
        return TR("advice", "Win chance");
    return objective == Objective::Survive ? TR("advice", "Chance to survive")
                                           : TR("advice", "Chance to deny a profit");
}

Text byObjective(Objective objective, Text winning, Text succeeding)
{
    return std::move(objective == Objective::Win ? winning : succeeding);
}

Text objectiveNote(Objective objective)
{
    if (objective == Objective::Win)
        return {};
    return objective == Objective::Survive
        ? TR("advice", "Success is that your side is not wiped out.")
        : TR("advice", "Success is that the attackers make no profit, even with the debris.");
}

Axis winAxis(Objective objective)
{
    return {chanceLabel(objective), {NumberStyle::Percent, 1}, 1};
}

void addToBand(Series& series, double x, const Estimate& estimate)
{
    series.points.push_back({x, estimate.mean});
    series.low.push_back({x, estimate.low});
    series.high.push_back({x, estimate.high});
}

} // namespace muster
