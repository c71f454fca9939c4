// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/combine/plan/review.h"

#include "models/games/combine/plan/expected_damage.h"

namespace muster::combine {
namespace {

void reviewWeapons(const Setup& setup, const UnitRow& row, Problems& problems)
{
    const int range = setup.conditions.ranges.front();
    const auto warn
        = [&](Place place, Text text) { problems.push_back({Severity::Warning, std::move(place), std::move(text)}); };
    const auto usable = [&](const Gun& gun) {
        return std::ranges::any_of(
            setup.conditions.ranges, [&](int at) { return fires(row, gun, at, setup.conditions.fullAtOptimum); });
    };
    const Place weapons = Place::force(
        row.ref, equipmentField(row.body.kind == UnitKind::Creature ? slotIds::builtIn : slotIds::primary));
    const bool unarmed = !row.guns.empty() && row.guns.front().slot == WeaponSlot::Unarmed;
    if (!row.startsAble()) {
        warn(Place::force(row.ref, row.startsStunned() ? keys::currentHp : keys::currentIonic),
            row.startsStunned() ? TR("combine", "At 1 HP a player is stunned, and cannot fire.")
                                : TR("combine", "At 0 ionic a droid is disabled, and cannot fire."));
    } else if (row.guns.empty()) {
        warn(weapons, TR("combine", "It has no weapon, so it only draws fire."));
    } else if (unarmed && row.guns.front().weapon.maxDamage == 0) {
        warn(weapons,
            TR("combine",
                "It is unarmed, and this plan's Unarmed Strike deals nothing. Arm it, or update the plan from the catalogue."));
    } else if (std::ranges::none_of(row.guns, usable)) {
        warn(weapons,
            unarmed ? TR("combine", "It is unarmed, and cannot strike at range %1. Arm it, or close to range 0.")
                          .with(range)
                    : TR("combine", "None of its weapons can hit at range %1. Change the range or the weapon.")
                          .with(range));
    }
    if (const std::vector<WeakerSlot> weaker = weakerSlots(setup, row, range);
        !weaker.empty() && weaker.back().range == range) {
        const WeakerSlot& choice = weaker.back();
        warn(Place::force(row.ref, equipmentField(slotIdOf(choice.fired->slot))),
            TR("combine",
                "At range %1 the game fires %2 for %3 a round, where %4 would deal %5. Change the range, or empty that slot.")
                .with(range, choice.fired->weapon.name, plain(choice.dealt, 1), choice.idle->weapon.name,
                    plain(choice.possible, 1)));
    }
}

bool hidesBehindDisabledDroids(const Setup& setup, const Party& party)
{
    const auto enemyHas = [&](auto wanted) {
        return setup.fields(opposite(party.side), [&](const UnitRow& row) { return row.hasGun(wanted); });
    };
    const bool hasMembers = party.rows.size() > 1 || (!party.rows.empty() && setup.rows[party.rows.front()].count > 1);
    return hasMembers && setup.leaderIsProtected(party) && setup.conditions.leaderExposed == LeaderExposed::LastDead
        && setup.rows[party.rows.back()].body.hasIonicPool && enemyHas(&Gun::isIonic)
        && !enemyHas(std::not_fn(&Gun::isIonic));
}

} // namespace

Problems problemsOf(const Plan& plan, const Setup& setup)
{
    if (plan.fielded(Side::Attacker) + plan.fielded(Side::Defender) > mostUnits || std::ssize(plan.rows()) > mostRows)
        return {{Severity::Obstacle, {},
            TR("combine", "A battle can have at most %1 units in %2 rows. Remove some.").with(mostUnits, mostRows)}};
    Problems problems = emptySides(plan);
    problems.insert(problems.end(), setup.problems.begin(), setup.problems.end());
    for (int group = 0; group < std::ssize(setup.parties); ++group) {
        const Party& party = setup.parties[group];
        if (const double taken = setup.slotsTaken(party); taken > partySlots + 1e-9) {
            problems.push_back({Severity::Breach, Place::force({group}),
                TR("combine",
                    "It takes %1 slots, and the game allows %2. Bench some units, or move them to another party.")
                    .with(plain(taken), partySlots)});
        }
        for (const int index : party.rows)
            reviewWeapons(setup, setup.rows[index], problems);
        if (hidesBehindDisabledDroids(setup, party)) {
            problems.push_back({Severity::Warning, Place::setting(keys::leaderExposed),
                TR("combine",
                    "Ion weapons alone never reach the leader of %1, since disabled droids still shield it. Bring another weapon, or change this reading.")
                    .with(party.name)});
        }
    }
    return problems;
}

} // namespace muster::combine
