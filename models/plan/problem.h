// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/plan.h"
#include "models/text/text.h"

namespace muster {

/// Where in a plan something is, so that a message can name it and the window can lead there.
struct Place
{
    enum class Scope : std::uint8_t { Plan, Settings, Entry, Force, Stock };

    Scope scope = Scope::Plan;
    RowRef ref;
    std::string entry;
    std::string field;

    static Place setting(std::string key) { return {.scope = Scope::Settings, .field = std::move(key)}; }
    static Place ofEntry(std::string name, std::string key = {})
    {
        return {Scope::Entry, {}, std::move(name), std::move(key)};
    }
    static Place inStock(std::string name) { return {Scope::Stock, {}, std::move(name)}; }
    static Place force(RowRef ref, std::string key = {}) { return {Scope::Force, ref, {}, std::move(key)}; }

    Place at(std::string key) const;
};

enum class Severity : std::uint8_t {
    Warning,
    Breach, ///< a warning that the game would not allow this, which advice therefore never gives
    Obstacle, ///< the plan opens and saves, but cannot be fought
    Error, ///< the file is refused
};

struct Problem
{
    Severity severity = Severity::Warning;
    Place place;
    Text text; ///< what is wrong, and the remedy
    bool saysWhere = false; ///< the text needs no name before it
};

using Problems = std::vector<Problem>;

/// The obstacle of a side that has no one in the fight.
Problem emptySide(const Plan& plan, Side side);
Problems emptySides(const Plan& plan);

bool anyOf(const Problems& problems, Severity atLeast);
/// With the names that the player sees: "Alpha, Rifleman: …".
Text describe(const Problem& problem, const Plan& plan);
/// In the file: "groups.0.units.1.dodge".
std::string pathOf(const Place& place, const Plan& plan);
/// With the path in the file as well: "groups.0.units.1.dodge (Alpha, Rifleman): …".
Text describeInFile(const Problem& problem, const Plan& plan, const std::string& file);
/// Throws BadInput, listing them, if any problem is that severe.
void refuse(const Problems& problems, Severity atLeast, const Plan& plan, const std::string& file);

/// A rule or figure that the result depends on and that the game has not published.
struct Assumption
{
    std::string id;
    Text brief; ///< a few words, to stand beside the result; empty for a minor one
    Text text;
    Place place; ///< where to change it, if it can be changed

    /// An open point of the rules that a setting decides.
    static Assumption ofSetting(const std::string& key, Text brief, Text text)
    {
        return {key, std::move(brief), std::move(text), Place::setting(key)};
    }
};

} // namespace muster
