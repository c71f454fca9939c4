// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/plan_file.h"

namespace muster {

/// A plan as one word for a chat. It leaves out the built-in entries and default settings, but has a sum of them, so a
/// Muster whose own differ can say so.
QString shareCodeOf(const Plan& plan, const Game& game);
bool holdsShareCode(const QString& text);
/// The first code in the text, even if it was wrapped over several lines. Throws BadInput.
OpenedPlan readShareCode(const QString& text, const std::string& source);

} // namespace muster
