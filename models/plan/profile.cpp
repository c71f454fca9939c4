// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/plan/profile.h"

#include "models/plan/conform.h"
#include "models/plan/edits.h"
#include "models/plan/lookup.h"

namespace muster {

bool isKeptInProfile(const FieldSpec& spec, const Schema& schema)
{
    return !spec.isPassing && spec.key != schema.rangeKey && spec.type != FieldType::Groups;
}

Plan profileOf(const Plan& plan, const PlanRules& game, const Catalogue& known)
{
    const Schema& schema = game.schema();
    const auto first = std::ranges::find(plan.groups, plan.viewpoint(), &Group::side);
    Plan profile = excerpt(plan, game, {first == plan.groups.end() ? std::string() : first->id});
    profile.groups.resize(1, {.name = keyOf(plan.viewpoint()), .side = plan.viewpoint()});
    profile.settings = plan.settings;
    profile.stock = plan.stock;
    // A squad stays together, where a fleet is picked anew from the stock for each battle.
    if (schema.builder == Builder::CountList)
        profile.groups.front().units.clear();
    for (const auto& [specs, fields] :
        {std::pair(&schema.settings, &profile.settings), {&schema.groupFields, &profile.groups.front().fields}}) {
        for (const FieldSpec& spec : *specs) {
            if (!isKeptInProfile(spec, schema))
                fields->set(spec.key, {});
        }
    }
    Catalogue own;
    own.putAll(plan.catalogue);
    complete(profile, game, own);
    if (plan.settings.at(ownUnitsKey).flag()) {
        for (const Entry* entry : entriesFor(plan, known, game.scopesOf(plan)))
            putEntry(profile, *entry);
    }
    complete(profile, game, known);
    return profile;
}

void applyProfile(Plan& plan, const PlanRules& game, Plan profile)
{
    const Schema& schema = game.schema();
    for (const Entry& entry : profile.catalogue) {
        if (entry.origin != Origin::BuiltIn)
            putEntry(plan, entry);
    }
    for (const FieldSpec& spec : withOpenFields(schema.settings, profile, schema)) {
        if (isKeptInProfile(spec, schema) && plan.settings.at(spec.key) != profile.settings.at(spec.key))
            changeSetting(plan, game, spec.key, profile.settings.at(spec.key));
    }
    plan.stock = profile.stock;
    if (profile.groups.empty())
        return;
    Group& saved = profile.groups.front();
    const auto first = std::ranges::find(plan.groups, plan.viewpoint(), &Group::side);
    if (first == plan.groups.end()) {
        saved.side = plan.viewpoint();
        addGroup(plan, saved);
        return;
    }
    for (const FieldSpec& spec : schema.groupFields) {
        if (!isKeptInProfile(spec, schema))
            saved.fields.set(spec.key, first->fields.at(spec.key));
    }
    first->name = saved.name;
    first->fields = saved.fields;
    if (first->units.empty())
        insertRows(plan, {static_cast<int>(first - plan.groups.begin())}, saved.units);
}

} // namespace muster
