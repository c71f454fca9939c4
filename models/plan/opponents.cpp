// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/plan/opponents.h"

#include "models/plan/edits.h"
#include "models/plan/group_links.h"
#include "models/text/failure.h"
#include "models/text/numbering.h"

#include <utility>

namespace muster {
namespace {

/// Groups that came from an opponent are known by their ids, which stay with them if the sides are swapped.
constexpr std::string_view opponentMark = "opponent";

Side enemySideOf(const Plan& plan)
{
    return opposite(plan.viewpoint());
}

bool isLink(const FieldSpec& spec)
{
    return spec.type == FieldType::Groups;
}

Opponent enemyOf(const Plan& plan, const Schema& schema, const Fields& ownSettings)
{
    Opponent enemy{plan.faced};
    for (Group group : plan.groups) {
        if (group.side != enemySideOf(plan))
            continue;
        if (std::ranges::none_of(schema.groupFields, isLink))
            group.id.clear();
        for (Row& row : group.units)
            row.id.clear();
        enemy.groups.push_back(std::move(group));
    }
    for (const FieldSpec& spec : schema.settings) {
        const Value& value = FieldReader(schema.settings, plan.settings).value(spec.key);
        if (ownSettings.find(spec.key) || spec.key == schema.rangeKey || (spec.isPassing && value != spec.fallback))
            enemy.settings.set(spec.key, value);
    }
    return enemy;
}

} // namespace

Text tooManyOpponents()
{
    return TR("plan", "A plan can hold at most %1 opponents. Remove some, or share them among several plans.")
        .with(mostOpponents);
}

void addPrey(std::vector<Opponent>& opponents, const Plan& plan, const PlanRules& game, const Catalogue& known)
{
    const Scopes scopes = game.scopesOf(plan);
    for (const Entry& entry : known.entries()) {
        if (std::ranges::count(game.schema().preyKinds, entry.kind) > 0 && known.find(entry.name, scopes) == &entry
            && (entry.scope.empty() || std::ranges::count(scopes, entry.scope) > 0)
            && std::ranges::count(opponents, entry.name, &Opponent::name) == 0)
            addOpponent(opponents,
                {entry.name, {{.name = entry.name, .side = enemySideOf(plan), .units = {{.type = entry.name}}}}});
    }
}

bool isFacing(const Plan& plan)
{
    return std::ranges::count(plan.opponents.all(), plan.faced, &Opponent::name) > 0
        && std::ranges::any_of(plan.groups,
            [&](const Group& group) { return group.side == enemySideOf(plan) && group.id.starts_with(opponentMark); });
}

std::vector<Opponent> opponentsOf(const Plan& plan, const Schema& schema)
{
    std::vector<Opponent> opponents = plan.opponents.all();
    if (isFacing(plan)) {
        Opponent& faced = *std::ranges::find(opponents, plan.faced, &Opponent::name);
        faced = enemyOf(plan, schema, faced.settings);
    }
    return opponents;
}

std::vector<Opponent> opponentsWithEnemy(const Plan& plan, const Schema& schema)
{
    std::vector<Opponent> opponents = opponentsOf(plan, schema);
    Opponent enemy = enemyOf(plan, schema, {});
    const auto isFilledIn = [&](const Group& group) {
        return !group.units.empty()
            || (!group.fields.empty() && group.fields != schema.startingFields[indexOf(group.side)]);
    };
    if (!isFacing(plan) && std::ranges::any_of(enemy.groups, isFilledIn)) {
        enemy.name = enemy.groups.front().name;
        addOpponent(opponents, std::move(enemy));
    }
    return opponents;
}

std::string addOpponent(std::vector<Opponent>& opponents, Opponent opponent)
{
    if (opponents.size() >= mostOpponents)
        throw BadInput(tooManyOpponents());
    opponent.name = freeName(opponent.name,
        [&](const std::string& name) { return std::ranges::count(opponents, name, &Opponent::name) > 0; });
    return opponents.emplace_back(std::move(opponent)).name;
}

void setEnemy(Plan& plan, const PlanRules& game, const Opponent& opponent)
{
    const Schema& schema = game.schema();
    const Side side = enemySideOf(plan);
    std::erase_if(plan.groups, [side](const Group& group) { return group.side == side; });
    pruneLinks(plan, schema);
    std::map<std::string, std::string> newIds;
    std::vector<Group> groups = opponent.groups;
    for (int number = 0; Group & group : groups) {
        const std::string old = std::exchange(group.id, {});
        while (group.id.empty() || plan.locate(group.id).group >= 0)
            group.id = std::string(opponentMark) + std::to_string(++number);
        newIds[old] = newIds[group.name] = group.id;
        group.side = side;
        for (Row& row : group.units)
            row.id.clear();
    }
    for (Group& group : groups) {
        for (const FieldSpec& spec : schema.groupFields) {
            Value::List links = isLink(spec) ? group.fields.at(spec.key).list() : Value::List();
            for (Value& link : links)
                link = newIds.contains(link.word()) ? Value(newIds[link.word()]) : link;
            if (!links.empty())
                group.fields.set(spec.key, links);
        }
    }
    plan.groups.insert(side == Side::Attacker ? plan.groups.begin() : plan.groups.end(), groups.begin(), groups.end());
    for (const FieldSpec& spec : schema.settings) {
        const Value* value = opponent.settings.find(spec.key);
        if (value && spec.key != "viewpoint" && (spec.key == schema.rangeKey || *value != plan.settings.at(spec.key)))
            changeSetting(plan, game, spec.key, *value);
    }
}

void face(Plan& plan, const PlanRules& game, std::vector<Opponent> opponents, const std::string& name)
{
    const Schema& schema = game.schema();
    const Opponent chosen = *std::ranges::find(opponents, name, &Opponent::name);
    // The others must not take over what is only this one's.
    for (const FieldSpec& spec : schema.settings) {
        const Value& before = FieldReader(schema.settings, plan.settings).value(spec.key);
        if (const Value* value = chosen.settings.find(spec.key); !value || *value == before)
            continue;
        for (Opponent& other : opponents) {
            if (!other.settings.find(spec.key))
                other.settings.set(spec.key, before);
        }
    }
    if (std::ranges::any_of(plan.groups,
            [&](const Group& group) { return group.side == enemySideOf(plan) && group.name == plan.name; }))
        plan.name.clear();
    setEnemy(plan, game, chosen);
    plan.faced = name;
    plan.opponents = std::move(opponents);
}

void clearEnemy(Plan& plan, const PlanRules& game)
{
    const Side side = enemySideOf(plan);
    std::erase_if(plan.groups, [side](const Group& group) { return group.side == side; });
    addGroup(plan, {.name = keyOf(side), .side = side, .fields = game.schema().startingFields[indexOf(side)]});
    plan.faced.clear();
}

} // namespace muster
