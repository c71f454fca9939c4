// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/cli/commands.h"
#include "models/analysis/advice/advisor.h"
#include "models/analysis/odds.h"
#include "models/formats/plan_file.h"

// What the commands share in reading plans and printing answers.

namespace muster {

void warnAbout(const OpenedPlan& opened, const Problems& problems, Console& console);
/// Throws BadInput if the plan has an obstacle.
void checkForFight(const OpenedPlan& opened, Console& console);
/// Opens it, and checks that.
OpenedPlan planToFight(const QString& location, Console& console);
void warnIfCutShort(const Odds& odds, Console& console);
/// From --runs, --precision, --seed and --threads.
OddsRequest requestOf(const Arguments& arguments);
std::int64_t trialOf(const Arguments& arguments);
/// For the plan's own side, unless --side names one.
Advisor advisorOf(const Arguments& arguments, const OpenedPlan& opened);

/// For an answer whose CSV has a line for each item of one list in its JSON.
std::function<Value::List(const Value&)> listUnder(const char* key);
/// Prints in whichever form was asked for, making only that one.
void answer(const Arguments& arguments, Console& console, const std::function<Value()>& json,
    const std::function<Value::List(const Value&)>& records, const std::function<QString()>& text);

/// Whether -o names a file, and not standard output.
bool writesFile(const Arguments& arguments);
/// Throws BadInput if -o names something that the command reads.
void refuseToOverwriteInput(const Arguments& arguments);
/// To the file that -o names, or else to standard output.
void deliver(const Arguments& arguments, Console& console, const QByteArray& content);

} // namespace muster
