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

/// One place of one slot.
struct SlotPlace
{
    const SlotSpec* slot = nullptr;
    std::size_t place = 0;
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
    Fields startingFields; ///< of a row that the player, or advice, adds

    const SlotSpec* findSlot(std::string_view slot) const;
    FieldSpecs fieldsOfRow() const;
    /// One of those, without a copy of them all. Null if there is none; takingSpan() lets it be an unknown.
    const FieldSpec* findRowField(std::string_view key) const;
    /// Those that a player fills, in the slots of a fixed size.
    std::vector<SlotPlace> places() const;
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
    Text stock = TR("plan", "Stock"); ///< what the player owns
    Text equip = TR("plan", "Equip My Side");
    Text opponents = TR("plan", "Opponents");
    Text nextFight = TR("plan", "Next Fight"); ///< what follows a battle that is over
    Text roundsFought = TR("plan", "Rounds fought");
    Text lab; ///< where a unit is fitted out, in a game that has a Lab
    Text prey; ///< all the types of Schema::preyKinds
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

/// What the explorer of a game asks and offers.
struct ExplorerSpec
{
    /// A figure of a weapon that can be dragged along its curve.
    struct Handle
    {
        std::string key;
        std::string from; ///< the figure from which it is measured, if not from 0
    };

    Text title;
    Text weapon; ///< the word for one line of the table
    /// Those of the shooter are `onlyFor` the attacker, and those of the target for the defender.
    FieldSpecs inputs;
    std::string mainInput; ///< what each weapon's own curve runs along
    FieldSpecs filters; ///< choices, of which the first lets everything through
    std::vector<Handle> handles;
    std::array<Row, 2> standIns; ///< shooter and target, where the plan has none
    Text perRound = TR("explorer", "Damage a round");
    Text forCost;
    double costLot = 1; ///< how much cost that is for
    bool leadsWithCost = false;
    bool hasPairs = false; ///< a unit has two slots, of which a rule picks one

    /// The inputs, the filters, and the choices of what to show.
    FieldSpecs allFields() const;
};

enum class Gauged : std::uint8_t { DamagePerRound, HitChance, ForCost };
enum class Listed : std::uint8_t { Usable, Owned, All };

/// The choices of what an explorer shows.
namespace shown {
inline const Key<Gauged> measure("measure");
inline const Key<Listed> listed("listed");
inline const std::string along = "along"; ///< the input on the x axis
inline const std::string across = "across"; ///< the input on the y axis of a heat map
inline const std::string curves = "none"; ///< as `across`, for no heat map
inline const Key<double> pairFrom("pairFrom");
inline const Key<double> pairTo("pairTo");
} // namespace shown

/// The most that advice may add to the cost of the player's side.
inline const Key<double> budgetKey("budget");
/// A setting of a game whose built-in entries are only examples: they are offered no longer.
inline const Key<bool> ownUnitsKey("ownUnitsOnly");
/// A group's field in a game with allies: whose it is. Empty for the owner of its side's first group.
inline const Key<std::string> ownerKey("owner");

/// What counts as success. Only defenders can deny, and only in a game that counts profit.
enum class Objective : std::uint8_t { Win, Survive, Deny };
inline const Key<Objective> objectiveKey("objective");

/// Says that a game's battles go much the same at any size, so that advice can search on a smaller copy.
struct Scaling
{
    std::vector<std::string> goods; ///< a group's amounts, or families of them, that shrink with its units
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

    std::optional<ExplorerSpec> explorer; ///< set if the game has an Explorer
    std::optional<Scaling> scaling;
    std::string secretOrder; ///< a group's choice that each side makes without seeing the other's, if there is one
    int usualRounds = 0; ///< after which a player enters a real result; 0 for its end
    bool hasPatrols = false; ///< one force may fight its opponents in turn
    bool briefingsNeedOdds = false; ///< they are given ChartRequest::averages
    std::vector<std::string> preyKinds; ///< of the units that the game itself fields, and a player may hunt
    std::vector<std::pair<std::string, Text>> payFigures; ///< what a fight earns: each figure's key, less its side

    FieldSpecs fieldsOfGroup() const { return takingSpans(groupFields); }
    FieldSpec countField(Text label = TR("plan", "The count")) const;
    const KindSpec* findKind(std::string_view kind) const;
    /// Throws BadInput for a kind that the game lacks.
    const KindSpec& kindOf(const Entry& entry) const;
};

/// How many units a row has, as a number or a span.
Text countText(const Row& row);
/// The settings that every game has.
FieldSpecs commonSettings(bool countsProfit = false);
Option<Objective> objectiveOption(Objective objective);
/// The plan's objective, if that is this side's to pursue. Otherwise the side is out to win.
Objective objectiveOf(const Plan& plan, Side side);
/// Makes it the player's side, with this objective.
void setObjective(Plan& plan, Side side, Objective objective);
Text sideName(Side side);
/// Puts in place of each open field one for every key that the plan has under any open field.
FieldSpecs withOpenFields(const FieldSpecs& specs, const Plan& plan, const Schema& schema);

} // namespace muster
