// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/cli/commands.h"

namespace muster {

/// Prints a plan with today's built-in figures in place of those that it was saved with.
void runUpdate(const Arguments& arguments, Console& console);

} // namespace muster
