// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/odds.h"
#include "models/analysis/sheets/sheets.h"
#include "models/formats/plan_file.h"
#include "models/presentation/damage_table.h"

namespace muster::testing {

/// JSON with single quotation marks, which read better inside C++.
QByteArray jsonFrom(std::string text);
Plan planFrom(const std::string& text);
const Game& gameOf(const Plan& plan);
/// The message of the BadInput that `action` throws; empty if it throws none.
QString refusalOf(const std::function<void()>& action);
QString warningsOf(const Plan& plan);

Advisor advisorFor(const Plan& plan, double effort = 1);
Odds oddsOf(const Plan& plan, std::int64_t runs, int threads = 0);
/// The plan that goes on from the first trial of seed 1, after `rounds` or its end.
Plan planAfterTrial(const Plan& plan, int rounds = 0);
double figureOf(const Odds& odds, std::string_view key);
double endingOf(const Odds& odds, std::string_view id);
double measureOf(const DamageTable& table, int row, std::string_view key);

/// A sheet as plain text, with little effort spent on its advice.
QString sheetText(const Plan& plan, SheetKind sheet, std::int64_t runs);

/// Whether two means differ by no more than 4.5 standard errors, and the two spreads by little.
bool agree(const Sample& one, const Sample& other);

} // namespace muster::testing
