// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/sample.h"
#include "models/text/text.h"

namespace muster {

struct ChanceFormat
{
    int decimals = 1;
    int boundDecimals = 1; ///< for what happened always or never
    bool isTerse = false; ///< "<1 %" for "under 1 %"
};

/// Reads 0 % or 100 % only if it is exact.
Text chanceText(const Chance& share, const ChanceFormat& format);
/// "41.2 to 43.0 %", or "exact".
Text intervalText(const Chance& share, int decimals = 1);

} // namespace muster
