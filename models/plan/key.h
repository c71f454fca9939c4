// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/value.h"

namespace muster {

/// The name of a field, with the type that it is read as. A game declares each once, for its schema and its readers.
///
/// T is a whole number, double, bool, std::string, an enumeration for a choice, a vector of those for a list,
/// Value::List for records, or Fields for a grid.
template<typename T>
class Key
{
public:
    using Type = T;

    explicit Key(std::string name)
        : m_name(std::move(name))
    {
    }

    const std::string& name() const { return m_name; }
    /// The same field within an object: `speed` under "refit" is "refit.speed".
    Key under(const std::string& outer) const { return Key(outer + "." + m_name); }
    /// One of a family of like fields: `cost` of "metal" is "cost.metal".
    Key of(const std::string& member) const { return Key(m_name + "." + member); }

    // For the shared code that leads to a field, or moves it without reading it.
    operator std::string() const { return m_name; }
    operator std::string_view() const { return m_name; }

private:
    std::string m_name;
};

template<typename T>
inline constexpr bool isWhole = std::is_integral_v<T> && !std::is_same_v<T, bool>;
template<typename T>
inline constexpr bool isWhole<std::vector<T>> = isWhole<T>;

/// What declares a field that holds a T: a plain name, or a Key of that type. An int stands for any whole number.
template<typename T>
struct KeyFor : std::string
{
    KeyFor() = default;
    KeyFor(const char* name)
        : std::string(name)
    {
    }
    KeyFor(std::string name)
        : std::string(std::move(name))
    {
    }
    template<typename Given>
    KeyFor(const Key<Given>& key)
        : std::string(key.name())
    {
        static_assert(
            std::is_same_v<T, Given> || (isWhole<T> && isWhole<Given> && std::is_class_v<T> == std::is_class_v<Given>),
            "this key is of another type than the field");
    }
};

/// Sets a number, a flag or some words. A choice needs its spec: see FieldSpec::idOf().
template<typename T>
void put(Fields& fields, const Key<T>& key, const std::type_identity_t<T>& value)
{
    fields.set(key, value);
}

} // namespace muster
