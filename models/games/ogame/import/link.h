// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/import/import.h"

// The links that fill in TrashSim and the simulators that follow it.

namespace muster::ogame {

/// The JSON in a link, or in its base64 alone, perhaps wrapped by a mail program. Empty if the text is neither.
QByteArray prefillIn(const QString& text);
Import readPrefill(const Value& json);

} // namespace muster::ogame
