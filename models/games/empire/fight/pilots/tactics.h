// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/pilots/situation.h"

namespace muster::empire {

Text wordsOf(Tactic tactic);
/// The command that a rule gives; Verb::None if it does not apply.
Order follow(Tactic tactic, const Situation& situation);

} // namespace muster::empire
