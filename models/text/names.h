// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/text/text.h"

#include <string_view>

namespace muster {

std::string replaced(std::string_view text, std::string_view from, std::string_view to);
std::string trimmed(std::string_view text);

/// The form in which names are compared: without spaces or underscores, and by Unicode's simple case folding, which is
/// also what Qt goes by.
std::string folded(std::string_view name);

/// The candidate that takes the fewest keystrokes to reach; empty if there is none.
std::string nearest(std::string_view name, const std::vector<std::string>& candidates);

/// "Did you mean …?" if a candidate is near; else the candidates if they are few; else nothing.
Text suggestion(std::string_view name, const std::vector<std::string>& candidates);

/// The same with up to three candidates, the nearest first.
Text nearestFew(std::string_view name, std::vector<std::string> candidates);

} // namespace muster
