// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/import/import.h"

namespace muster {

struct Merged
{
    RowRef last; ///< the last group that was placed
    std::vector<Text> notes;
    std::size_t listed = 0; ///< the scans that became opponents
    bool setsStock = false;
    bool hasFight = false; ///< the plan now has a real result
};

/// Takes over the imports' settings and stock, and gives each of their groups a place of its own: that of the plan's
/// group of the same side and name, or else of the first on its side that is still free, or else a new one. The
/// player's own forces go to their side, to `preferred` if that is on it, and a scouted force to the other side.
/// In a game with raids the player's own forces are their stock too, and scans of several places become opponents.
Merged mergeImports(Plan& plan, const Game& game, std::span<const Import> imports, RowRef preferred = {});

/// Adds scans to the opponents, where a newer one of a place replaces the older. Returns the name of each.
std::vector<std::string> listScans(
    Plan& plan, const Game& game, std::vector<Opponent>& opponents, std::span<const Import> scans);
/// The notes of some imports, with those that differ only in whom they are about said once.
std::vector<Text> notesOf(std::span<const Import> imports);

} // namespace muster
