// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/core/edits.h"
#include "models/formats/importers.h"

#include <algorithm>
#include <map>

namespace muster {
namespace {

void placeGroup(Group& old, Group group, Import::Placing placing)
{
    if (placing == Import::Placing::ReplaceGroup) {
        group.id = old.id;
        old = std::move(group);
        return;
    }
    if (placing == Import::Placing::ReplaceRows)
        old.units.clear();
    std::ranges::move(group.units, std::back_inserter(old.units));
    if (std::ranges::count(bothSides, group.name, [](Side side) { return keyOf(side); }) == 0)
        old.name = group.name;
    for (const auto& [key, value] : group.fields) {
        for (const Field& part : value.fields())
            old.fields.set(key + "." + part.key, part.value);
        if (!value.isFields())
            old.fields.set(key, value);
    }
}

/// The ties between imported groups, under the ids that those have in the plan.
void retie(Plan& plan, const Schema& schema, const Plan& imported, const std::map<std::string, std::string>& newIds)
{
    for (const Group& group : imported.groups) {
        for (const FieldSpec& spec : schema.groupFields) {
            const Value* ties = spec.type == FieldType::Groups ? group.fields.find(spec.key) : nullptr;
            if (!ties)
                continue;
            Value::List ids;
            std::ranges::transform(
                ties->list(), std::back_inserter(ids), [&](const Value& id) { return newIds.at(id.word()); });
            plan.groups[plan.locate(newIds.at(group.id)).group].fields.set(spec.key, ids);
        }
    }
}

} // namespace

RowRef mergeImport(Plan& plan, const Game& game, const Import& found, RowRef preferred)
{
    for (const Field& setting : found.plan.settings)
        changeSetting(plan, game, setting.key, setting.value);
    RowRef placed;
    std::array<int, 2> next{};
    if (found.isOwn && preferred.group >= 0 && plan.sideOf(preferred) == plan.viewpoint())
        next[indexOf(plan.viewpoint())] = preferred.group;
    std::map<std::string, std::string> newIds;
    for (Group group : found.plan.groups) {
        const std::string oldId = group.id;
        group.side = found.isOwn ? plan.viewpoint() : group.side;
        for (Row& row : group.units)
            row.id.clear();
        int& index = next[indexOf(group.side)];
        while (index < std::ssize(plan.groups) && plan.groups[index].side != group.side)
            ++index;
        if (index < std::ssize(plan.groups)) {
            placeGroup(plan.groups[index], std::move(group), found.placing);
            placed = {index};
        } else {
            placed = addGroup(plan, std::move(group));
        }
        index = placed.group + 1;
        std::string& id = plan.groups[placed.group].id;
        for (std::size_t number = 1; id.empty(); ++number)
            id = plan.locate("g" + std::to_string(number)).isGroup() ? std::string() : "g" + std::to_string(number);
        newIds[oldId] = id;
    }
    retie(plan, game.schema(), found.plan, newIds);
    return placed;
}

} // namespace muster
