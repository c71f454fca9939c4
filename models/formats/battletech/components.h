// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/battletech/definitions.h"

namespace muster::battletech {

/// Makes entries of a weapon, an ammunition box or a piece of gear. `stock` is what a fragment is laid over.
/// Gear that starts switched off gives a second entry for when it is on.
void readComponent(
    const Definition& definition, const Definitions& definitions, const Entry* stock, Findings& findings);

/// The name that the game shows.
std::string shownName(const Definition& definition);

} // namespace muster::battletech
