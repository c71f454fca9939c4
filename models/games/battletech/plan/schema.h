// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/plan/keys.h"
#include "models/plan/schema.h"

// The schema, and the ids and names that the rest of the game shares with it.

namespace muster::battletech {

constexpr int mostUnitsASide = 24;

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
extern const Options<Category> categoryOptions;
extern const Options<Ground> groundOptions;
extern const Options<Sensor> sensorOptions;
/// The ids are keys of the log.
extern const Options<Cause> causeOptions;
Text screenName(Screen screen);
Text metres(double distance);
/// The light, and any weather.
Text conditionsOf(const Rules& rules);

inline const Option<Part>& partOf(Chassis chassis, int part)
{
    return optionOf(partsOf(chassis), static_cast<Part>(part));
}

/// The column of `limits` that counts the hardpoints of a category.
inline Key<double> hardpointKey(Category category)
{
    return Key<double>(optionOf(categoryOptions, category).id);
}

const Schema& schema();
/// A row's own figures over those of its type.
FieldReader figuresOf(const Plan& plan, const Row& row);
/// What each skill is unless the row gives it.
int skillOf(Experience experience);
/// Nothing for a kind of equipment.
std::optional<Chassis> chassisOf(std::string_view kind);

/// What an item or a unit does to the game's statistics.
const FieldSpec& effectsField();
FieldSpecs battleSettings();
/// One for each figure of the rules. A figure on which the presets disagree is absent until the player sets it.
FieldSpecs constantFields();

} // namespace muster::battletech
