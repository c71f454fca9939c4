// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/tables/table_finding.h"

namespace muster {

/// Reads tables into the findings, as catalogue entries or forces.
void importTables(const ImportRequest& request, std::vector<NamedSheet> sheets, Findings& findings);

/// Every entry as a line of CSV that imports again. Both throw BadInput if there would be no line.
QByteArray catalogueCsv(const std::vector<const Entry*>& entries, const Schema& schema);
/// The same for every row of a plan, with its group, and with the entries and settings that its names depend on.
QByteArray rosterCsv(const Plan& plan, const Game& game);

} // namespace muster
