// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/combine/review.h"

#include "models/games/combine/matchup.h"
#include "models/games/combine/schema.h"
#include "models/games/combine/steps.h"

namespace muster::combine {
namespace {

double slotsTaken(const Forces& forces, const Party& party)
{
    double taken = 0;
    for (const int index : party.fighters) {
        const Fighter& fighter = forces.fighters[index];
        const bool playerLeads = index == party.fighters.front() && fighter.body.kind == UnitKind::Character;
        taken += fighter.partySlots * (fighter.count - (playerLeads ? 1 : 0));
    }
    return taken;
}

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
                "It is unarmed, and the figures of an Unarmed Strike are unknown, so it deals nothing. Arm it, or enter them in the catalogue."));
    } else if (std::ranges::none_of(fighter.guns, usable)) {
        warn(weapons,
            TR("combine", "None of its weapons can hit at range %1. Change the range or the weapon.").with(range));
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
        return std::ranges::any_of(forces.fighters, [&](const Fighter& fighter) {
            return fighter.side != party.side && fighter.count > 0 && std::ranges::any_of(fighter.guns, wanted);
        });
    };
    const bool hasMembers
        = party.fighters.size() > 1 || (!party.fighters.empty() && forces.fighters[party.fighters.front()].count > 1);
    return hasMembers && forces.leaderIsProtected(party) && forces.conditions.leaderExposed == LeaderExposed::LastDead
        && forces.fighters[party.fighters.back()].body.hasIonicPool && enemyHas(isIonic)
        && !enemyHas(std::not_fn(isIonic));
}

/// The game's word for how hurt a unit is.
Text healthLabel(int health, int maximum)
{
    const int share = static_cast<int>(100LL * health / maximum);
    if (share >= 76)
        return TR("combine", "slightly wounded");
    return share >= 41 ? TR("combine", "wounded") : TR("combine", "badly wounded");
}

RowSummary summariseRow(const Plan& plan, const Fighter& fighter, bool leads)
{
    const Row& row = plan.row(fighter.ref);
    Equipment equipment = plan.equipmentOf(row);
    std::vector<Text> parts;
    for (const SlotSpec& slot : schema().kindOf(plan.entry(row.type)).equipmentSlots) {
        const std::vector<std::string>& names = equipment[slot.id];
        const bool alike = names.size() > 1 && std::ranges::count(names, names.front()) == std::ssize(names);
        parts.push_back(alike ? TR("combine", "%1 × %2").with(names.size(), names.front())
                              : Text::join({names.begin(), names.end()}, " + "));
    }
    const Text pool = poolName(Pool::Health, fighter.body.kind);
    const int health = fighter.start.health();
    const int most = fighter.maximum.health();
    const Text condition = health < most
        ? TR("combine", "%1 of %2 %3, %4").with(health, most, pool, healthLabel(health, most))
        : Text::join({most, pool}, " ");
    return {Text::join({Text::join(parts), condition, leads ? TR("combine", "leads") : Text()}, " · "),
        static_cast<double>(fighter.cost * fighter.count),
        fighter.estimated || std::ranges::any_of(fighter.guns, [](const Gun& gun) { return gun.weapon.estimated; }),
        fieldsOf({{"hp", most}, {"currentHp", most}, {"currentShield", fighter.maximum.shield},
            {"currentIonic", fighter.maximum.ionic()}})};
}

} // namespace

