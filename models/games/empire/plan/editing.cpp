// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/plan/editing.h"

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
    const FieldReader fields = readerOf(type, row.fields);
    if ((fields[keys::loadout] & bitOf(upgrade)) == 0 || std::ranges::count(fields[keys::upgrades], upgrade) > 0)
        return false;
    Value::List fitted = fields.value(keys::upgrades).list();
    fitted.emplace_back(keyOf(upgrade));
    row.fields.set(keys::upgrades, std::move(fitted));
    return true;
}

} // namespace muster::empire
