// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/point.h"
#include "models/plan/problem.h"

#include <functional>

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
    Groups, ///< the other groups with which one has a mutual tie: their ids, or in a file also their names
    Records, ///< a list of objects with the spec's columns, typed one to a line; the last column takes the line's rest
    Grid, ///< a group's figures for each type of unit: the type's name → an object with the spec's columns
};

struct Choice
{
    std::string id;
    Text label;
    std::vector<std::string> aliases; ///< other ways in which a file may name it
    std::vector<Text> steps; ///< what it means, as a numbered list under its editor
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
    Text section;
    Text placeholder; ///< what an absent value means
    bool isHidden = false; ///< read and kept, but without an editor
    bool isHeadline = false; ///< a setting that is always in sight
    bool isAdvanced = false; ///< its section comes last and starts folded, and a report lists it only if changed
    Scopes scopes; ///< if any, it is shown only in plans of one of them
    bool isLever = false; ///< the player can change it before a battle, so advice tries that
    bool isVital = false; ///< a row field at whose 0 the units are dead, and take no part
    bool isPrice = false; ///< it changes no fight, so a guess at it does not put the entry's other figures in doubt
    std::vector<std::string> aliases; ///< the game's other words for it, which a table's header may use
    std::vector<Multiple> multiples;
    std::vector<FieldSpec> columns; ///< of a grid, or of records, where one with a null fallback must be given
    std::vector<std::string> kinds; ///< of a grid's column: the kinds of unit that have it
    Text (*faultOf)(const std::string& words) = nullptr; ///< what is wrong with some words and the remedy, or nothing

    static FieldSpec integer(std::string key, Text label, double minimum, double maximum, Value fallback = 0);
    static FieldSpec real(std::string key, Text label, double minimum, double maximum, Value fallback = 0);
    static FieldSpec share(std::string key, Text label, double fallback, double maximum = 1);
    static FieldSpec flag(std::string key, Text label, bool fallback = false);
    /// The first choice is the default.
    static FieldSpec choice(std::string key, Text label, std::vector<Choice> choices);
    static FieldSpec several(std::string key, Text label, std::vector<Choice> choices);
    static FieldSpec duration(std::string key, Text label);
    static FieldSpec words(std::string key, Text label);
    static FieldSpec reference(std::string key, Text label, std::string kind);
    static FieldSpec integers(std::string key, Text label, double minimum, double maximum);

    static FieldSpec records(std::string key, Text label, std::vector<FieldSpec> columns);
    static FieldSpec grid(std::string key, Text label, std::vector<FieldSpec> columns);

    FieldSpec explained(Text text) &&;
    FieldSpec whenAbsent(Text text) &&;
    FieldSpec hidden(bool hide = true) &&;
    FieldSpec headline() &&;
    FieldSpec vital() &&;
    FieldSpec alsoGivenAs(Multiple multiple) &&;
    FieldSpec lever(bool is = true) &&;
    FieldSpec defaultingTo(Value value) &&;
    FieldSpec onlyIn(Scopes shownIn) &&;
    FieldSpec forKinds(std::vector<std::string> ids) &&;
    FieldSpec alsoCalled(std::vector<std::string> names) &&;

    bool isShownIn(const Scopes& planScopes) const;
    bool isOpen() const { return key.ends_with('*'); }
    /// A value as the player reads it.
    Text show(const Value& value) const;
};

using FieldSpecs = std::vector<FieldSpec>;
struct Schema;

const FieldSpec* findField(const FieldSpecs& specs, std::string_view key);
/// Appends fields under one heading.
void addSection(FieldSpecs& specs, const Text& section, FieldSpecs fields, std::optional<Side> onlyFor = {});
/// The same for a section that starts folded.
void addAdvancedSection(FieldSpecs& specs, const Text& section, FieldSpecs fields);
/// Puts in place of each open field one for every key that the plan has under any open field.
FieldSpecs withOpenFields(const FieldSpecs& specs, const Plan& plan, const Schema& schema);

struct SlotSpec
{
    std::string id;
    Text label;
    std::vector<std::string> kinds;
    /// A label for each place that the form offers. More items than places is the game's to warn about.
    std::vector<Text> places;
    bool grows = false; ///< the form always offers one more place

    /// Narrows what the form offers for a place. A file may still hold anything of the right kind.
    std::function<bool(const Entry& item, std::size_t place)> suits;
    bool isFixed = false; ///< part of the unit, as claws are: it can be corrected, but is not a player's choice

    bool accepts(std::string_view kind) const;
};

enum class Role : std::uint8_t { Unit, Equipment, Trait };

