// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/import/import.h"

// What the game's fleet page gives a player of their own planet.

namespace muster::ogame {

/// "coords;1:100:8|109;6|…", one fleet to a line.
std::vector<Import> readFleetStrings(const QString& text);
Import readFleetJson(const Value& json);

} // namespace muster::ogame
