// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/import/import.h"

namespace muster::empire {

Text importableFormats();
/// A board's ship classes and settings. If one file is damaged, nothing is taken from any.
Findings importBoard(const ImportRequest& request, std::span<const TextFile> files);

const Importer& importer();

} // namespace muster::empire
