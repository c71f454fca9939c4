// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/cli/commands.h"

namespace muster {

void runImport(const Arguments& arguments, Console& console);
void runExport(const Arguments& arguments, Console& console);
void runShare(const Arguments& arguments, Console& console);

} // namespace muster
