// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/combine/plan/editing.h"

#include "models/games/combine/plan/expected_damage.h"
#include "models/plan/edits.h"

#include <set>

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

/// Mean damage is not all that decides a battle, so a weapon with only this share of it still gets a try.
constexpr double rivalShare = 0.75;

/// The mean damage that a weapon must pass against one party at one range.
struct DamageToBeat
{
    const Party* enemy = nullptr;
    int range = 0;
    double damage = 0;
    bool offHandIsFree = false;
};

std::vector<DamageToBeat> barsFor(const Setup& setup, const UnitRow& row)
{
    std::vector<DamageToBeat> bars;
    for (const int range : std::set(setup.conditions.ranges.begin(), setup.conditions.ranges.end())) {
        std::vector<const Gun*> held;
        for (const Gun& gun : row.guns) {
            if ((gun.slot == WeaponSlot::Primary || gun.slot == WeaponSlot::Secondary)
                && fires(row, gun, range, setup.conditions.fullAtOptimum))
                held.push_back(&gun);
        }
        for (const Party& enemy : setup.parties) {
            if (enemy.side == row.side || enemy.rows.empty())
                continue;
            // Of a pair, the weaker is the one to replace.
            std::vector<double> damages;
            for (const Gun* gun : held)
                damages.push_back(ExpectedDamage(setup, row.arm(gun->weapon, gun->slot, false), enemy).at(range));
            bars.push_back({&enemy, range, held.empty() ? 0 : rivalShare * std::ranges::min(damages),
                held.size() == 1 && held.front()->weapon.dualWield});
        }
    }
    return bars;
}

bool passesAny(const std::vector<DamageToBeat>& bars, const Setup& setup, const Gun& gun)
{
    return std::ranges::any_of(bars, [&](const DamageToBeat& bar) {
        return ExpectedDamage(setup, gun, *bar.enemy).at(bar.range)
            > (bar.offHandIsFree && gun.weapon.dualWield ? 0 : bar.damage);
    });
}

struct Protection
{
    Worn worn = Worn::Chest;
    double armour = 0;
    int shield = 0;

    bool addsNothingTo(const Protection& other) const
    {
        return worn == other.worn && armour <= other.armour && shield <= other.shield;
    }
};

Protection protectionOf(const Entry& item)
{
    const FieldReader stats = readerOf(item);
    return {stats[keys::worn], stats[keys::armour], stats[keys::shield]};
}

/// The game has many suits that differ only in name and price. Only the cheapest is kept, and any that the plan holds.
std::vector<const Entry*> betterArmour(const Plan& plan, const Row& row, std::vector<const Entry*> pieces)
{
    std::vector<Protection> worn;
    for (const auto& [slot, names] : plan.equipmentOf(row)) {
        for (const std::string& name : names) {
            if (plan.entry(name).kind == kindIds::armour)
                worn.push_back(protectionOf(plan.entry(name)));
        }
    }
    std::ranges::stable_sort(pieces, {}, [](const Entry* piece) { return readerOf(*piece)[keys::cost]; });
    std::vector<Protection> cheaper;
    std::vector<const Entry*> better;
    for (const Entry* piece : pieces) {
        const Protection offered = protectionOf(*piece);
        const auto matches = [&](const Protection& other) { return offered.addsNothingTo(other); };
        if (std::ranges::any_of(worn, matches)
            || (!plan.findEntry(piece->name) && std::ranges::any_of(cheaper, matches)))
            continue;
        cheaper.push_back(offered);
        better.push_back(piece);
    }
    return better;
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

std::vector<const Entry*> shortlist(const Plan& plan, RowRef ref, const std::vector<const Entry*>& items)
{
    const Setup setup = readSetup(plan);
    const UnitRow& row = *std::ranges::find(setup.rows, ref, &UnitRow::ref);
    const std::vector<DamageToBeat> bars = barsFor(setup, row);
    std::vector<const Entry*> chosen;
    std::vector<const Entry*> armour;
    for (const Entry* item : items) {
        if (categoryOf(*item) == Category::Generic)
            continue;
        if (item->kind == kindIds::armour)
            armour.push_back(item);
        else if (item->kind == kindIds::weapon && canBeCarried(*item)
            && passesAny(bars, setup, row.arm(readWeapon(*item), WeaponSlot::Primary, false)))
            chosen.push_back(item);
    }
    std::ranges::copy(betterArmour(plan, plan.row(ref), std::move(armour)), std::back_inserter(chosen));
    return chosen;
}

} // namespace muster::combine
