// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/import/import.h"

namespace muster::ogame {

/// An espionage report as the game's API gives it. Throws BadInput for any other answer.
Import readApiReport(const Value& json);

} // namespace muster::ogame
