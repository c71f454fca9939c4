// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/import/import.h"
#include "models/formats/tables/sheet.h"

namespace muster {

struct NamedSheet
{
    std::string name; ///< as messages give it
    Sheet sheet;
};

/// The tables in a text; nothing if it is no table. One that is called a table needs no heading that is known.
/// Throws BadInput.
std::optional<std::vector<Sheet>> tablesIn(const QString& text, bool isCalledTable, const ImportRequest& request);

/// Adds the sheets of one file, under its name. Throws BadInput if all are empty.
void addSheets(
    std::vector<NamedSheet>& named, std::vector<Sheet> sheets, const std::string& file, const ImportRequest& request);

} // namespace muster