struct KindSpec
{
    std::string id;
    Text label;
    Text plural;
    std::string icon;
    Role role = Role::Unit;
    FieldSpecs fields;
    FieldSpecs rowFields; ///< what only a row can have, such as its wounds
    std::vector<SlotSpec> equipmentSlots;
    bool isProp = false; ///< placed like a unit, as a mine is, but not counted among a side's units or losses
    std::string classKey; ///< the choice field by which lists divide its entries; empty if they do not

    const SlotSpec* findSlot(std::string_view slot) const;
    FieldSpecs fieldsOfRow() const;
};

/// The game's own words for the parts of the window. Whole phrases, so that they translate.
struct Vocabulary
{
    Text group;
    Text addGroup;
    Text savedGroups;
    Text chartTab;
    Text cost;
    Text gettingStarted; ///< shown in place of the results while a side is empty
    Text sequel; ///< a new plan from what a battle leaves; empty if the game has no such thing
    std::vector<Text> briefings; ///< the titles of the game's own pages of results
};

enum class Builder : std::uint8_t {
    Roster, ///< rows are added from the catalogue, and equipped
    CountList, ///< every type is listed, with a count for each group
};

/// How rows without a position stand, in a game with a map.
struct Formation
{
    Point centre; ///< half way between the sides
    double spacing = 1; ///< between units abreast
};

/// Everything that can be said in a plan of one game, and how its parts depend on each other.
struct Schema
{
    std::string id;
    Text name;
    std::string rulesRevision;
    Vocabulary words;
    std::vector<KindSpec> kinds;
    FieldSpecs groupFields;
    FieldSpecs settings;
    std::int64_t mostInRow = 1;
    Builder builder = Builder::Roster;
    std::optional<Formation> formation; ///< the game has a map, and the setting `range`

    /// An entry's main figures in one line. Of these functions, it is the only one that a game must give.
    Text (*summaryOf)(const Entry& entry) = nullptr;
    /// Faults between the fields of one entry, such as a minimum above the maximum.
    Problems (*faultsOf)(const Entry& entry) = [](const Entry&) { return Problems(); };
    /// For a game with editions or modes. The plan's settings are sound, but may be absent.
    Scopes (*scopesOf)(const Plan& plan) = [](const Plan&) { return Scopes(); };
    /// What an absent setting becomes, which may depend on those that come before it.
    Value (*defaultOf)(const Plan& plan, const FieldSpec& setting)
        = [](const Plan&, const FieldSpec& setting) { return setting.fallback; };
    /// What a group has in a new plan, where the defaults would make for no battle.
    Fields (*startingFields)(Side side) = [](Side) { return Fields(); };
    /// Entries that the rules use although no row names them.
    std::vector<std::string> (*impliedEntries)(const Plan& plan)
        = [](const Plan&) { return std::vector<std::string>(); };
    /// Keeps in step whatever depends on a setting that the player has just changed.
    void (*followSetting)(Plan& plan, std::string_view key) = [](Plan&, std::string_view) {};
    /// Puts an item where a player would. False if the row cannot carry it.
    bool (*equip)(const Plan& plan, Row& row, const Entry& item)
        = [](const Plan&, Row&, const Entry&) { return false; };
    /// The items that could do a row some good. Advice spends its battles on these alone.
    std::vector<const Entry*> (*worthTrying)(const Plan& plan, RowRef ref, const std::vector<const Entry*>& items)
        = [](const Plan&, RowRef, const std::vector<const Entry*>& items) { return items; };

    const KindSpec* findKind(std::string_view kind) const;
    /// Throws BadInput for a kind that the game lacks.
    const KindSpec& kindOf(const Entry& entry) const;
};

/// The settings that every game has.
FieldSpecs commonSettings();
Text sideName(Side side);

/// Reads fields by name, falling back on inherited ones and then on the defaults.
class FieldReader
{
public:
    FieldReader(const FieldSpecs& specs, const Fields& own, const Fields* inherited = nullptr);

    const Value& value(std::string_view key) const;
    bool has(std::string_view key) const { return !value(key).isNull(); }
    double real(std::string_view key) const { return value(key).number(); }
    int integer(std::string_view key) const { return static_cast<int>(real(key)); }
    std::int64_t amount(std::string_view key) const { return static_cast<std::int64_t>(real(key)); }
    bool flag(std::string_view key) const { return value(key).flag(); }
    const std::string& word(std::string_view key) const { return value(key).word(); }
    Text shown(std::string_view key) const { return spec(key).show(value(key)); }
    /// For an enumeration whose members stand in the order of the field's choices.
    template<typename Enum>
    Enum choice(std::string_view key) const
    {
        return static_cast<Enum>(choiceIndex(key));
    }

private:
    const FieldSpec& spec(std::string_view key) const;
    int choiceIndex(std::string_view key) const;

    const FieldSpecs* m_specs;
    const Fields* m_own;
    const Fields* m_inherited;
};

} // namespace muster
