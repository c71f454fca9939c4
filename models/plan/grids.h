// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/coerce.h"
#include "models/plan/lookup.h"

// Fields of the type Grid: figures that a group has for each type of unit, whether or not it fields any. A row may
// differ from its type through a field of its own, whose key is the grid's and the column's: "bonus.attack".

namespace muster {

bool hasColumn(const Entry& type, const FieldSpec& column);
std::string rowKeyOf(const FieldSpec& grid, const FieldSpec& column);

/// Null for a blank cell.
const Value& gridCell(const Group& group, const FieldSpec& grid, const std::string& type, const FieldSpec& column);
/// A null value, or the column's default, leaves it blank.
void setGridCell(
    Group& group, const FieldSpec& grid, const std::string& type, const FieldSpec& column, const Value& value);
/// Every column as it holds for a row: its own figure, else its type's, else the default.
Fields gridFigures(const Group& group, const FieldSpec& grid, const Row& row);
bool differsFromGrid(const Row& row, const FieldSpec& grid);
/// Whether a row gives figures that its group keeps for the type, even at a count of 0.
bool fillsAGrid(const Row& row, const Schema& schema);

/// Takes an object, or the text that gridText() writes.
Coerced coerceGrid(const FieldSpec& grid, const Value& value);
/// For one cell of a spreadsheet, a type to a line: "Bomber: attack=0.4 hull=0.25".
std::string gridText(const Value& value);

/// Spells each type as its entry does, and moves the figures that rows give into their group's grid. Where rows of one
/// type differ, the first speaks for the type and the others keep what they had, so that no answer changes.
void settleGrids(Group& group, int index, const Schema& schema, Resolver& resolver, Problems& problems);

/// The rows of `from`, with the figures that they had there: in the grid of `to` where that knows nothing of their
/// type, and otherwise as their own.
std::vector<Row> rowsWithGrids(const Group& from, Group& to, const Schema& schema);
void renameInGrids(Group& group, const Schema& schema, const std::string& from, const std::string& to);

} // namespace muster
