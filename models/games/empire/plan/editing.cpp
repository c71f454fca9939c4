// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/plan/editing.h"

#include "models/games/empire/plan/schema.h"
#include "models/games/empire/plan/setup.h"

#include <algorithm>

namespace muster::empire {

Text effectOf(Upgrade upgrade)
{
    static const std::array effects{TR("empire", "Resists jamming, and reveals a target's marks"),
        TR("empire", "Takes 37.5 % off beams, torpedoes, missiles and mines"),
        TR("empire", "Doubles acceleration and the rate of turn"), TR("empire", "Doubles scanner range"),
        TR("empire", "Reports on the locked ship; no effect on a battle here"),
        TR("empire", "Doubles unassisted repair"), TR("empire", "Changes how many Cybertrons pursue"),
        TR("empire", "Halves the wear of overspeed")};
    return effects[upgrade];
}

Upgrade upgradeOf(const Entry& entry)
{
    return FieldReader(fieldsOfKind(entry.kind), entry.fields).choice<Upgrade>("fits");
}

bool equip(const Plan& plan, Row& row, const Entry& item)
{
    const Entry& type = plan.entry(row.type);
    if (item.kind != "upgrade" || type.kind != "ship")
        return false;
    const Upgrade upgrade = upgradeOf(item);
    Value::List fitted = FieldReader(fieldsOfKind(type.kind), row.fields, &type.fields).value("upgrades").list();
    if ((classOf(type, row.fields).loadout & bitOf(upgrade)) == 0
        || std::ranges::count(fitted, Value(keyOf(upgrade))) > 0)
        return false;
    fitted.emplace_back(keyOf(upgrade));
    row.fields.set("upgrades", std::move(fitted));
    return true;
}

} // namespace muster::empire
