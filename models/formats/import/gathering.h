// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/import/import.h"

namespace muster {

/// Reads the files that are named and, in the order of their paths, those below any folder that match `patterns`.
/// One that cannot be read goes to `omissions`. Throws BadInput past a limit.
std::vector<ImportFile> gatherFiles(
    const QStringList& paths, const QStringList& patterns, const ImportWatch& watch, std::vector<Omission>& omissions);

} // namespace muster
