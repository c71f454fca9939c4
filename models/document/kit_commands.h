// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/library/library.h"
#include "models/text/text.h"

#include <span>

// Kits and stock, between an open plan and the library. Each throws Failure, and returns what to tell the player.
namespace muster {

class Document;
struct ImportFile;

Text keepKit(Document& document, RowRef row, const QString& name);
/// To the selected rows, or to every row of the selected group.
Text giveKit(Document& document, const LibraryItem& kit);

Text keepStock(Document& document, const QString& name);
/// In place of the plan's own.
Text useStock(Document& document, const LibraryItem& stock);

/// Sets the counts that the files give, or adds those of a list without any. Returns what could not be read.
std::vector<Text> importStock(Document& document, std::span<const ImportFile> files);

/// Nothing takes the name out of the stock.
void setOwned(Document& document, const std::string& name, std::optional<std::int64_t> count);

/// The items of one shelf that are of the plan's game; none if there is no library.
QList<LibraryItem> shelved(const Document& document, Shelf shelf);

} // namespace muster
