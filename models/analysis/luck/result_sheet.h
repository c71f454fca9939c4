// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/review.h"
#include "models/presentation/log.h"

// The lines in which a player enters a real result.

namespace muster {

/// One unit and its points, or a whole row and its survivors.
struct SheetLine
{
    RowRef ref;
    int unit = 0;
    Text name;
    std::optional<Vital> vital; ///< set for one unit
    double most = 0;
    double before = 0;

    /// As the player types it, which for some games is the damage taken.
    double typed(double left) const { return vital ? vital->turned(left) : left; }
};

/// Whether a row has one line, even if its units have points.
bool takesOnlySurvivors(const Row& row);
/// The player's side first.
std::vector<SheetLine> sheetLines(const Plan& plan, const std::vector<GroupSummary>& summaries);
/// For each piece of a replay, the line that stands for the same units, if one does.
std::vector<std::optional<SheetLine>> linesOfPieces(const Cast& cast, const std::vector<SheetLine>& lines);
/// Nothing where it has not been entered.
std::optional<double> leftIn(const Plan& plan, const SheetLine& line);
/// Nothing takes back what was entered. The plan has a result.
void setLeft(Plan& plan, const SheetLine& line, std::optional<double> left);

} // namespace muster
