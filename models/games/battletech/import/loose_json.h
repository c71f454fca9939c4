// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/value.h"

#include <QString>

namespace muster::battletech {

/// Reads JSON as the game does: with comments, with commas missing or to spare, and with any
/// letter after a backslash. Keys come out in lower case, and of two that are equal the last wins.
/// Throws BadInput with line and column.
Value readLooseJson(const QString& text);

/// As keys and paths are compared.
std::string lowered(std::string text);
/// One word, or those of a list.
std::vector<std::string> wordsIn(const Value& value);
/// A number, even if it is in quotation marks; 0 for anything else.
double numberIn(const Value& value);
bool flagIn(const Value& value);

/// Lays a fragment over a whole: objects merge key by key, null changes nothing, and anything else replaces.
Value merged(const Value& whole, const Value& fragment);

} // namespace muster::battletech
