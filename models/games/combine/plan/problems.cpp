// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/combine/plan/problems.h"

#include "models/games/combine/plan/expected_damage.h"
#include "models/games/combine/plan/schema.h"

#include <algorithm>
#include <functional>

namespace muster::combine {
namespace {

void reviewWeapons(const Forces& forces, const Fighter& fighter, Problems& problems)
{
    const int range = forces.conditions.ranges.front();
    const auto warn
        = [&](Place place, Text text) { problems.push_back({Severity::Warning, std::move(place), std::move(text)}); };
    const auto usable = [&](const Gun& gun) {
        return std::ranges::any_of(
            forces.conditions.ranges, [&](int at) { return fires(fighter, gun, at, forces.conditions.fullAtOptimum); });
    };
    const Place weapons = Place::force(
        fighter.ref, fighter.body.kind == UnitKind::Creature ? "equipment.builtIn" : "equipment.primary");
    const bool unarmed = !fighter.guns.empty() && fighter.guns.front().slot == WeaponSlot::Unarmed;
    if (!fighter.startsAble()) {
        warn(Place::force(fighter.ref, fighter.startsStunned() ? "currentHp" : "currentIonic"),
            fighter.startsStunned() ? TR("combine", "At 1 HP a player is stunned, and cannot fire.")
                                    : TR("combine", "At 0 ionic a droid is disabled, and cannot fire."));
    } else if (fighter.guns.empty()) {
        warn(weapons, TR("combine", "It has no weapon, so it only draws fire."));
    } else if (unarmed && fighter.guns.front().weapon.maxDamage == 0) {
        warn(weapons,
            TR("combine",
                "It is unarmed, and this plan's Unarmed Strike deals nothing. Arm it, or update the plan from the catalogue."));
    } else if (std::ranges::none_of(fighter.guns, usable)) {
        warn(weapons,
            unarmed ? TR("combine", "It is unarmed, and cannot strike at range %1. Arm it, or close to range 0.")
                          .with(range)
                    : TR("combine", "None of its weapons can hit at range %1. Change the range or the weapon.")
                          .with(range));
    }
    if (const std::vector<WeakerSlot> weaker = weakerSlots(forces, fighter, range);
        !weaker.empty() && weaker.back().range == range) {
        const WeakerSlot& trap = weaker.back();
        warn(Place::force(fighter.ref, std::string("equipment.") + slotKey(trap.fired->slot)),
            TR("combine",
                "At range %1 the game fires %2 for %3 a round, where %4 would deal %5. Change the range, or empty that slot.")
                .with(range, trap.fired->weapon.name, plain(trap.dealt, 1), trap.idle->weapon.name,
                    plain(trap.possible, 1)));
    }
}

bool hidesBehindDisabledDroids(const Forces& forces, const Party& party)
{
    const auto isIonic = [](const Gun& gun) { return gun.weapon.type->pool == Pool::Ionic; };
    const auto enemyHas = [&](auto wanted) {
        return forces.fields(
            opposite(party.side), [&](const Fighter& fighter) { return std::ranges::any_of(fighter.guns, wanted); });
    };
    const bool hasMembers
        = party.fighters.size() > 1 || (!party.fighters.empty() && forces.fighters[party.fighters.front()].count > 1);
    return hasMembers && forces.leaderIsProtected(party) && forces.conditions.leaderExposed == LeaderExposed::LastDead
        && forces.fighters[party.fighters.back()].body.hasIonicPool && enemyHas(isIonic)
        && !enemyHas(std::not_fn(isIonic));
}

} // namespace

Problems problemsOf(const Plan& plan, const Forces& forces, const Problems& ofReading)
{
    if (plan.fielded(Side::Attacker) + plan.fielded(Side::Defender) > mostUnits || std::ssize(plan.rows()) > mostRows)
        return {{Severity::Obstacle, {},
            TR("combine", "A battle can have at most %1 units in %2 rows. Remove some.").with(mostUnits, mostRows)}};
    Problems problems;
    for (const Side side : bothSides) {
        if (plan.fielded(side) == 0)
            problems.push_back(emptySide(plan, side));
    }
    problems.insert(problems.end(), ofReading.begin(), ofReading.end());
    for (int group = 0; group < std::ssize(forces.parties); ++group) {
        const Party& party = forces.parties[group];
        if (const double taken = forces.slotsTaken(party); taken > partySlots + 1e-9) {
            problems.push_back({Severity::Breach, Place::force({group}),
                TR("combine",
                    "It takes %1 slots, and the game allows %2. Bench some units, or move them to another party.")
                    .with(plain(taken), partySlots)});
        }
        for (const int index : party.fighters)
            reviewWeapons(forces, forces.fighters[index], problems);
        if (hidesBehindDisabledDroids(forces, party)) {
            problems.push_back({Severity::Warning, Place::setting("leaderExposed"),
                TR("combine",
                    "Ion weapons alone never reach the leader of %1, since disabled droids still shield it. Bring another weapon, or change this reading.")
                    .with(party.name)});
        }
    }
    return problems;
}

} // namespace muster::combine
