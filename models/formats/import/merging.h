// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/import/import.h"

namespace muster {

struct Merged
{
    RowRef last; ///< the last group that was placed
    std::vector<Text> notes;
};

/// Takes over the imports' settings and stock, and gives each of their groups a place of its own: that of the plan's
/// group of the same side and name, or else of the first on its side that is still free, or else a new one. The
/// player's own forces go to their side, to `preferred` if that is on it, and a scouted force to the other side.
Merged mergeImports(Plan& plan, const Game& game, std::span<const Import> imports, RowRef preferred = {});

} // namespace muster
