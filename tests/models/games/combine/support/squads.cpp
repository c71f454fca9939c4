// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/models/games/combine/support/squads.h"

#include "models/game/games.h"
#include "models/plan/conform.h"
#include "tests/support/plans.h"

#include <rapidcheck.h>

namespace muster::testing {
namespace {

int anyBelow(std::size_t count)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, static_cast<int>(count)));
}

/// Draws a sort first, or the few players and ion weapons would seldom come up among hundreds of entries.
const Entry& anyEntry(const Game& game, Role role)
{
    std::map<std::string, std::vector<const Entry*>> sorts;
    for (const Entry& entry : builtInCatalogue(game).entries()) {
        if (game.schema().kindOf(entry).role == role)
            sorts[entry.kind + entry.fields.at("damageType").word()].push_back(&entry);
    }
    const std::vector<const Entry*>& fitting = std::next(sorts.begin(), anyBelow(sorts.size()))->second;
    return *fitting[anyBelow(fitting.size())];
}

} // namespace

Plan squads(
    const std::string& attackers, const std::string& defenders, const std::string& settings, const std::string& entries)
{
    return planFrom("{'game': 'combine', 'name': 'Drill', 'settings': {" + settings + R"(}, 'catalogue': [
        {'kind': 'weapon', 'name': 'Rifle', 'minDamage': 10, 'maxDamage': 20, 'firepower': 20, 'hits': 3, 'optimumRange': 7, 'dropOff': 5, 'cost': 900},
        {'kind': 'weapon', 'name': 'Pistol', 'minDamage': 6, 'maxDamage': 14, 'firepower': 10, 'hits': 2, 'optimumRange': 2, 'dropOff': 1, 'dualWield': true},
        {'kind': 'armour', 'name': 'Vest', 'armour': 10, 'cost': 100},
        {'kind': 'npc', 'name': 'Veteran', 'strength': 3, 'dexterity': 3, 'dodge': 2, 'projectile': 4, 'equipment': {'primary': 'Rifle', 'chest': 'Vest'}},
        {'kind': 'npc', 'name': 'Recruit', 'strength': 2, 'dexterity': 3, 'dodge': 2, 'projectile': 2, 'equipment': {'primary': 'Rifle', 'chest': 'Vest'}},)"
        + entries + "], 'groups': [{'name': 'Blue', 'side': 'attacker', 'units': [" + attackers
        + "]}, {'name': 'Red', 'side': 'defender', 'units': [" + defenders + "]}]}");
}

Plan arbitrarySquads()
{
    const Game& game = gameNamed("combine");
    Plan plan{.game = "combine", .name = *rc::gen::element<std::string>("", "Ünï \"x\" \\ <b>%1</b>", "=1+1")};
    plan.settings = fieldsOf({{"range", anyBelow(2) * anyBelow(8)},
        {"rounds", anyBelow(3) == 0 ? 110 : 1 + anyBelow(12)}, {"recovery", anyBelow(4) > 0}});
    if (anyBelow(2) == 0)
        plan.settings.set("laterRanges", Value::List{anyBelow(6), anyBelow(2)});
    for (const FieldSpec& spec : game.schema().settings) {
        if (!spec.choices.empty() && spec.key != "distance")
            plan.settings.set(spec.key, spec.choices[anyBelow(spec.choices.size())].id);
    }
    for (int group = 0, groups = 2 + anyBelow(3); group < groups; ++group) {
        plan.groups.push_back({.name = "Party " + std::to_string(group),
            .side = bothSides[group % 2],
            .fields
            = fieldsOf({{"tactic", anyBelow(2) == 0 ? "spread" : "focus"}, {"restrainingBolts", anyBelow(3)}})});
        for (int rows = 1 + anyBelow(3); rows > 0; --rows) {
            Row row{.type = anyEntry(game, Role::Unit).name,
                .count = 1 + anyBelow(3),
                .benched = rows > 1 && anyBelow(6) == 0};
            row.fields
                = fieldsOf({{"dodge", anyBelow(6)}, {"hp", 20 + anyBelow(50)}, {"shield", anyBelow(2) * anyBelow(40)}});
            if (anyBelow(4) == 0)
                row.fields.set("currentHp", 1 + anyBelow(20));
            plan.groups.back().units.push_back(row);
            for (int items = anyBelow(9); items > 0; --items) {
                complete(plan, game, builtInCatalogue(game));
                game.loadout()->equip(plan, plan.groups.back().units.back(), anyEntry(game, Role::Equipment));
            }
        }
    }
    complete(plan, game, builtInCatalogue(game));
    return plan;
}

Plan fullSquads()
{
    const std::string twelve
        = "{'type': 'Rifleman', 'count': 12, 'equipment': {'primary': 'A295', 'chest': 'Flak Jacket'}}";
    return squads(twelve, twelve);
}

} // namespace muster::testing
