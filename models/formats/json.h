// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/core/value.h"

#include <QByteArray>

namespace muster {

/// Reads JSON in any usual encoding, and forgives trailing commas. Throws BadInput with line and column.
Value readJson(const QByteArray& bytes, const std::string& source);

/// Keeps the order of keys, and puts whatever is short on one line.
QByteArray writeJson(const Value& value);

} // namespace muster
