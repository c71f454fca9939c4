// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/plan/unknowns.h"

#include "models/plan/conform.h"
#include "models/plan/local_names.h"

#include <cmath>
#include <functional>

namespace muster {
namespace {

/// A type's name in a grid may have dots of its own, so the keys are kept apart.
using Keys = std::vector<std::string>;
using SpanChange = std::function<Value(const Keys&, const Span&)>;

bool holdsSpan(const Fields& fields)
{
    return std::ranges::any_of(fields, [](const Field& field) {
        return field.value.isSpan() || (field.value.isFields() && holdsSpan(field.value.fields()));
    });
}

void changeSpans(Fields& fields, const Keys& outer, const SpanChange& change)
{
    if (!holdsSpan(fields))
        return;
    // By key, since saving a plan reorders its fields and must not deal its unknowns other draws.
    std::vector<Field> changed(fields.begin(), fields.end());
    std::vector<Field*> byKey;
    for (Field& field : changed)
        byKey.push_back(&field);
    std::ranges::sort(byKey, {}, &Field::key);
    for (Field* field : byKey) {
        Keys keys = outer;
        keys.push_back(field->key);
        if (field->value.isSpan()) {
            field->value = change(keys, field->value.span());
        } else if (field->value.isFields()) {
            Fields inner = field->value.fields();
            changeSpans(inner, keys, change);
            field->value = std::move(inner);
        }
    }
    fields = {};
    for (auto& [key, value] : changed)
        fields.append(std::move(key), std::move(value));
}

/// `change` is also told the unknown's number, which those that are tied share.
void changeUnknowns(
    std::vector<Group>& groups, const std::function<Value(std::size_t, RowRef, const Keys&, const Span&)>& change)
{
    std::map<std::tuple<std::string, Keys, double, double>, std::size_t> tied;
    std::size_t count = 0;
    RowRef ref;
    const SpanChange numbered = [&](const Keys& keys, const Span& span) {
        const std::size_t number
            = span.tie.empty() ? count : tied.try_emplace({span.tie, keys, span.from, span.to}, count).first->second;
        count = std::max(count, number + 1);
        return change(number, ref, keys, span);
    };
    for (Group& group : groups) {
        ref = {ref.group + 1};
        changeSpans(group.fields, {}, numbered);
        for (Row& row : group.units) {
            ++ref.row;
            if (row.fielded() == 0)
                continue;
            if (row.hasUnknownCount())
                row.setCount(numbered({"count"}, *row.countSpan));
            changeSpans(row.fields, {}, numbered);
        }
    }
}

Unknown unknownAt(const Plan& plan, const Schema& schema, RowRef ref, const Keys& keys, const Span& span)
{
    std::string key;
    for (const std::string& each : keys)
        key += (key.empty() ? "" : ".") + each;
    const auto find = [&](const std::string& wanted) {
        return ref.isGroup() ? findField(schema.groupFields, wanted)
                             : schema.kindOf(plan.entry(plan.row(ref).type)).findRowField(wanted);
    };
    const FieldSpec* grid = find(keys.front());
    const bool isCell = grid && grid->type == FieldType::Grid;
    FieldSpec spec = ref.isRow() && key == "count"
        ? schema.countField(TR("plan", "Count"))
        : takingSpan(*(isCell ? findField(grid->columns, keys.back()) : find(key)));
    const Text owner = Text::join({plan.groups[ref.group].name,
        ref.isRow()  ? localLabel(plan, plan.row(ref))
            : isCell ? localName(plan, keys[1])
                     : Text()});
    const Text label
        = Text::join({owner, isCell ? grid->label : Text(), spec.isOpen() ? Text(keys.back()) : spec.label}, ": ");
    return {pathOf(Place::force(ref, key), plan), label, std::move(spec), Place::force(ref, isCell ? grid->key : key),
        span};
}

} // namespace

double Unknown::valueAt(double share) const
{
    return spec.isWhole() ? std::min(span.to, span.from + std::floor(share * (span.to - span.from + 1)))
                          : span.from + share * (span.to - span.from);
}

bool hasUnknowns(const Plan& plan)
{
    return std::ranges::any_of(plan.groups, [](const Group& group) {
        return holdsSpan(group.fields) || std::ranges::any_of(group.units, [](const Row& row) {
            return row.fielded() > 0 && (row.hasUnknownCount() || holdsSpan(row.fields));
        });
    });
}

std::vector<Unknown> unknownsOf(const Plan& plan, const Schema& schema)
{
    std::vector<Unknown> unknowns;
    std::vector<Group> groups = hasUnknowns(plan) ? plan.groups : std::vector<Group>();
    changeUnknowns(groups, [&](std::size_t number, RowRef ref, const Keys& keys, const Span& span) {
        if (number == unknowns.size())
            unknowns.push_back(unknownAt(plan, schema, ref, keys, span));
        return Value(span);
    });
    return unknowns;
}

void setUnknowns(Plan& plan, const Schema& schema, std::span<const Value> values)
{
    changeUnknowns(plan.groups, [&](std::size_t number, RowRef, const Keys&, const Span& span) {
        const Value& value = values[number];
        if (!value.isSpan())
            return value.isNull() ? Value(span) : value;
        Span narrower = value.span();
        narrower.tie = span.tie;
        return Value(narrower);
    });
    followRows(plan, schema);
}

Plan planAtEnd(Plan plan, const Schema& schema, double Span::* end)
{
    changeUnknowns(plan.groups, [end](std::size_t, RowRef, const Keys&, const Span& span) { return Value(span.*end); });
    followRows(plan, schema);
    return plan;
}

void tieUnknowns(Row& row)
{
    changeSpans(row.fields, {}, [&](const Keys&, Span span) {
        span.tie = span.tie.empty() ? row.label() + " " + row.id : span.tie;
        return Value(span);
    });
}

Text middleNote()
{
    return TR("unknowns", "Each unknown is at the middle of its span.");
}

Text bandNote()
{
    return TR("unknowns", "A band reaches to where each side's unknowns are at their ends.");
}

Text listValues(std::span<const Unknown> unknowns, std::span<const Value> values)
{
    std::vector<Text> parts;
    for (std::size_t index = 0; index < unknowns.size(); ++index) {
        if (!values[index].isNull())
            parts.push_back(Text::join({unknowns[index].label, unknowns[index].show(values[index])}, " "));
    }
    return Text::join(parts, "; ");
}

} // namespace muster
