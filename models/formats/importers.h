// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/core/game.h"

#include <QString>

namespace muster {

/// Forces as a game's own report or export gives them.
struct Import
{
    Plan plan; ///< only the groups and settings that were found
    bool isOwn = false; ///< the player's own forces, rather than scouted ones
    std::vector<Text> notes; ///< what was passed over, or is uncertain
};

enum class Source : std::uint8_t {
    Any,
    Markup, ///< a copied page's HTML, of which only the exact figures are wanted
};

/// One import for each report in the text; none if it is in no format of this game.
/// Throws BadInput, naming `source`, if it is in one but cannot be used.
std::vector<Import> importText(
    const Game& game, const QString& text, const std::string& source, Source kind = Source::Any);

/// What the game can import, in words; empty if nothing.
Text importableFormats(const Game& game);

/// Puts an import's groups in place of the plan's, side by side, and takes over its settings. The player's own forces
/// go to `preferred` if that is on their side. Returns the last group placed.
RowRef mergeImport(Plan& plan, const Game& game, const Import& found, RowRef preferred = {});

} // namespace muster
