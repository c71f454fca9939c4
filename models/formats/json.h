// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/value.h"

#include <QByteArray>

namespace muster {

/// Reads JSON in UTF-8, and forgives comments and trailing commas. Keys come sorted. Throws BadInput with the place.
Value readJson(QByteArray json, const std::string& source);

/// Keeps the order of keys, and puts whatever is short on one line.
QByteArray writeJson(const Value& value);
/// All on one line, with no line end.
QByteArray writeJsonLine(const Value& value);

} // namespace muster
