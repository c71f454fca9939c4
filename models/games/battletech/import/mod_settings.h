// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/import/import.h"

namespace muster::battletech {

/// LowVisibility's settings, in any of the three forms that they have had, if this is its mod.json.
std::optional<Import> modSettingsIn(const Value& file);

} // namespace muster::battletech
