// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/luck/luck.h"
#include "models/analysis/report.h"

// Luck in words, a table and histograms, for the window, the report and the command line alike.

namespace muster {

Text luckSentence(const Luck& luck);
/// The likeliest wrong figure, or what the result says of the unknowns. Empty if there is neither.
Text lessonOf(const Luck& luck);
/// For a next plan whose result did not list its units.
Text estimatedSurvivors();
/// One row for each of its figures.
Table luckTable(const Luck& luck);
/// With a mark at the real result.
Chart luckChart(const Luck::Figure& figure);
std::vector<Block> blocksOf(const Luck& luck);

} // namespace muster
