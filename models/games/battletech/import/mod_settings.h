// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/import/import.h"

namespace muster::battletech {

/// The settings of LowVisibility's mod.json, if this is one.
std::optional<Import> modSettingsIn(const Value& file);

} // namespace muster::battletech
