// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/import/armory.h"

namespace muster::battletech {

/// Gives a mech the heat sinking, speed and weight that MechEngineer makes of its parts, and marks those parts fixed.
/// Returns false, and changes nothing, if it has no engine core. `sinkingOf` gives a heat sink's by its id.
bool fitEngine(const Value& settings, const std::function<double(const std::string&)>& sinkingOf,
    std::vector<Fitting>& fittings, Fields& mech);

} // namespace muster::battletech
