// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/key.h"
#include "models/plan/plan.h"
#include "models/text/text.h"

#include <algorithm>

namespace muster {

enum class FieldType : std::uint8_t {
    Integer,
    Real,
    Share, ///< a fraction, shown as a percentage
    Flag,
    Choice,
    Words,
    Reference, ///< the name of a catalogue entry
    Integers,
    Choices, ///< any number of the choices
    Duration, ///< seconds, typed as 1:30 or 90m
    Groups, ///< the other groups with which one has a mutual link: their ids, or in a file also their names
    Records, ///< a list of objects with the spec's columns, typed one to a line; the last column takes the line's rest
    Grid, ///< a group's figures for each type of unit: the type's name → an object with the spec's columns
};

/// The kinds of change that advice can make.
enum class ChangeKind : std::uint8_t { Units, Equipment, Skills, Orders };

struct Choice
{
    std::string id;
    Text label;
    std::vector<std::string> aliases; ///< other ways in which a file may name it
    std::vector<Text> steps; ///< what it means, as a numbered list under its editor
    int value = 0; ///< what a typed key reads it as
};

/// A choice with the enumerator, or the flag, that it stands for.
template<typename T>
struct Option
{
    T value;
    std::string id;
    Text label;
    std::vector<std::string> aliases;
    std::vector<Text> steps;
};

/// A figure that the game shows in place of a field, and that a table may therefore give.
struct Multiple
{
    std::string key;
    Text label;
    double factor = 1; ///< it is so many times the field
    std::vector<std::string> aliases;
};

/// One named input: how it is checked, and how its editor looks.
struct FieldSpec
{
    std::string key; ///< "cost.*" stands for any other key under "cost"
    Text label;
    FieldType type = FieldType::Integer;
    Value fallback; ///< null where the game works the value out
    double minimum = 0;
    double maximum = 0;
    std::vector<Choice> choices;
    std::string referredKind;
    std::optional<Side> onlyFor; ///< a group field that the form offers to one side only
    Text help;
    Text shortLabel; ///< for a narrow column; empty if the label will do
    Text section;
    Text placeholder; ///< what an absent value means
    bool isHidden = false; ///< read and kept, but without an editor
    bool isHeadline = false; ///< a setting that is always in sight
    bool isAdvanced = false; ///< its section comes last and starts folded, and a report lists it only if changed
    Scopes scopes; ///< if any, it is shown only in plans of one of them
    std::optional<ChangeKind>
        change; ///< set on a lever: the player can change it before a battle, so advice tries that
    bool isOptional = false; ///< a setting that a plan holds only once it is set, so its default must never change
    bool isPassing = false; ///< it is of one battle, so a profile does not keep it
    bool isVital = false; ///< a row field at whose 0 the units are dead, and take no part
    bool takesSpan = false; ///< it may be an unknown, as any number of a row or a group may
    bool isPrice = false; ///< it changes no fight, so a guess at it does not put the entry's other figures in doubt
    std::vector<std::string> aliases; ///< the game's other words for it, which a table's header may use
    std::vector<Multiple> multiples;
    std::vector<FieldSpec> columns; ///< of a grid, or of records, where one with a null fallback must be given
    std::vector<std::string> kinds; ///< of a grid's column: the kinds of unit that have it
    Text (*faultOf)(const std::string& words) = nullptr; ///< what is wrong with some words and the remedy, or nothing

    static FieldSpec integer(KeyFor<int> key, Text label, double minimum, double maximum, Value fallback = 0);
    static FieldSpec real(KeyFor<double> key, Text label, double minimum, double maximum, Value fallback = 0);
    static FieldSpec share(KeyFor<double> key, Text label, double fallback, double maximum = 1);
    static FieldSpec flag(KeyFor<bool> key, Text label, bool fallback = false);
    /// The first choice is the default.
    static FieldSpec choice(std::string key, Text label, std::vector<Choice> choices);
    static FieldSpec several(std::string key, Text label, std::vector<Choice> choices);
    static FieldSpec duration(KeyFor<double> key, Text label);
    static FieldSpec words(KeyFor<std::string> key, Text label);
    static FieldSpec reference(KeyFor<std::string> key, Text label, std::string kind);
    static FieldSpec integers(KeyFor<std::vector<int>> key, Text label, double minimum, double maximum);

    static FieldSpec records(std::string key, Text label, std::vector<FieldSpec> columns);
    static FieldSpec grid(std::string key, Text label, std::vector<FieldSpec> columns);

