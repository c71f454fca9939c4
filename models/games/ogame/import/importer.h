// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/import/import.h"

namespace muster::ogame {

/// Tells the format by itself.
std::vector<Import> importText(const QString& pasted, Source kind);
Text importableFormats();

const Importer& importer();

} // namespace muster::ogame
