// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/rules/rules.h"
#include "models/plan/problem.h"
#include "models/plan/schema.h"

// The figures of the rules as settings.

namespace muster::battletech {

/// One for each figure. A figure on which the presets disagree is absent until the player sets it.
FieldSpecs constantFields();

/// The rules of a plan's settings. A list of the wrong length is passed over, and noted in `problems`.
Rules readRules(const Fields& settings, Problems* problems = nullptr);

Text sensorName(Sensor sensor);
Text screenName(Screen screen);

} // namespace muster::battletech
