// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/catalogue.h"
#include "models/plan/plan_rules.h"

// The changes that a player makes to a plan. Each leaves it ready for complete().

namespace muster {

/// One empty group a side.
Plan emptyPlan(const PlanRules& game, const std::string& attackers, const std::string& defenders);

void changeSetting(Plan& plan, const PlanRules& game, const std::string& key, Value value);
void swapSides(Plan& plan);

/// Adds a group under a name that no other has, and returns where it is.
RowRef addGroup(Plan& plan, Group group);
/// Inserts rows before `before.row`, or at the end of the group, and returns where the first is.
RowRef insertRows(Plan& plan, RowRef before, std::vector<Row> rows);
/// One unit of a type, as the player or advice adds it.
Row newRow(const Schema& schema, const Entry& type, std::int64_t count = 1);
/// Adds one unit of a type: to a plain row of that type if the group has one, else as a new row.
RowRef addUnit(Plan& plan, const Schema& schema, RowRef before, const Entry& type);
/// Removes the groups and rows with these ids.
void removeForces(Plan& plan, const std::vector<std::string>& ids);
void moveRows(Plan& plan, const std::vector<std::string>& ids, RowRef before);

/// Makes a row of each unit of this one.
void splitRow(Plan& plan, const Schema& schema, RowRef ref);

/// Sets a row's own figure, unless it agrees with its type's. False if the row has no such field, or the value does not
/// fit it.
bool setRowField(Plan& plan, const Schema& schema, RowRef ref, const std::string& key, const Value& value);

/// Makes a slot hold these, which is no override if its type comes with them.
void setSlot(const Plan& plan, Row& row, const std::string& slot, std::vector<std::string> items);
/// Sets one place of a slot; an empty name clears it.
void setEquipment(const Plan& plan, Row& row, const std::string& slot, std::size_t place, const std::string& name);

/// Adds an entry, or replaces the one of its name.
void putEntry(Plan& plan, Entry entry);
/// Renames an entry and every reference to it.
void renameEntry(Plan& plan, const Schema& schema, std::string from, const std::string& to);

/// A plan of only these groups and rows, with the entries that they use: what the clipboard and the library hold.
Plan excerpt(const Plan& plan, const PlanRules& game, const std::vector<std::string>& ids);
/// Sets the counts that another plan's stock has, and takes in the entries that they name.
void takeStock(Plan& plan, const Schema& schema, Plan owned);

/// Gives a row the items of another where they fit its slots, in place of its own. False if it has no such slots.
bool takeKit(Plan& plan, const Schema& schema, RowRef ref, const Equipment& kit);

/// Takes in an excerpt's entries, and returns the names of those for which the plan keeps its own, different figures.
std::vector<std::string> adoptEntries(Plan& plan, const Schema& schema, Plan& excerpt);

} // namespace muster
