// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/cli/commands.h"

namespace muster {

/// Whether -o names a file, and not standard output.
bool writesFile(const Arguments& arguments);
/// Throws BadInput if -o names something that the command reads.
void refuseToOverwriteInput(const Arguments& arguments);
/// To the file that -o names, or else to standard output.
void deliver(const Arguments& arguments, Console& console, const QByteArray& content);

} // namespace muster
