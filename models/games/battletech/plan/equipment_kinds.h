// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/schema.h"

namespace muster::battletech {

KindSpec weaponKind();
KindSpec ammoKind();
KindSpec gearKind();

/// What an item or a unit does to the game's statistics.
FieldSpec effectsField();

} // namespace muster::battletech
