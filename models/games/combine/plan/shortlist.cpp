// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/combine/plan/editing.h"

#include "models/games/combine/plan/expected_damage.h"

#include <set>

namespace muster::combine {
namespace {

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