    /// The same by a typed key.
    template<typename T>
    static FieldSpec choice(const Key<T>& key, Text label, const std::vector<Option<std::type_identity_t<T>>>& options)
    {
        return choice(key.name(), std::move(label), choicesOf(options));
    }
    template<typename T>
    static FieldSpec several(const Key<T>& key, Text label, const std::vector<Option<typename T::value_type>>& options)
    {
        return several(key.name(), std::move(label), choicesOf(options));
    }
    FieldSpec explained(Text text) && { return with(help, std::move(text)); }
    FieldSpec whenAbsent(Text text) && { return with(placeholder, std::move(text)); }
    FieldSpec hidden(bool hide = true) && { return with(isHidden, hide); }
    FieldSpec headline() && { return with(isHeadline, true); }
    FieldSpec optional() && { return with(isOptional, true); }
    FieldSpec passing() && { return with(isPassing, true); }
    FieldSpec vital() && { return with(isVital, true); }
    FieldSpec alsoGivenAs(Multiple multiple) &&;
    FieldSpec lever(std::optional<ChangeKind> kind) && { return with(change, kind); }
    FieldSpec shortened(Text text) && { return with(shortLabel, std::move(text)); }
    FieldSpec defaultingTo(Value value) && { return with(fallback, std::move(value)); }
    FieldSpec onlyIn(Scopes shownIn) && { return with(scopes, std::move(shownIn)); }
    FieldSpec forKinds(std::vector<std::string> ids) && { return with(kinds, std::move(ids)); }
    FieldSpec alsoCalled(std::vector<std::string> names) && { return with(aliases, std::move(names)); }

    bool isShownIn(const Scopes& planScopes) const;
    const Text& briefLabel() const { return shortLabel.empty() ? label : shortLabel; }
    /// It holds one number.
    bool isNumeric() const { return isWhole() || type == FieldType::Real || type == FieldType::Share; }
    bool isWhole() const { return type == FieldType::Integer || type == FieldType::Duration; }
    bool isOpen() const { return key.ends_with('*'); }
    /// A value as the player reads it.
    Text show(const Value& value) const;
    /// The first choice, if none has this id.
    const Choice& choiceWith(const std::string& id) const;
    /// The id of the choice that stands for an enumerator.
    template<typename T>
    const std::string& idOf(T value) const
    {
        return std::ranges::find(choices, static_cast<int>(value), &Choice::value)->id;
    }

private:
    template<typename T>
    FieldSpec with(T& member, T value)
    {
        member = std::move(value);
        return std::move(*this);
    }
    template<typename T>
    static std::vector<Choice> choicesOf(const std::vector<Option<T>>& options)
    {
        std::vector<Choice> choices;
        for (const Option<T>& option : options)
            choices.push_back({option.id, option.label, option.aliases, option.steps, static_cast<int>(option.value)});
        return choices;
    }
};

using FieldSpecs = std::vector<FieldSpec>;

const FieldSpec* findField(const FieldSpecs& specs, std::string_view key);
/// The same field or fields, of which each number may be an unknown.
FieldSpec takingSpan(FieldSpec spec);
FieldSpecs takingSpans(FieldSpecs specs);
/// Appends fields under one heading.
void addSection(FieldSpecs& specs, const Text& section, FieldSpecs fields, std::optional<Side> onlyFor = {});
/// The same for a section that starts folded.
void addAdvancedSection(FieldSpecs& specs, const Text& section, FieldSpecs fields);

/// Reads fields, falling back on inherited ones and then on the defaults.
class FieldReader
{
public:
    FieldReader(const FieldSpecs& specs, const Fields& own, const Fields* inherited = nullptr);

    /// Numbers, flags and enumerators by value, and words, records and grids by reference.
    template<typename T>
    decltype(auto) operator[](const Key<T>& key) const
    {
        return read<T>(key, value(key));
    }
    /// Nothing where the game is to work the value out.
    template<typename T>
    std::optional<T> find(const Key<T>& key) const
    {
        return has(key) ? std::optional<T>((*this)[key]) : std::nullopt;
    }

    // For code that goes through whatever fields a schema has.
    const Value& value(std::string_view key) const;
    bool has(std::string_view key) const { return !value(key).isNull(); }
    Text shown(std::string_view key) const { return spec(key).show(value(key)); }
    const FieldSpec& spec(std::string_view key) const;

private:
    template<typename T>
    decltype(auto) read(std::string_view key, const Value& value) const
    {
        if constexpr (std::is_same_v<T, std::string>) {
            return value.word();
        } else if constexpr (std::is_same_v<T, Value::List>) {
            return value.list();
        } else if constexpr (std::is_same_v<T, Fields>) {
            return value.fields();
        } else if constexpr (std::is_enum_v<T> || std::is_same_v<T, bool>) {
            return static_cast<T>(value.isWord() ? spec(key).choiceWith(value.word()).value : int{value.flag()});
        } else if constexpr (std::is_arithmetic_v<T>) {
            return static_cast<T>(value.number());
        } else {
            T items;
            for (const Value& item : value.list())
                items.push_back(read<typename T::value_type>(key, item));
            return items;
        }
    }

    const FieldSpecs* m_specs;
    const Fields* m_own;
    const Fields* m_inherited;
};

} // namespace muster
