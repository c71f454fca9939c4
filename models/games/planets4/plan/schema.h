// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/planets4/plan/keys.h"
#include "models/plan/schema.h"

namespace muster::planets4 {

const Schema& schema();

Text modeName(Mode mode);
/// As a plan spells it.
std::string modeId(Mode mode);
Text className(int targetClass);
/// In the plural. The Centaurs have their own name for one kind.
Text kindName(int kind, Special special = Special::None);

} // namespace muster::planets4
