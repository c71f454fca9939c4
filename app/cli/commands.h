// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/cli/arguments.h"

namespace muster {

/// Where a command's answer and its warnings go.
struct Console
{
    /// Throws Failure.
    std::function<void(const QByteArray&)> print;
    std::function<void(const QString&)> warn;
};

struct Command
{
    QString name;
    QString operands;
    QStringList options;
    Text summary;
    void (*run)(const Arguments&, Console&);
    bool draws = false; ///< needs fonts and widgets, though no display
};

std::vector<Command> allCommands();

// Those that have files of their own.
std::vector<Command> adviceCommands();
void runReport(const Arguments& arguments, Console& console);
void runTargets(const Arguments& arguments, Console& console);
void runWeapons(const Arguments& arguments, Console& console);
void runFit(const Arguments& arguments, Console& console);
void runImport(const Arguments& arguments, Console& console);
void runExport(const Arguments& arguments, Console& console);
void runShare(const Arguments& arguments, Console& console);
void runLibrary(const Arguments& arguments, Console& console);
void runLuck(const Arguments& arguments, Console& console);
void runUpdate(const Arguments& arguments, Console& console);

} // namespace muster
