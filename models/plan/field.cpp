// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/plan/field.h"

#include <cmath>
#include <stdexcept>

namespace muster {

FieldSpec FieldSpec::integer(KeyFor<int> key, Text label, double minimum, double maximum, Value fallback)
{
    return {std::move(key), std::move(label), FieldType::Integer, std::move(fallback), minimum, maximum};
}

FieldSpec FieldSpec::real(KeyFor<double> key, Text label, double minimum, double maximum, Value fallback)
{
    return {std::move(key), std::move(label), FieldType::Real, std::move(fallback), minimum, maximum};
}

FieldSpec FieldSpec::share(KeyFor<double> key, Text label, double fallback, double maximum)
{
    return {std::move(key), std::move(label), FieldType::Share, fallback, 0, maximum};
}

FieldSpec FieldSpec::flag(KeyFor<bool> key, Text label, bool fallback)
{
    return {std::move(key), std::move(label), FieldType::Flag, fallback};
}

FieldSpec FieldSpec::choice(std::string key, Text label, std::vector<Choice> choices)
{
    FieldSpec spec{std::move(key), std::move(label), FieldType::Choice, choices.front().id};
    spec.choices = std::move(choices);
    return spec;
}

FieldSpec FieldSpec::several(std::string key, Text label, std::vector<Choice> choices)
{
    FieldSpec spec{std::move(key), std::move(label), FieldType::Choices, Value::List()};
    spec.choices = std::move(choices);
    return spec;
}

FieldSpec FieldSpec::duration(KeyFor<double> key, Text label)
{
    return {std::move(key), std::move(label), FieldType::Duration, {}, 0, 1e10};
}

FieldSpec FieldSpec::words(KeyFor<std::string> key, Text label)
{
    return {std::move(key), std::move(label), FieldType::Words};
}

FieldSpec FieldSpec::reference(KeyFor<std::string> key, Text label, std::string kind)
{
    FieldSpec spec{std::move(key), std::move(label), FieldType::Reference};
    spec.referredKind = std::move(kind);
    return spec;
}

FieldSpec FieldSpec::integers(KeyFor<std::vector<int>> key, Text label, double minimum, double maximum)
{
    return {std::move(key), std::move(label), FieldType::Integers, Value::List(), minimum, maximum};
}

FieldSpec FieldSpec::records(std::string key, Text label, std::vector<FieldSpec> columns)
{
    FieldSpec spec{std::move(key), std::move(label), FieldType::Records, Value::List()};
    spec.columns = std::move(columns);
    return spec;
}

FieldSpec FieldSpec::grid(std::string key, Text label, std::vector<FieldSpec> columns)
{
    FieldSpec spec{std::move(key), std::move(label), FieldType::Grid};
    spec.columns = std::move(columns);
    return spec;
}

FieldSpec FieldSpec::alsoGivenAs(Multiple multiple) &&
{
    multiples.push_back(std::move(multiple));
    return std::move(*this);
}

bool FieldSpec::isShownIn(const Scopes& planScopes) const
{
    return !isHidden && (scopes.empty() || std::ranges::find_first_of(scopes, planScopes) != scopes.end());
}

Text FieldSpec::show(const Value& value) const
{
    if (value.isNull() || (value.isList() && value.list().empty()))
        return placeholder;
    if (value.isSpan())
        return Text::join({show(value.span().from), show(value.span().to)}, value.span().from < 0 ? " – " : "–");
    switch (type) {
    case FieldType::Integer:
    case FieldType::Real:
        return plain(value.number(), 4);
    case FieldType::Share:
        return percent(value.number(), 2);
    case FieldType::Flag:
        return value.flag() ? TR("plan", "yes") : TR("plan", "no");
    case FieldType::Duration:
        return muster::duration(value.number());
    case FieldType::Choice:
    case FieldType::Choices:
    case FieldType::Integers: {
        std::vector<Text> parts;
        for (const Value& item : value.isList() ? value.list() : Value::List{value}) {
            const auto found = std::ranges::find(choices, item.word(), &Choice::id);
            // Group marks would look like the commas between the items.
            parts.push_back(found != choices.end() ? found->label : Text(std::to_string(std::llround(item.number()))));
        }
        return Text::join(parts);
    }
    case FieldType::Records: {
        std::vector<Text> lines;
        for (const Value& record : value.list()) {
            std::vector<Text> cells;
            for (const FieldSpec& column : columns)
                cells.push_back(column.show(record.at(column.key)));
            lines.push_back(Text::join(cells, " "));
        }
        return Text::join(lines, "; ");
    }
    case FieldType::Groups:
        return value.list().size();
    case FieldType::Grid:
        return TR_N("plan", "%n type(s)").count(std::ranges::distance(value.fields()));
    case FieldType::Words:
    case FieldType::Reference:
        break;
    }
    return value.word();
}

const FieldSpec* findField(const FieldSpecs& specs, std::string_view key)
{
    const auto found = std::ranges::find(specs, key, &FieldSpec::key);
    if (found != specs.end())
        return &*found;
    const auto open = std::ranges::find_if(specs, [&](const FieldSpec& spec) {
        return spec.isOpen() && key.starts_with(std::string_view(spec.key).substr(0, spec.key.size() - 1));
    });
    return open == specs.end() ? nullptr : &*open;
}

FieldSpec takingSpan(FieldSpec spec)
{
    spec.takesSpan = spec.isNumeric();
    if (spec.type == FieldType::Grid)
        spec.columns = takingSpans(std::move(spec.columns));
    return spec;
}

FieldSpecs takingSpans(FieldSpecs specs)
{
    for (FieldSpec& spec : specs)
        spec = takingSpan(std::move(spec));
    return specs;
}

void addSection(FieldSpecs& specs, const Text& section, FieldSpecs fields, std::optional<Side> onlyFor)
{
    for (FieldSpec& field : fields) {
        field.section = section;
        field.onlyFor = onlyFor;
        specs.push_back(std::move(field));
    }
}

void addAdvancedSection(FieldSpecs& specs, const Text& section, FieldSpecs fields)
{
    for (FieldSpec& field : fields)
        field.isAdvanced = true;
    addSection(specs, section, std::move(fields));
}

const Value& FieldReader::value(std::string_view key) const
{
    if (const Value* own = m_own->find(key))
        return *own;
    if (const Value* inherited = m_inherited ? m_inherited->find(key) : nullptr)
        return *inherited;
    return spec(key).fallback;
}

const FieldSpec& FieldReader::spec(std::string_view key) const
{
    if (const FieldSpec* found = findField(*m_specs, key))
        return *found;
    throw std::logic_error("no field " + std::string(key));
}

const Choice& FieldSpec::choiceWith(const std::string& id) const
{
    const auto found = std::ranges::find(choices, id, &Choice::id);
    return found == choices.end() ? choices.front() : *found;
}

} // namespace muster
