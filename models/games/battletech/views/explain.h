// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/views/calculator.h"
#include "models/presentation/chart.h"

// How one point of a chart or a table comes about. The survey stands at the distance in question.

namespace muster::battletech {

Text unitName(const Survey& survey, int unit);
Text gunName(const Survey& survey, int unit, int gun);

Explanation explainContact(const Survey& survey, Duel duel, bool asLevel);
/// The chance that a side has any contact.
Explanation explainSide(const Survey& survey, Side side);
Explanation explainShot(const Survey& survey, Duel duel, int gun, bool withDamage);

} // namespace muster::battletech
