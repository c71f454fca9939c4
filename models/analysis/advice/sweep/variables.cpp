// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/sweep/variables.h"

#include "models/analysis/advice/advisor.h"
#include "models/plan/coerce.h"
#include "models/plan/conform.h"
#include "models/plan/edits.h"
#include "models/plan/local_names.h"
#include "models/text/failure.h"
#include "models/text/names.h"

#include <algorithm>

namespace muster {
namespace {

constexpr std::string_view countKey = "count";

/// The paths that name a variable's owner by its name or id instead of its number.
std::vector<std::string> otherPaths(const Variable& variable, const Plan& plan)
{
    if (variable.place.scope == Place::Scope::Entry)
        return {"catalogue." + variable.place.entry + "." + variable.spec.key};
    std::vector<std::string> paths;
    const RowRef ref = variable.place.ref;
    if (ref.group < 0)
        return {variable.spec.key};
    for (const std::string& group :
        {std::to_string(ref.group), plan.groups[ref.group].name, plan.groups[ref.group].id}) {
        const std::string stem = "groups." + group + ".";
        if (ref.isGroup()) {
            paths.push_back(stem + variable.spec.key);
            continue;
        }
        for (const std::string& row : {std::to_string(ref.row), plan.row(ref).label(), plan.row(ref).id})
            paths.push_back(std::string(stem).append("units.").append(row).append(".").append(variable.spec.key));
    }
    return paths;
}

} // namespace

NumberFormat Variable::format() const
{
    if (spec.type == FieldType::Share)
        return {NumberStyle::Percent, 1};
    return {spec.type == FieldType::Duration ? NumberStyle::Duration : NumberStyle::Plain, isWhole() ? 0 : 3};
}

void Variable::set(Plan& plan, const Game& game, double to) const
{
    if (place.scope == Place::Scope::Settings) {
        changeSetting(plan, game, spec.key, to);
    } else if (place.scope == Place::Scope::Entry) {
        Entry entry = plan.entry(place.entry);
        entry.fields.set(spec.key, to);
        entry.origin = Origin::Edited;
        putEntry(plan, entry);
    } else if (place.ref.isGroup()) {
        plan.groups[place.ref.group].fields.set(spec.key, to);
    } else if (spec.key == countKey) {
        plan.row(place.ref).setCount(to);
        plan.row(place.ref).benched = false;
    } else {
        plan.row(place.ref).fields.set(spec.key, to);
    }
}

std::vector<Variable> variablesOf(const Plan& plan, const Game& game)
{
    const Schema& schema = game.schema();
    const std::vector<GroupSummary> summaries = game.review(plan)->summaries();
    std::vector<Variable> variables;
    const auto add = [&](const std::string& stem, const Text& owner, const Place& place, const FieldSpecs& open,
                         const Fields& own, const Fields* inherited, const Fields& derived) {
        const FieldSpecs specs = withOpenFields(open, plan, schema);
        const FieldReader reader(specs, own, inherited);
        for (const FieldSpec& spec : specs) {
            if (spec.isOpen() || !spec.isNumeric())
                continue;
            const Value* worked = reader.has(spec.key) ? nullptr : derived.find(spec.key);
            variables.push_back(
                {stem + spec.key, owner, spec, place.at(spec.key), worked ? *worked : reader.value(spec.key)});
        }
    };
    add("settings.", {}, Place::setting({}), schema.settings, plan.settings, nullptr, {});
    for (Variable& variable : variables)
        variable.isRange = variable.spec.key == schema.rangeKey;
    const FieldSpec count = schema.countField(TR("advice", "Count"));
    for (int index = 0; index < std::ssize(plan.groups); ++index) {
        const Group& group = plan.groups[index];
        const std::string stem = "groups." + std::to_string(index) + ".";
        add(stem, group.name, Place::force({index}), schema.groupFields, group.fields, nullptr,
            summaries[index].derived);
        for (RowRef ref{index, 0}; ref.row < std::ssize(group.units); ++ref.row) {
            const Row& row = plan.row(ref);
            const Entry& type = plan.entry(row.type);
            const std::string rowStem = stem + "units." + std::to_string(ref.row) + ".";
            const Text owner = Text::join({group.name, localLabel(plan, row)});
            variables.push_back({rowStem + count.key, owner, count, Place::force(ref, count.key), row.countValue()});
            add(rowStem, owner, Place::force(ref), schema.kindOf(type).fieldsOfRow(), row.fields, &type.fields,
                summaries[index].rows[ref.row].derived);
        }
    }
    const std::vector<std::string> used = entriesInUse(plan, game, true);
    for (std::size_t index = 0; index < plan.catalogue.size(); ++index) {
        if (const Entry& entry = plan.catalogue[index]; std::ranges::count(used, entry.name) > 0)
            add("catalogue." + std::to_string(index) + ".", entry.name, Place::ofEntry(entry.name),
                schema.kindOf(entry).fields, entry.fields, nullptr, {});
    }
    return variables;
}

Variable findVariable(const Plan& plan, const Game& game, const std::string& path)
{
    const std::vector<Variable> variables = variablesOf(plan, game);
    if (const auto found
        = std::ranges::find(variables, folded(path), [](const Variable& variable) { return folded(variable.path); });
        found != variables.end())
        return *found;
    std::vector<std::string> paths;
    for (const Variable& variable : variables) {
        if (std::ranges::count(otherPaths(variable, plan), folded(path), folded) > 0)
            return variable;
        paths.push_back(variable.path);
    }
    throw BadInput(TR("advice", "This plan has no numeric field %1. %2").with(cited(path), nearestFew(path, paths)));
}

Variable usualVariable(const Plan& plan, const Game& game, Side side)
{
    if (const std::string& range = game.schema().rangeKey; !range.empty())
        return findVariable(plan, game, "settings." + range);
    const std::vector<GroupSummary> summaries = game.review(plan)->summaries();
    // A side's first group is usually the player's own, and the rest are allies.
    const RowRef dearest = std::ranges::max(plan.rows(), {}, [&](RowRef ref) {
        return std::tuple(
            plan.sideOf(ref) == side, -ref.group, summaries[ref.group].rows[ref.row].cost, plan.row(ref).fielded());
    });
    return findVariable(
        plan, game, "groups." + std::to_string(dearest.group) + ".units." + std::to_string(dearest.row) + ".count");
}

std::pair<double, double> usualSpan(const Variable& variable)
{
    constexpr double fewValues = 20;
    const FieldSpec& spec = variable.spec;
    const double now = variable.value.number();
    if (spec.maximum > spec.minimum && spec.maximum - spec.minimum <= fewValues)
        return {spec.minimum, spec.maximum};
    const double least = variable.isRange ? fewValues : fewValues / 2;
    const double reach = std::max(least, roundedTo(2 * std::abs(now), 2, variable.isWhole()));
    return {std::max(spec.minimum, now < 0 ? -reach : 0), std::max(spec.minimum, std::min(spec.maximum, reach))};
}

} // namespace muster
