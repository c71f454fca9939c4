// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/combine/plan/editing.h"

#include "models/games/combine/plan/setup.h"
#include "models/plan/edits.h"

namespace muster::combine {
namespace {

const char* slotFor(Worn worn)
{
    return worn == Worn::Hand ? slotIds::secondary : worn == Worn::Head ? slotIds::head : slotIds::chest;
}

bool canBeBuiltInto(UnitKind kind, const Entry& weapon)
{
    const Category category = categoryOf(weapon);
    if (kind == UnitKind::Droid)
        return category != Category::Creature;
    // A creature may have a melee weapon that the player has made up, but not one of the game's items.
    return category == Category::Creature
        || (readWeapon(weapon).isMelee()
            && (category == Category::Other || (category == Category::Generic && !canBeCarried(weapon))));
}

/// The slot and place for an item: a free one if there is any, else the one that it replaces.
std::pair<std::string, std::size_t> placeFor(const Plan& plan, const Row& row, const Entry& item)
{
    Equipment carried = plan.equipmentOf(row);
    const std::string& kind = plan.entry(row.type).kind;
    if (item.kind == kindIds::armour) {
        const Worn worn = kind == kindIds::droid ? Worn::Chest : readerOf(item)[keys::worn];
        return {slotFor(worn), 0};
    }
    if (kind == kindIds::creature || !canBeCarried(item))
        return {slotIds::builtIn, carried[slotIds::builtIn].size()};
    for (const char* slot : {slotIds::primary, slotIds::secondary}) {
        if (carried[slot].empty())
            return {slot, 0};
        if (carried[slot] == std::vector{item.name} && readWeapon(item).dualWield)
            return {slot, 1};
    }
    return {slotIds::primary, 0};
}

} // namespace

Problems faultsOf(const Entry& entry)
{
    if (entry.kind != kindIds::weapon)
        return {};
    const Weapon weapon = readWeapon(entry);
    if (weapon.hits == 0 && categoryOf(entry) != Category::Creature)
        return {{Severity::Error, Place::ofEntry(entry.name, keys::hits),
            TR("combine", "Max hits cannot be “0”, except for a creature's attack. Use 1 or more.")}};
    if (weapon.minDamage <= weapon.maxDamage)
        return {};
    return {{Severity::Error, Place::ofEntry(entry.name, keys::minDamage),
        TR("combine", "The minimum damage, %1, is above the maximum, %2. Lower the one or raise the other.")
            .with(weapon.minDamage, weapon.maxDamage)}};
}

std::vector<std::string> impliedEntries(const Plan& plan)
{
    const auto isKind = [&](const std::string& name, std::string_view kind) {
        return plan.findEntry(name) && plan.entry(name).kind == kind;
    };
    const auto isWeapon
        = [&](const std::string& name) { return !plan.findEntry(name) || isKind(name, kindIds::weapon); };
    for (const RowRef ref : plan.rows()) {
        const Row& row = plan.row(ref);
        Equipment carried = plan.equipmentOf(row);
        if ((isKind(row.type, kindIds::npc) || isKind(row.type, kindIds::character))
            && std::ranges::none_of(carried[slotIds::primary], isWeapon)
            && std::ranges::none_of(carried[slotIds::secondary], isWeapon))
            return {unarmedStrike};
    }
    return {};
}

void followSetting(Plan& plan, std::string_view key)
{
    const FieldReader settings(schema().settings, plan.settings);
    const auto measureBy
        = [&](Distance distance) { plan.settings.set(keys::distance, settings.spec(keys::distance).idOf(distance)); };
    if (key == keys::range.name())
        measureBy(Distance::Direct);
    else if (settings[keys::distance] == Distance::Direct
        && (key == keys::squaresAcross.name() || key == keys::squaresDown.name()))
        measureBy(Distance::RoundDown);
    put(plan.settings, keys::range, readConditions(plan).ranges.front());
}

bool suits(const KindSpec& carrier, const SlotSpec& slot, std::size_t place, const Entry& item)
{
    if (slot.grows)
        return canBeBuiltInto(unitKindOf(carrier.id), item);
    if (!slot.accepts(kindIds::weapon))
        return slot.id == slotFor(readerOf(item)[keys::worn]);
    if (item.kind == kindIds::armour)
        return place == 0 && readerOf(item)[keys::worn] == Worn::Hand;
    return canBeCarried(item) && (place == 0 || readerOf(item)[keys::dualWield]);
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
