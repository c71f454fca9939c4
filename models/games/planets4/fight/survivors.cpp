// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/planets4/fight/survivors.h"

namespace muster::planets4 {

void shareAmongRows(const Setup& setup, int base, const Counts& alive, std::span<std::int64_t> survivors)
{
    Counts began = setup.bases[base].held;
    Counts left = alive;
    if (const std::int64_t drafted = setup.drafted(base); drafted > 0) {
        const std::int64_t drones = alive[Troop] * drafted / (began[Troop] + drafted);
        left[Colonist] += drones;
        left[Troop] -= drones;
    }
    for (const UnitRow& row : setup.bases[base].rows) {
        std::int64_t& share = survivors[row.ref.row];
        share = row.count == 0 ? 0 : left[row.kind] * row.count / began[row.kind];
        left[row.kind] -= share;
        began[row.kind] -= row.count;
    }
}

} // namespace muster::planets4
