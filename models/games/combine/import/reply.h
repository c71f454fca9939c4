// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/value.h"

#include <optional>

// The saved replies of the Star Wars Combine API, whose JSON and XML differ in small ways and mix numbers with text.

namespace muster::combine {

/// The number before the colon of an id.
enum class Prefix : std::uint8_t {
    Other = 0,
    Character = 1,
    Npc = 10,
    Creature = 11,
    Item = 12,
    Droid = 13,
    Weapon = 18,
    Race = 22
};

/// A type, or one individual.
class Subject
{
public:
    explicit Subject(Value value)
        : m_value(std::move(value))
    {
    }

    std::string uid() const;
    Prefix prefix() const;
    std::string name() const { return word("name"); }
    bool isIndividual() const;

    /// By a path of keys in any case. An object stands for its `value`.
    const Value& at(std::string_view path) const;
    std::string word(std::string_view path) const;
    /// A list, or the one item that XML gives in its place.
    std::vector<Subject> each(std::string_view path) const;
    /// By the API's names for them.
    Fields skills() const;

private:
    const Value& node(std::string_view path) const;

    Value m_value;
};

/// All the types and individuals that a reply describes, with or without its envelope.
std::vector<Subject> subjectsIn(const Value& reply);

} // namespace muster::combine
