// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/game/review.h"

namespace muster {

double GroupSummary::cost() const
{
    double total = 0;
    for (const RowSummary& row : rows)
        total += row.cost;
    return total;
}

} // namespace muster
