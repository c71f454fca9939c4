// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/game.h"

namespace muster::combine {

const Importer& importer();

} // namespace muster::combine
