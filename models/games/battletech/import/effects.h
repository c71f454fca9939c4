// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/value.h"
#include "models/text/text.h"

namespace muster::battletech {

struct FoundEffects
{
    Value::List records; ///< as the field `effects` has them
    std::vector<Text> skipped; ///< each with its reason
};

/// The effects of a component's definition, wherever the game or a mod pack puts them.
FoundEffects effectsOf(const Value& definition, bool isSwitchedOn);
/// Whether a mod pack lets the pilot switch it, and whether it starts that way.
bool isSwitchable(const Value& definition);
bool startsSwitchedOn(const Value& definition);

} // namespace muster::battletech
