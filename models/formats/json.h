// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/value.h"

#include <QByteArray>

namespace muster {

/// Throws BadInput past a limit, before anything is built from the text, which would take many times its size.
void checkJsonLimits(const QByteArray& json, const std::string& source);

/// Reads JSON in UTF-8, and forgives trailing commas. Throws BadInput with line and column.
Value readJson(QByteArray json, const std::string& source);

/// Keeps the order of keys, and puts whatever is short on one line.
QByteArray writeJson(const Value& value);
/// All on one line, with no line end.
QByteArray writeJsonLine(const Value& value);

} // namespace muster
