// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/plan.h"

namespace muster::ogame {

/// Where a scan showed units but no research, each level that is not entered becomes a span round the attacker's.
void guessResearch(Plan& plan);
bool hasGuessedResearch(const Group& group);
/// The parts that a scan did not reveal and that no span stands for.
Value::List partsLeftOut(const Group& group);

} // namespace muster::ogame
