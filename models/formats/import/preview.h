// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/import/import.h"

namespace muster {

/// What an import would do to the player's catalogue and plan.
struct ImportPreview
{
    const Game* game = nullptr;
    Findings findings; ///< without the entries that the catalogue already has as they are
    Text summary;
    Table added;
    Table changed;
    Table skipped;
    std::vector<Text> remarks;
    std::size_t unchanged = 0;

    /// A game's own reports, with nothing left out, go straight into the plan.
    bool needsConsent() const
    {
        return !findings.entries.empty() || unchanged > 0 || findings.hasGaps() || !findings.tables.empty()
            || findings.reports.empty() || findings.reports.front().placing != Import::Placing::ReplaceGroup;
    }
};

ImportPreview previewOf(const ImportRequest& request, Findings findings);

/// Each field or slot in which two entries of one kind differ: "Heat 24 → 25".
std::vector<Text> differences(const Entry& before, const Entry& after, const Schema& schema);

} // namespace muster
