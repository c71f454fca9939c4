// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/field.h"
#include "models/plan/point.h"
#include "models/plan/problem.h"

namespace muster {

struct SlotSpec
{
    std::string id;
    Text label;
    std::vector<std::string> kinds;
    /// A label for each place that the form offers. More items than places is the game's to warn about.
    std::vector<Text> places;
    bool grows = false; ///< the form always offers one more place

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

/// Everything that can be said in a plan of one game.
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
    std::optional<Formation> formation; ///< the game has a map
    std::string rangeKey; ///< the setting for the distance between the sides, if there is one
    std::array<Fields, 2> startingFields; ///< of each side's group in a new plan, where the defaults make no battle

    const KindSpec* findKind(std::string_view kind) const;
    /// Throws BadInput for a kind that the game lacks.
    const KindSpec& kindOf(const Entry& entry) const;
};

/// The settings that every game has.
FieldSpecs commonSettings();
Text sideName(Side side);
/// Puts in place of each open field one for every key that the plan has under any open field.
FieldSpecs withOpenFields(const FieldSpecs& specs, const Plan& plan, const Schema& schema);

} // namespace muster
