// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/game.h"

namespace muster::empire {

/// Reads a bulletin board's ship classes and settings.
const Importer& importer();

} // namespace muster::empire
