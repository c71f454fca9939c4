// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/import/import.h"

namespace muster {

struct StockFindings
{
    Plan owned; ///< only its stock, and the entries that this names
    std::vector<Text> faults; ///< of each line or file that was left out, with its place and the remedy
    bool hasCounts = false; ///< rather than only names, each of which is one more
};

/// Reads lists such as “3 A295”, tables of names with or without counts, and the game's own inventories.
StockFindings importStock(const ImportRequest& request, std::span<const ImportFile> files);

} // namespace muster
