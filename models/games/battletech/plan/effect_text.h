// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/rules/statistics.h"
#include "models/text/text.h"

namespace muster::battletech {

/// What some effects do, in a player's words.
Text effectsText(std::span<const Effect> effects);

Text withSign(double number);
Text times(double factor);

} // namespace muster::battletech
