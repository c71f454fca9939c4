// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/import/import.h"

namespace muster::ogame {

/// How a format writes the classes' bonuses and the other shares.
enum class Shares : std::uint8_t { Fractions, FractionsOrPercents };

/// Takes a universe's settings, under the names of serverData.xml or of a simulator's link, and notes those that bear
/// on an attack and cannot be used.
void readUniverse(const Value& given, Shares shares, Import& found);

Import readServerData(const QString& xml);

} // namespace muster::ogame
