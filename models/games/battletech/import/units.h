// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/import/definitions.h"

namespace muster::battletech {

/// Makes entries of mechs, vehicles and turrets from their own, chassis and movement files. The components are among
/// the entries of `findings` already. Whatever a unit names and the files lack is looked for in the catalogue.
void readUnits(const ImportRequest& request, const Definitions& definitions, Findings& findings);

} // namespace muster::battletech
