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
    // What was never seen is as rare as the interval allows, and no rarer.
    const double step = std::pow(10, -2 - decimals);
    if (win.p == 0 && win.high > 0)
        return TR("advice", "<%1").with(percent(std::ceil(win.high / step) * step, decimals));
    if (win.p == 1 && win.low < 1)
        return TR("advice", ">%1").with(percent(std::floor(win.low / step) * step, decimals));
    return {win.p, {win.low == win.high ? NumberStyle::Chance : NumberStyle::SampledChance, decimals}};
}

Text intervalText(const Chance& win)
{
    if (win.low == win.high)
        return TR("advice", "exact");
    // Rounded outwards, so that the interval never claims more than is known.
    return TR("advice", "%1 to %2 %")
        .with(fixed(std::floor(win.low * 1000) / 10, 1), fixed(std::ceil(win.high * 1000) / 10, 1));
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

Axis winAxis()
{
    return {TR("advice", "Win chance"), {NumberStyle::Percent, 1}};
}

void addToBand(Series& series, double x, const Estimate& estimate)
{
    series.points.push_back({x, estimate.mean});
    series.low.push_back({x, estimate.low});
    series.high.push_back({x, estimate.high});
}

} // namespace muster
