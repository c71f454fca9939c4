// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/combine/plan/editing.h"

#include "models/games/combine/plan/classes.h"
#include "models/games/combine/plan/setup.h"
#include "models/games/combine/plan/schema.h"
#include "models/plan/edits.h"

#include <algorithm>

namespace muster::combine {
namespace {

/// The slot and place for an item: a free one if there is any, else the one that it replaces.
std::pair<std::string, std::size_t> placeFor(const Plan& plan, const Row& row, const Entry& item)
{
    Equipment carried = plan.equipmentOf(row);
    const std::string& kind = plan.entry(row.type).kind;
    if (item.kind == "armour") {
        const std::string& worn = FieldReader(schema().kindOf(item).fields, item.fields).word("worn");
        return {kind == "droid" ? "chest" : worn == "hand" ? "secondary" : worn, 0};
    }
    if (kind == "creature" || !canBeCarried(item))
        return {"builtIn", carried["builtIn"].size()};
    for (const char* slot : {"primary", "secondary"}) {
        if (carried[slot].empty())
            return {slot, 0};
        if (carried[slot] == std::vector{item.name} && readWeapon(item).dualWield)
            return {slot, 1};
    }
    return {"primary", 0};
}

} // namespace

Problems faultsOf(const Entry& entry)
{
    if (entry.kind != "weapon")
        return {};
    const Weapon weapon = readWeapon(entry);
    if (weapon.hits == 0 && !isNatural(entry))
        return {{Severity::Error, Place::ofEntry(entry.name, "hits"),
            TR("combine", "Max hits cannot be “0”, except for a creature's attack. Use 1 or more.")}};
    if (weapon.minDamage <= weapon.maxDamage)
        return {};
    return {{Severity::Error, Place::ofEntry(entry.name, "minDamage"),
        TR("combine", "The minimum damage, %1, is above the maximum, %2. Lower the one or raise the other.")
            .with(weapon.minDamage, weapon.maxDamage)}};
}

std::vector<std::string> impliedEntries(const Plan& plan)
{
    const auto isKind = [&](const std::string& name, std::string_view kind) {
        return plan.findEntry(name) && plan.entry(name).kind == kind;
    };
    const auto isWeapon = [&](const std::string& name) { return !plan.findEntry(name) || isKind(name, "weapon"); };
    for (const RowRef ref : plan.rows()) {
        const Row& row = plan.row(ref);
        Equipment carried = plan.equipmentOf(row);
        if ((isKind(row.type, "npc") || isKind(row.type, "character"))
            && std::ranges::none_of(carried["primary"], isWeapon)
            && std::ranges::none_of(carried["secondary"], isWeapon))
            return {unarmedStrike};
    }
    return {};
}

void followSetting(Plan& plan, std::string_view key)
{
    const bool direct = FieldReader(schema().settings, plan.settings).word("distance") == "direct";
    if (key == "range")
        plan.settings.set("distance", "direct");
    else if (direct && key.starts_with("squares"))
        plan.settings.set("distance", "roundDown");
    plan.settings.set("range", readConditions(plan).ranges.front());
}

bool equip(const Plan& plan, Row& row, const Entry& item)
{
    const auto [slot, place] = placeFor(plan, row, item);
    const SlotSpec* spec = schema().kindOf(plan.entry(row.type)).findSlot(slot);
    if (!spec || !suits(schema().kindOf(plan.entry(row.type)), *spec, place, item))
        return false;
    if (place == 0)
        row.equipment[slot].clear();
    setEquipment(plan, row, slot, place, item.name);
    return true;
}

} // namespace muster::combine
