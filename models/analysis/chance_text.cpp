// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/chance_text.h"

#include <cmath>

namespace muster {

Text chanceText(const Chance& share, const ChanceFormat& format)
{
    if (share.low == share.high)
        return chance(share.p, format.decimals);
    // What was never seen is as rare as the interval allows, and no rarer.
    const double step = std::pow(10, -2 - format.boundDecimals);
    if (share.p == 0)
        return (format.isTerse ? TR("advice", "<%1") : TR("odds", "under %1"))
            .with(percent(std::ceil(share.high / step) * step, format.boundDecimals));
    if (share.p == 1)
        return (format.isTerse ? TR("advice", ">%1") : TR("odds", "over %1"))
            .with(percent(std::floor(share.low / step) * step, format.boundDecimals));
    return {share.p, {NumberStyle::SampledChance, format.decimals}};
}

Text intervalText(const Chance& share, int decimals)
{
    if (share.low == share.high)
        return TR("odds", "exact");
    // Rounded outwards, so that the interval never claims more than is known.
    const double steps = std::pow(10, 2 + decimals);
    return TR("odds", "%1 to %2 %")
        .with(fixed(std::floor(share.low * steps) * 100 / steps, decimals),
            fixed(std::ceil(share.high * steps) * 100 / steps, decimals));
}

} // namespace muster