Problems review(const Plan& plan)
{
    if (plan.fielded(Side::Attacker) + plan.fielded(Side::Defender) > mostUnits || std::ssize(plan.rows()) > mostRows)
        return {{Severity::Obstacle, {},
            TR("combine", "A battle can have at most %1 units in %2 rows. Remove some.").with(mostUnits, mostRows)}};
    Problems problems;
    for (const Side side : bothSides) {
        if (plan.fielded(side) == 0)
            problems.push_back(emptySide(plan, side));
    }
    const Forces forces = readForces(plan, &problems);
    for (int group = 0; group < std::ssize(forces.parties); ++group) {
        const Party& party = forces.parties[group];
        if (const double taken = slotsTaken(forces, party); taken > partySlots + 1e-9) {
            problems.push_back({Severity::Warning, Place::force({group}),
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

Text summariseEntry(const Entry& entry)
{
    const KindSpec& kind = schema().kindOf(entry);
    const FieldReader stats(kind.fields, entry.fields);
    const auto shown = [&](const char* key) { return markedIf(entry.isEstimated(key), stats.shown(key)); };
    const auto named = [&](const char* key) {
        return stats.real(key) > 0 ? Text::join({findField(kind.fields, key)->label, shown(key)}, " ") : Text();
    };
    if (entry.kind == "weapon") {
        const Text damage = markedIf(entry.isEstimated("minDamage") || entry.isEstimated("maxDamage"),
            TR("combine", "%1–%2").with(stats.shown("minDamage"), stats.shown("maxDamage")));
        return Text::join({TR("combine", "%1 × %2 %3").with(shown("hits"), damage, shown("damageType")),
            named("firepower"),
            readWeapon(entry).isMelee()
                ? TR("combine", "melee")
                : TR("combine", "range %1, drop-off %2").with(shown("optimumRange"), shown("dropOff")),
            stats.flag("dualWield") ? markedIf(entry.isEstimated("dualWield"), TR("combine", "dual wield")) : Text(),
            named("cost")});
    }
    std::vector<Text> parts;
    for (const FieldSpec& spec : kind.fields) {
        if (!spec.isHidden && entry.fields.find(spec.key) && stats.value(spec.key).isNumber())
            parts.push_back(named(spec.key.c_str()));
    }
    return Text::join(parts);
}

std::vector<GroupSummary> summariseParties(const Plan& plan)
{
    const Forces forces = readForces(plan);
    std::vector<GroupSummary> summaries;
    for (std::size_t group = 0; group < forces.parties.size(); ++group) {
        const Text tactic = FieldReader(schema().groupFields, plan.groups[group].fields).shown("tactic");
        summaries.push_back({TR("combine", "%1 / %2 slots · %3")
                .with(plain(slotsTaken(forces, forces.parties[group])), partySlots, tactic)});
    }
    for (int index = 0; index < std::ssize(forces.fighters); ++index) {
        const Fighter& fighter = forces.fighters[index];
        const std::vector<int>& party = forces.parties[fighter.ref.group].fighters;
        summaries[fighter.ref.group].rows.push_back(
            summariseRow(plan, fighter, !party.empty() && party.front() == index));
    }
    return summaries;
}

std::vector<Assumption> assumptionsOf(const Plan& plan)
{
    const FieldReader settings(schema().settings, plan.settings);
    const Conditions rules = readConditions(plan);
    const std::array leaders{
        TR("combine",
            "A leader who is not a player can be hit only once the rest of the party is dead; a disabled droid still shields it."),
        TR("combine", "A leader who is not a player can be hit once the rest of the party is dead or disabled."),
        TR("combine",
            "Every leader can be hit from the start, although the published rules protect one who is not a player.")};
    const auto open = [](const char* key, Text brief, Text text) {
        return Assumption{key, std::move(brief), std::move(text), Place::setting(key)};
    };
    return {
        rules.fallenFire
            ? open("fallenUnits", TR("combine", "the fallen still fire"),
                  TR("combine",
                      "A unit that falls in a round still fires in it. No other open point moves the odds as much."))
            : open("fallenUnits", TR("combine", "the fallen do not fire back"),
                  TR("combine",
                      "A unit that falls before its turn does not fire. No other open point moves the odds as much.")),
        rules.spreadRepeats
            ? open("spreadTargets", TR("combine", "Spread Fire may repeat"),
                  TR("combine", "Under Spread Fire each shot draws its target anew."))
            : open("spreadTargets", TR("combine", "Spread Fire never repeats"),
                  TR("combine", "Under Spread Fire a weapon repeats a target only after it has aimed at every enemy.")),
        open("leaderExposed",
            rules.leaderExposed == LeaderExposed::Always ? TR("combine", "leaders are exposed")
                                                         : TR("combine", "NPC leaders fall last"),
            leaders[static_cast<int>(rules.leaderExposed)]),
        rules.fullAtOptimum
            ? open("atOptimum", TR("combine", "no penalty at optimum"),
                  TR("combine", "A weapon at its optimum range has no range penalty."))
            : open("atOptimum", TR("combine", "drop-off even at optimum"),
                  TR("combine",
                      "The range formula applies even at the optimum range, where it costs a pistol about a ninth of its hits.")),
        open("distance", {},
            TR("combine", "The rules do not say how grid distance is measured. Here: %1.")
                .with(settings.shown("distance"))),
        open("enemy", rules.defendersAttack ? TR("combine", "both sides attack") : TR("combine", "return fire only"),
            TR("combine",
                "A battle is single attacks repeated, each on the first enemy party still standing, for at most %1 rounds. Defenders: %2.")
                .with(rules.mostRounds, settings.shown("enemy"))),
        open("recovery", {},
            rules.recovery
                ? TR("combine",
                      "Shields recover at each full hour of the battle; HP and ionic capacity at each full day.")
                : TR("combine", "Nothing recovers between rounds.")),
        {"rolls", {},
            TR("combine",
                "The range factor multiplies the threshold; the damage roll is a whole number; a critical comes in (weapon skill − 1) % of hits; damage spills past a shield.")},
        {"weapons", {},
            TR("combine",
                "The primary slot fires on a tie; every built-in weapon that can hit fires; every shot of a weapon is rolled; poison is plain damage.")},
        {"leftOut", {},
            TR("combine",
                "These are the Ground Combat rules of %1, not compared with a real battle report. Force powers and deflection are left out, since their formulas were not found.")
                .with(schema().rulesRevision)},
    };
}

} // namespace muster::combine
