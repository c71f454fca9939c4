// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/game.h"
#include "models/presentation/briefing.h"
#include "models/presentation/chart.h"

// A game's exact figures as plain tables.

namespace muster {

/// Shooter, weapon and target, then one column for each measure.
constexpr int firstMeasureColumn = 3;
Table tabulate(const Plan& plan, const DamageTable& damage);

/// The x values down the side, and a column for each of the given series.
Table tabulate(const Chart& chart, const std::vector<int>& series);

/// Each row of the matrix takes a line for each measure that it has.
Table tabulate(const Matrix& matrix);
Table tabulate(const std::vector<Step>& steps);

Table rosterTable(const Plan& plan, const Schema& schema, int group, const GroupSummary& summary);
/// "Dodge 3" for each of these fields that has a value, and is not among `told`.
Text figuresIn(const FieldSpecs& specs, const Fields& fields, const std::vector<std::string>& told = {});
/// The same as "Dodge: 3", with semicolons between them, for labels that are phrases.
Text settingsIn(const FieldSpecs& specs, const Fields& fields);
void dropColumn(Table& table, std::size_t column);
void dropEmptyColumns(Table& table);

/// The entries in the fight, with their figures.
Table entriesTable(const Plan& plan, const Game& game);

/// The lines of a group's grid that have any figure.
Table gridTable(const Plan& plan, const Group& group, const FieldSpec& grid);

} // namespace muster
