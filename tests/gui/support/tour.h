// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "tests/gui/support/player.h"

#include <functional>

namespace muster::testing {

/// A row of test data for each game, with the name of its first example in the column "example".
void addRowForEachGame();

/// Shows every part of the plan in front in turn: each tab, each page of advice, and the forms of a group and a row.
/// `look` gets each widget that is then in sight.
void tour(Player& player, const std::function<void(QWidget&)>& look);

} // namespace muster::testing
