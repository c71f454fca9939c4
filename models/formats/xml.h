// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/value.h"

#include <QString>

namespace muster {

/// XML in the shape of its JSON twin: an element is its text, or else an object of `attributes`, its text as `value`,
/// and its children, as a list where a name repeats. Throws BadInput, with the line.
Value readXml(const QString& text);

} // namespace muster
