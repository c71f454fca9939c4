// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/library/library.h"

namespace muster {

// The player's profiles, in the library. Each throws Failure.

class Collection;
class Document;
class Game;

/// The one that new plans of this game start from: that which was last kept or used.
std::optional<LibraryItem> usualProfile(const Collection& collection, const Game& game);
/// Gives a new plan the usual profile, if there is one.
void startFromProfile(Plan& plan, const Collection& collection, const Game& game);
/// Each returns what to tell the player.
Text keepProfile(Document& document, const QString& name);
Text useProfile(Document& document, const LibraryItem& profile);

} // namespace muster
