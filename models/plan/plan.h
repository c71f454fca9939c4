// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/value.h"

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>

namespace muster {

enum class Side : std::uint8_t { Attacker, Defender };
inline constexpr std::array bothSides{Side::Attacker, Side::Defender};

constexpr Side opposite(Side side)
{
    return side == Side::Attacker ? Side::Defender : Side::Attacker;
}
constexpr int indexOf(Side side)
{
    return static_cast<int>(side);
}
constexpr const char* keyOf(Side side)
{
    return side == Side::Attacker ? "attacker" : "defender";
}

enum class Outcome : std::uint8_t { Attacker, Defender, Draw };
inline constexpr std::array allOutcomes{Outcome::Attacker, Outcome::Defender, Outcome::Draw};

constexpr Outcome winFor(Side side)
{
    return side == Side::Attacker ? Outcome::Attacker : Outcome::Defender;
}
constexpr int indexOf(Outcome outcome)
{
    return static_cast<int>(outcome);
}
constexpr const char* keyOf(Outcome outcome)
{
    return std::array{"attacker", "defender", "draw"}[indexOf(outcome)];
}
constexpr std::optional<Outcome> outcomeWithKey(std::string_view key)
{
    for (const Outcome outcome : allOutcomes) {
        if (key == keyOf(outcome))
            return outcome;
    }
    return std::nullopt;
}

/// Slot → the names of the entries in it.
using Equipment = std::map<std::string, std::vector<std::string>>;

/// The editions or modes whose entries a plan may use, the most fitting first. Empty where a game has none.
using Scopes = std::vector<std::string>;

enum class Origin : std::uint8_t { BuiltIn, Imported, Edited };

/// A type of unit or equipment.
struct Entry
{
    std::string kind;
    std::string name;
    std::string id;
    std::string scope;
    Origin origin = Origin::Edited;
    Fields fields;
    std::vector<std::string> estimated; ///< the fields that are guesses
    Equipment equipment; ///< what a row of this type carries in the slots that it does not fill itself

    bool isEstimated(std::string_view key) const;
    bool operator==(const Entry&) const = default;
};

/// Any number of like units.
struct Row
{
    std::string id;
    std::string type;
    std::string name;
    std::int64_t count = 1;
    bool benched = false;
    Equipment equipment;
    Fields fields;
    bool isDead = false; ///< as complete() finds from its vital field
    std::optional<Span> countSpan; ///< it holds only while `count` is its middle, so setting a count ends it

    const std::string& label() const { return name.empty() ? type : name; }
    std::int64_t fielded() const { return benched || isDead ? 0 : count; }
    bool hasUnknownCount() const { return countSpan && countSpan->middle == static_cast<double>(count); }
    /// The count as a number or a span.
    Value countValue() const { return hasUnknownCount() ? Value(*countSpan) : Value(count); }
    void setCount(const Value& value);
    /// Over all trials.
    double meanCount() const;
    bool operator==(const Row&) const = default;
};

struct Group
{
    std::string id;
    std::string name;
    Side side = Side::Attacker;
    Fields fields;
    std::vector<Row> units;

    std::int64_t fielded() const;
    bool operator==(const Group&) const = default;
};

/// A row by its position; a group as a whole where `row` is negative.
struct RowRef
{
    int group = -1;
    int row = -1;

    bool isGroup() const { return group >= 0 && row < 0; }
    bool isRow() const { return row >= 0; }
    auto operator<=>(const RowRef&) const = default;
};

/// An entry's name → how many there are.
using StockList = std::map<std::string, std::int64_t>;

/// What the player has set up in the explorer. It has no bearing on the battle.
struct ExplorerState
{
    std::string shooter; ///< a row's id or a type's name; empty for the first row of the player's side
    std::string target;
    Fields inputs; ///< see ExplorerSpec::allFields()
    std::vector<std::string> drawn; ///< a weapon's place here is its colour, so a free place is an empty name
    std::map<std::string, Fields> whatIfs; ///< by weapon, figures to try in place of its own

    bool operator==(const ExplorerState&) const = default;
};

/// Another enemy side for the same force.
struct Opponent
{
    std::string name;
    std::vector<Group> groups;
    Fields settings; ///< they lie over the plan's

    bool operator==(const Opponent&) const = default;
};

/// Copies of a plan share the list, since it may be long and seldom changes.
class Opponents
{
public:
    Opponents() = default;
    Opponents(std::vector<Opponent> list)
        : m_list(std::make_shared<const std::vector<Opponent>>(std::move(list)))
    {
    }

    const std::vector<Opponent>& all() const;
    bool operator==(const Opponents& other) const { return m_list == other.m_list || all() == other.all(); }

private:
    std::shared_ptr<const std::vector<Opponent>> m_list;
};

/// Like units of one row, as a fight has left them.
struct Remnant
{
    std::int64_t count = 0;
    Fields fields; ///< the row's fields that have changed, by their paths; a null one is back at its default
    bool isRepaired = false; ///< they were lost, and came back after the fight

    bool operator==(const Remnant&) const = default;
};

/// How one fight went, in the real game or in a trial.
struct Aftermath
{
    int rounds = 0; ///< after which it was looked at, if it is not over
    std::map<std::string, std::vector<Remnant>> rows; ///< by id; a row that is not here is as it was
    // What only a report or a trial tells.
    std::optional<Outcome> outcome;
    std::optional<int> length; ///< in rounds
    std::optional<std::array<double, 2>> worthLost; ///< by side, from a report that does not list the survivors
    std::map<std::string, double> figures; ///< by FigureSpec::key

    bool isOver() const { return rounds == 0; }
    bool operator==(const Aftermath&) const = default;
};

/// A battle as the player set it up. It holds every entry that it uses, so a game needs nothing else.
struct Plan
{
    std::string game;
    std::string name;
    Fields settings;
    std::vector<Entry> catalogue;
    std::vector<Group> groups;
    StockList stock; ///< what the player owns, those in use included
    ExplorerState explorer;
    std::string notes; ///< the player's own, for the report
    Opponents opponents;
    std::string faced; ///< the name of the opponent that the enemy side stands for, if any
    std::optional<Aftermath> result; ///< what really happened. It has no bearing on the battle
    Fields unknown; ///< top-level keys that this version does not know, kept for saving

    const Entry* findEntry(std::string_view entryName) const;
    /// Throws BadInput if the plan lacks it.
    const Entry& entry(std::string_view entryName) const;
    const Row& row(RowRef ref) const { return groups[ref.group].units[ref.row]; }
    Row& row(RowRef ref) { return groups[ref.group].units[ref.row]; }
    Side sideOf(RowRef ref) const { return groups[ref.group].side; }
    /// Every row, in plan order.
    std::vector<RowRef> rows() const;
    /// The group or row with this id; neither if there is none.
    RowRef locate(std::string_view id) const;
    std::string idOf(RowRef ref) const;
    std::int64_t fielded(Side side) const;
    Side viewpoint() const;
    /// What a row carries: its own slots over those of its type.
    Equipment equipmentOf(const Row& row) const;

    bool operator==(const Plan&) const = default;
};

} // namespace muster
