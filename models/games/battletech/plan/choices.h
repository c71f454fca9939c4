// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/plan/keys.h"
#include "models/plan/field.h"

// The ids and names that several parts of the game share.

namespace muster::battletech {

template<typename T>
using Options = std::vector<Option<T>>;

template<typename T>
const Option<T>& optionOf(const Options<T>& options, T value)
{
    return *std::ranges::find(options, value, &Option<T>::value);
}

/// The same for a field whose options are listed only in the schema.
template<typename T>
const Choice& choiceOf(const FieldSpecs& specs, const Key<T>& key, T value)
{
    return *std::ranges::find(findField(specs, key)->choices, static_cast<int>(value), &Choice::value);
}

template<typename T>
Text textFor(T value, std::initializer_list<std::pair<std::type_identity_t<T>, Text>> texts)
{
    return std::ranges::find(texts, value, &std::pair<T, Text>::first)->second;
}

/// Each with the decision list that a fight follows.
Options<Doctrine> doctrineOptions();
/// A location's id is also that of its equipment slot.
const Options<Part>& partsOf(Chassis chassis);
const Options<Category>& categoryOptions();
const Options<Ground>& groundOptions();
const Options<Sensor>& sensorOptions();
/// The ids are keys of the log.
const Options<Cause>& causeOptions();
Text screenName(Screen screen);
Text metres(double distance);

inline const Option<Part>& partOf(Chassis chassis, int part)
{
    return optionOf(partsOf(chassis), static_cast<Part>(part));
}

/// The column of `limits` that counts the hardpoints of a category.
inline Key<double> hardpointKey(Category category)
{
    return Key<double>(optionOf(categoryOptions(), category).id);
}

} // namespace muster::battletech
