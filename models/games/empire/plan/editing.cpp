// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/plan/editing.h"

#include "models/games/empire/plan/outfits.h"

namespace muster::empire {

void followEdition(Plan& plan)
{
    const EditionId before = settingsOf(plan)[keys::figuresOf];
    for (const FieldSpec& setting : schema().settings) {
        const Value* value = plan.settings.find(setting.key);
        if (value && *value == shippedValue(before, setting))
            plan.settings.set(setting.key, shippedValue(settingsOf(plan)[keys::edition], setting));
    }
}

bool equip(const Plan& plan, Row& row, const Entry& item)
{
    const Entry& type = plan.entry(row.type);
    if (item.kind != kinds::upgrade || type.kind != kinds::ship)
        return false;
    const Upgrade upgrade = readerOf(item, item.fields)[keys::fits];
    ShipPlan ship = shipOf(plan, rulesOf(plan), type, row);
    if (!ship.type.mayFit(upgrade) || ship.has(upgrade))
        return false;
    ship.upgrades |= bitOf(upgrade);
    writeOutfit(plan, ship, row);
    return true;
}

} // namespace muster::empire
