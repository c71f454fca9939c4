// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/plan/conform.h"

#include "models/plan/edits.h"
#include "models/plan/group_links.h"
#include "models/plan/positions.h"
#include "models/text/names.h"

#include <algorithm>
#include <set>
#include <unordered_set>

namespace muster {
namespace {

/// Gathers names in the order that they are met, each once.
class NameList
{
public:
    void add(const std::string& name)
    {
        if (!name.empty() && m_seen.insert(name).second)
            m_names.push_back(name);
    }

    void add(const Equipment& equipment)
    {
        for (const auto& [slot, names] : equipment) {
            for (const std::string& name : names)
                add(name);
        }
    }

    void add(const FieldSpecs& specs, const Fields& fields)
    {
        for (const FieldSpec& spec : specs) {
            if (spec.type == FieldType::Reference)
                add(FieldReader(specs, fields).value(spec.key).word());
        }
    }

    const std::vector<std::string>& names() const { return m_names; }

private:
    std::vector<std::string> m_names;
    std::set<std::string> m_seen;
};

void resolveAnew(Plan& plan, const Schema& schema, const Catalogue& known, const Scopes& scopes)
{
    for (Entry& entry : plan.catalogue) {
        const Entry* fitting
            = entry.scope.empty() || entry.origin == Origin::Edited ? nullptr : known.find(entry.name, scopes);
        if (!fitting || fitting->scope.empty()
            || std::ranges::find(scopes, entry.scope) <= std::ranges::find(scopes, fitting->scope))
            continue;
        renameEntry(plan, schema, entry.name, fitting->name);
        entry = *fitting;
    }
}

void markDead(Plan& plan, const Schema& schema)
{
    for (Group& group : plan.groups) {
        for (Row& row : group.units) {
            if (!row.hasUnknownCount())
                row.countSpan.reset();
            const Entry* type = row.fields.empty() ? nullptr : plan.findEntry(row.type);
            row.isDead = type && std::ranges::any_of(schema.kindOf(*type).rowFields, [&](const FieldSpec& spec) {
                return spec.isVital && row.fields.at(spec.key) == Value(0);
            });
        }
    }
}

} // namespace

void assignIds(Plan& plan)
{
    std::set<std::string> taken;
    std::vector<std::pair<std::string*, const char*>> lacking;
    const auto claim = [&](std::string& id, const char* prefix) {
        if (id.empty() || !taken.insert(id).second)
            lacking.emplace_back(&id, prefix);
    };
    for (Group& group : plan.groups) {
        claim(group.id, "g");
        for (Row& row : group.units)
            claim(row.id, "r");
    }
    std::map<std::string, int> counters;
    for (const auto& [id, prefix] : lacking) {
        *id = prefix + std::to_string(++counters[prefix]);
        while (!taken.insert(*id).second)
            *id = prefix + std::to_string(++counters[prefix]);
    }
}

void complete(Plan& plan, const PlanRules& game, const Catalogue& known)
{
    const Schema& schema = game.schema();
    for (const FieldSpec& spec : schema.settings) {
        if (!plan.settings.find(spec.key) && !spec.isOpen() && !spec.isOptional)
            plan.settings.set(
                spec.key, spec.key == "rulesRevision" ? schema.rulesRevision : game.defaultOf(plan, spec));
    }
    const Scopes scopes = game.scopesOf(plan);
    resolveAnew(plan, schema, known, scopes);
    // Before a new group can take over the id of one that was removed.
    pruneLinks(plan, schema);
    assignIds(plan);
    std::set<std::string> spelledOut;
    // An entry that comes in may name others in its turn.
    for (bool grew = true; grew;) {
        grew = false;
        std::unordered_set<std::string> held;
        for (const Entry& entry : plan.catalogue)
            held.insert(entry.name);
        for (const std::string& name : entriesInUse(plan, game)) {
            const Entry* entry = held.contains(name) ? nullptr : known.find(name, scopes);
            if (!entry)
                continue;
            const auto twin
                = std::ranges::find(plan.catalogue, folded(name), [](const Entry& own) { return folded(own.name); });
            if (twin != plan.catalogue.end()) {
                renameEntry(plan, schema, twin->name, name);
            } else if (entry->name == name) {
                plan.catalogue.push_back(*entry);
                grew = true;
            } else if (spelledOut.insert(name).second) {
                // The player's catalogue may hold a type that names its weapon by an alias.
                renameEntry(plan, schema, name, entry->name);
                grew = true;
            }
        }
    }
    game.guess(plan);
    if (plan.result)
        std::erase_if(plan.result->rows, [&](const auto& told) { return !plan.locate(told.first).isRow(); });
    followRows(plan, schema);
}

void followRows(Plan& plan, const Schema& schema)
{
    markDead(plan, schema);
    if (schema.formation)
        measureRange(plan, schema);
}

std::vector<std::string> entriesInUse(const Plan& plan, const PlanRules& game, bool fieldedOnly)
{
    const Schema& schema = game.schema();
    NameList used;
    const auto addUsedBy = [&](const Group& group) {
        used.add(schema.groupFields, group.fields);
        for (const Row& row : group.units) {
            if (fieldedOnly && row.fielded() == 0)
                continue;
            used.add(row.type);
            used.add(plan.equipmentOf(row));
            if (const Entry* type = plan.findEntry(row.type))
                used.add(schema.kindOf(*type).fields, row.fields);
        }
    };
    // A thousand scans are only types and counts, whose entries are gone through below.
    const auto isBare = [](const Group& group) {
        return std::ranges::all_of(
            group.units, [](const Row& row) { return row.fields.empty() && row.equipment.empty(); });
    };
    const auto addTypesOf = [&](const Group& group) {
        used.add(schema.groupFields, group.fields);
        for (const Row& row : group.units)
            used.add(row.type);
    };
    std::ranges::for_each(plan.groups, addUsedBy);
    for (const std::string& name : game.impliedEntries(plan))
        used.add(name);
    if (!fieldedOnly) {
        for (const Opponent& opponent : plan.opponents.all()) {
            for (const Group& group : opponent.groups)
                isBare(group) ? addTypesOf(group) : addUsedBy(group);
        }
        for (const auto& [name, count] : plan.stock)
            used.add(name);
        for (const std::string& name : plan.explorer.drawn)
            used.add(name);
        for (const std::string& name : {plan.explorer.shooter, plan.explorer.target})
            used.add(plan.locate(name).isRow() ? std::string() : name);
    }
    for (const Entry& entry : plan.catalogue) {
        if (fieldedOnly && std::ranges::find(used.names(), entry.name) == used.names().end())
            continue;
        used.add(schema.kindOf(entry).fields, entry.fields);
        if (!fieldedOnly)
            used.add(entry.equipment);
    }
    return used.names();
}

} // namespace muster
