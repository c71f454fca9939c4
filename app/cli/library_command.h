// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/cli/commands.h"

namespace muster {

void runLibrary(const Arguments& arguments, Console& console);

} // namespace muster
