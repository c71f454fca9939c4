// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/plan_json.h"

#include <algorithm>
#include <iterator>

namespace muster {
namespace {

Value resultToValue(const Aftermath& result)
{
    Fields rows;
    for (const auto& [id, remnants] : result.rows) {
        Value::List left;
        for (const Remnant& remnant : remnants) {
            Fields fields = fieldsOf({{"count", remnant.count}});
            fields.set("repaired", remnant.isRepaired ? Value(true) : Value());
            for (const auto& [key, value] : remnant.fields)
                fields.append(key, value);
            left.emplace_back(std::move(fields));
        }
        rows.append(id, std::move(left));
    }
    Fields fields = fieldsOf({{"rounds", result.rounds}, {"rows", rows}});
    fields.set("outcome", result.outcome ? Value(keyOf(*result.outcome)) : Value());
    fields.set("length", result.length ? Value(*result.length) : Value());
    for (const Side side : bothSides)
        fields.set(std::string("worthLost.") + keyOf(side),
            result.worthLost ? Value((*result.worthLost)[indexOf(side)]) : Value());
    Fields figures;
    for (const auto& [key, figure] : result.figures)
        figures.append(key, figure);
    fields.set("figures", figures.empty() ? Value() : Value(figures));
    return fields;
}

void appendWord(Fields& fields, const char* key, const std::string& word)
{
    if (!word.empty())
        fields.append(key, word);
}

void appendAll(Fields& fields, const Fields& more, const Equipment& equipment = {})
{
    for (const Field& field : more)
        fields.append(field.key, field.value);
    Fields carried;
    for (const auto& [slot, names] : equipment)
        carried.append(slot, listOf(names));
    if (!carried.empty())
        fields.append("equipment", carried);
}

template<typename Map>
void appendMap(Fields& fields, const char* key, const Map& map)
{
    Fields members;
    for (const auto& [name, value] : map)
        members.append(name, value);
    if (!map.empty())
        fields.append(key, std::move(members));
}

Value explorerToValue(const ExplorerState& state)
{
    Fields fields;
    appendWord(fields, "shooter", state.shooter);
    appendWord(fields, "target", state.target);
    appendAll(fields, state.inputs);
    if (!state.drawn.empty())
        fields.append("drawn", listOf(state.drawn));
    appendMap(fields, "whatIf", state.whatIfs);
    return fields;
}

Value groupToValue(const Group& group)
{
    Value::List rows;
    for (const Row& row : group.units) {
        Fields fields;
        appendWord(fields, "id", row.id);
        fields.append("type", row.type);
        appendWord(fields, "name", row.name);
        fields.append("count", row.countValue());
        if (row.benched)
            fields.append("benched", true);
        appendAll(fields, row.fields, row.equipment);
        rows.emplace_back(std::move(fields));
    }
    Fields fields;
    appendWord(fields, "id", group.id);
    fields.append("name", group.name);
    fields.append("side", keyOf(group.side));
    appendAll(fields, group.fields);
    fields.append("units", std::move(rows));
    return fields;
}

} // namespace

Value toValue(const Entry& entry)
{
    Fields fields = fieldsOf({{"kind", entry.kind}, {"name", entry.name}});
    appendWord(fields, "id", entry.id);
    appendWord(fields, "scope", entry.scope);
    fields.append("origin", originKeys[static_cast<int>(entry.origin)]);
    appendAll(fields, entry.fields, entry.equipment);
    if (!entry.estimated.empty())
        fields.append("estimated", listOf(entry.estimated));
    return fields;
}

Value toValue(const Plan& plan)
{
    Value::List entries;
    for (const Entry& entry : plan.catalogue)
        entries.push_back(toValue(entry));
    Value::List groups;
    for (const Group& group : plan.groups)
        groups.push_back(groupToValue(group));
    Fields fields = fieldsOf({{"format", planFormat}, {"game", plan.game}, {"name", plan.name},
        {"settings", plan.settings}, {"catalogue", entries}, {"groups", groups}});
    Value::List opponents;
    for (const Opponent& opponent : plan.opponents.all()) {
        Value::List theirs;
        std::ranges::transform(opponent.groups, std::back_inserter(theirs), groupToValue);
        opponents.emplace_back(
            fieldsOf({{"name", opponent.name}, {"settings", opponent.settings}, {"groups", theirs}}));
    }
    if (!opponents.empty())
        fields.append("opponents", std::move(opponents));
    appendWord(fields, "faced", plan.faced);
    appendMap(fields, "stock", plan.stock);
    if (plan.explorer != ExplorerState())
        fields.append("explorer", explorerToValue(plan.explorer));
    appendWord(fields, "notes", plan.notes);
    if (plan.result)
        fields.append("result", resultToValue(*plan.result));
    for (const Field& field : plan.unknown) {
        if (!fields.find(field.key))
            fields.append(field.key, field.value);
    }
    return fields;
}

} // namespace muster
