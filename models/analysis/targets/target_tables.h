// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/targets/missions.h"
#include "models/presentation/table.h"

namespace muster {

/// One row for each of these lines. `now` is the local time, written like a scan's.
Table targetsTable(
    const TargetList& targets, const Game& game, std::span<const std::size_t> lines, const std::string& now);
/// With a row of totals.
Table missionsTable(const Missions& missions, const Plan& plan);

/// The column by which the table of targets is ranked.
inline const std::string rankingColumn = "rank";

} // namespace muster
