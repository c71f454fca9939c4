// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/plan/value.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace muster {
namespace {

template<typename T, typename Variant>
const T& heldOrEmpty(const Variant& data)
{
    static const T empty{};
    const T* held = std::get_if<T>(&data);
    return held ? *held : empty;
}

} // namespace

Span Span::between(double from, double to, bool isWhole)
{
    const double middle = from / 2 + to / 2;
    return {from, to, isWhole ? std::ceil(middle) : middle};
}

Fields::Fields() = default;
Fields::Fields(const Fields& other) = default;
Fields::Fields(Fields&& other) noexcept = default;
Fields& Fields::operator=(const Fields& other) = default;
Fields& Fields::operator=(Fields&& other) noexcept = default;
Fields::~Fields() = default;

const Value* Fields::find(std::string_view path) const
{
    if (const auto found = std::ranges::find(m_fields, path, &Field::key); found != m_fields.end())
        return &found->value;
    const auto dot = path.find('.');
    const Value* parent = dot == std::string_view::npos ? nullptr : find(path.substr(0, dot));
    return parent ? parent->fields().find(path.substr(dot + 1)) : nullptr;
}

const Value& Fields::at(std::string_view path) const
{
    static const Value null;
    const Value* found = find(path);
    return found ? *found : null;
}

void Fields::set(std::string_view path, Value value)
{
    const auto dot = path.find('.');
    const auto key = path.substr(0, dot);
    const auto found = std::ranges::find(m_fields, key, &Field::key);
    if (dot != std::string_view::npos) {
        Fields nested = found == m_fields.end() ? Fields() : found->value.fields();
        nested.set(path.substr(dot + 1), std::move(value));
        value = nested.empty() ? Value() : Value(std::move(nested));
    }
    if (value.isNull())
        take(key);
    else if (found != m_fields.end())
        found->value = std::move(value);
    else
        append(std::string(key), std::move(value));
}

void Fields::append(std::string key, Value value)
{
    m_fields.push_back({std::move(key), std::move(value)});
}

Value Fields::take(std::string_view key)
{
    const auto found = std::ranges::find(m_fields, key, &Field::key);
    if (found == m_fields.end())
        return {};
    Value taken = std::move(found->value);
    m_fields.erase(found);
    return taken;
}

bool Fields::empty() const
{
    return m_fields.empty();
}

std::vector<Field>::const_iterator Fields::begin() const
{
    return m_fields.begin();
}

std::vector<Field>::const_iterator Fields::end() const
{
    return m_fields.end();
}

bool Fields::operator==(const Fields& other) const
{
    return m_fields.size() == other.m_fields.size() && std::ranges::all_of(m_fields, [&](const Field& field) {
        const Value* twin = other.find(field.key);
        return twin && *twin == field.value;
    });
}

Value::Value(Span span)
    : m_data(Spanned{std::make_shared<const Span>(std::move(span))})
{
}

bool Value::flag() const
{
    return heldOrEmpty<bool>(m_data);
}

double Value::number() const
{
    return isSpan() ? span().middle : heldOrEmpty<double>(m_data);
}

const Span& Value::span() const
{
    static const Span none;
    return isSpan() ? *std::get<Spanned>(m_data).span : none;
}

const std::string& Value::word() const
{
    return heldOrEmpty<std::string>(m_data);
}

const Value::List& Value::list() const
{
    return heldOrEmpty<List>(m_data);
}

const Fields& Value::fields() const
{
    return heldOrEmpty<Fields>(m_data);
}

const Value& Value::at(std::string_view path) const
{
    return fields().at(path);
}

bool Value::operator==(const Value& other) const
{
    return m_data == other.m_data;
}

Fields fieldsOf(std::initializer_list<Field> fields)
{
    Fields result;
    for (const Field& field : fields)
        result.append(field.key, field.value);
    return result;
}

Fields fieldsOf(const Span& span)
{
    Fields fields = fieldsOf({{"from", span.from}, {"to", span.to}});
    fields.set("tie", span.tie.empty() ? Value() : Value(span.tie));
    fields.set("guess", span.isGuess ? Value(true) : Value());
    return fields;
}

std::string plainFigure(const Value& number)
{
    if (number.isSpan())
        return plainFigure(number.span().from) + "–" + plainFigure(number.span().to);
    std::array<char, 400> digits{};
    return {digits.data(),
        std::to_chars(digits.data(), digits.data() + digits.size(), number.number(), std::chars_format::fixed).ptr};
}

Value listOf(const std::vector<std::string>& words)
{
    return Value::List(words.begin(), words.end());
}

} // namespace muster
