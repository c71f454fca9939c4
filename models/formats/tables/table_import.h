// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/importers.h"

namespace muster {

/// Reads those of the files that are tables into the findings, as catalogue entries or forces, and returns the others.
std::vector<ImportFile> importTables(
    const ImportRequest& request, std::span<const ImportFile> files, Findings& findings);

/// Every entry as a line of CSV that imports again.
QByteArray catalogueCsv(const std::vector<const Entry*>& entries, const Schema& schema);
/// The same for every row of a plan, with its group.
QByteArray rosterCsv(const Plan& plan, const Schema& schema);

} // namespace muster
