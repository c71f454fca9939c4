// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/import/import.h"

namespace muster::battletech {

Findings importFiles(const ImportRequest& request, std::span<const TextFile> files);
Text importableFormats();

const Importer& importer();

} // namespace muster::battletech
