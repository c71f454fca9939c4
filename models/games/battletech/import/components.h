// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/import/definitions.h"

namespace muster::battletech {

/// Makes entries of a weapon, an ammunition box or a piece of gear. `stock` is what a fragment is laid over.
/// Gear that starts switched off gives a second entry for when it is on.
void readComponent(
    const Definition& definition, const Definitions& definitions, const Entry* stock, Findings& findings);

/// The category of a weapon or a hardpoint; empty if it is none that Muster knows.
std::string categoryIn(const Value& written);
/// What stands in for such a one.
inline constexpr const char* otherCategory = "support";

/// The name that the game shows.
std::string shownName(const Definition& definition);

} // namespace muster::battletech
