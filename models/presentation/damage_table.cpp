// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/presentation/damage_table.h"

#include "models/text/cancelling.h"

namespace muster {

bool DamageTable::add(DamageRow row, const DamageRequest& request)
{
    throwIfCancelled(request.stop);
    if (rows.size() == request.mostRows && request.onPart) {
        request.onPart(*this);
        rows.clear();
    }
    isCutShort = rows.size() == request.mostRows;
    if (!isCutShort)
        rows.push_back(std::move(row));
    return !isCutShort;
}

} // namespace muster
