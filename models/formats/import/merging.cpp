// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/import/merging.h"

#include "models/plan/edits.h"
#include "models/plan/local_names.h"
#include "models/text/names.h"

#include <algorithm>
#include <map>
#include <set>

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
        // A type's name, as a key within a grid, may have dots of its own.
        Fields parts = old.fields.at(key).fields();
        for (const Field& part : value.fields()) {
            parts.take(part.key);
            parts.append(part.key, part.value);
        }
        old.fields.set(key, value.isFields() ? Value(std::move(parts)) : value);
    }
}

/// The links between imported groups, under the ids that those have in the plan.
void relink(Plan& plan, const Schema& schema, const Plan& imported, const std::map<std::string, std::string>& newIds)
{
    for (const Group& group : imported.groups) {
        for (const FieldSpec& spec : schema.groupFields) {
            const Value* links = spec.type == FieldType::Groups ? group.fields.find(spec.key) : nullptr;
            if (!links)
                continue;
            Value::List ids;
            std::ranges::transform(
                links->list(), std::back_inserter(ids), [&](const Value& id) { return newIds.at(id.word()); });
            plan.groups[plan.locate(newIds.at(group.id)).group].fields.set(spec.key, ids);
        }
    }
}

class Merger
{
public:
    Merger(Plan& plan, const Game& game, RowRef preferred)
        : m_plan(plan)
        , m_game(game)
    {
        // Places shift as groups are added, so groups go by their ids.
        for (Group& group : plan.groups)
            giveId(group);
        m_preferred = plan.idOf({preferred.group});
    }

    Merged run(std::span<const Import> imports)
    {
        for (const Import& found : imports) {
            for (const Field& setting : found.plan.settings)
                changeSetting(m_plan, m_game, setting.key, setting.value);
            for (const auto& [name, count] : found.plan.stock)
                m_plan.stock[name] = count;
            for (const Group& group : found.plan.groups)
                m_awaited.emplace(sideOf(group, found), folded(group.name));
        }
        for (const Import& found : imports) {
            std::map<std::string, std::string> newIds;
            for (const Group& group : found.plan.groups)
                newIds[group.id] = place(group, found);
            relink(m_plan, m_game.schema(), found.plan, newIds);
        }
        return m_merged;
    }

private:
    Side sideOf(const Group& group, const Import& found) const
    {
        if (found.isOwn)
            return m_plan.viewpoint();
        return found.isScan() ? opposite(m_plan.viewpoint()) : group.side;
    }

    void giveId(Group& group) const
    {
        for (std::size_t number = 1; group.id.empty(); ++number) {
            if (const std::string id = "g" + std::to_string(number); m_plan.locate(id).group < 0)
                group.id = id;
        }
    }

    /// Null if the group needs a new place.
    Group* placeFor(const Group& group, const Import& found)
    {
        const auto rank = [&](const Group& old) {
            if (old.side != group.side || (m_taken.contains(old.id) && found.placing != Import::Placing::AddRows))
                return 0;
            if (folded(old.name) == folded(group.name))
                return 3;
            if (m_awaited.contains({old.side, folded(old.name)}))
                return 0;
            return found.isOwn && old.id == m_preferred ? 2 : 1;
        };
        const auto best = std::ranges::max_element(m_plan.groups, {}, rank);
        return best != m_plan.groups.end() && rank(*best) > 0 ? &*best : nullptr;
    }

    /// Returns its id in the plan.
    std::string place(Group group, const Import& found)
    {
        group.side = sideOf(group, found);
        std::vector<Text> benched;
        for (Row& row : group.units) {
            row.id.clear();
            if (found.isScan() && group.side == Side::Attacker
                && std::ranges::count(found.immobileTypes, row.type) > 0) {
                row.benched = true;
                benched.push_back(localName(found.plan, row.type));
            }
        }
        if (!benched.empty())
            m_merged.notes.push_back(TR("import", "%1 attacks, since you defend. What cannot leave it is benched: %2.")
                    .with(group.name, Text::join(benched)));
        Group* placed = placeFor(group, found);
        if (placed)
            placeGroup(*placed, std::move(group), found.placing);
        else
            placed = &m_plan.groups[addGroup(m_plan, std::move(group)).group];
        giveId(*placed);
        m_taken.insert(placed->id);
        m_merged.last = m_plan.locate(placed->id);
        return placed->id;
    }

    Plan& m_plan;
    const Game& m_game;
    std::string m_preferred;
    std::set<std::pair<Side, std::string>> m_awaited; ///< the names of the imported groups
    std::set<std::string> m_taken;
    Merged m_merged;
};

} // namespace

Merged mergeImports(Plan& plan, const Game& game, std::span<const Import> imports, RowRef preferred)
{
    return Merger(plan, game, preferred).run(imports);
}

} // namespace muster
