// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/import/import.h"

namespace muster::combine {

/// Types become catalogue entries, and individuals become rows of the player's party.
Findings importReplies(const ImportRequest& request, std::span<const TextFile> files);
Text importableFormats();

const Importer& importer();

} // namespace muster::combine
