// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/value.h"
#include "models/text/text.h"

#include <QString>

#include <functional>

// Tables as they come from files and the clipboard, before anything is made of them.

namespace muster {

struct SheetRow
{
    int line = 0; ///< as an editor or a spreadsheet counts it
    std::vector<Value> cells; ///< text, or a workbook's numbers and flags; null if blank

    int filled() const;
};

/// Cells that show as one. Columns count from 0.
struct Merge
{
    int firstLine = 0;
    int lastLine = 0;
    std::size_t firstColumn = 0;
    std::size_t lastColumn = 0;
};

struct Sheet
{
    std::string name; ///< of a workbook's sheet
    std::vector<SheetRow> rows; ///< without the blank ones
    char separator = 0; ///< of a text
    std::size_t cellCount = 0;
    std::vector<Text> leftOut; ///< what the file hides

    /// Takes in a row, less the blank cells at its end. Throws BadInput past a limit.
    void add(int line, std::vector<Value> cells);
    /// Repeats the value of each merged cell in the rows and columns that it covers. Throws BadInput past a limit.
    void spread(const std::vector<Merge>& merges);
};

/// Trimmed, null if blank, and without the apostrophe that keeps a spreadsheet from running it.
Value cellFrom(const QString& text);
/// A cell as text, whatever it holds.
std::string textOf(const Value& cell);
/// On one line, however the cell was wrapped.
std::string nameIn(const Value& cell);
/// Throws BadInput if a row is to have more columns than the limit.
void checkWidth(std::size_t columns, int line);

/// Text with commas, semicolons, tabs or bars between its cells. Unless a sep= line names it, the separator is the one
/// that makes the start of the text rate highest. Nothing if that is 0. Throws BadInput.
std::optional<Sheet> readDelimited(const QString& text, const std::function<int(const Sheet&)>& rating);
/// Every table of a web page.
std::vector<Sheet> readHtmlTables(const QString& html);
/// Whether it is a workbook of any kind, readable or not.
bool looksLikeWorkbook(const QByteArray& bytes);
/// The sheets of an .xlsx file as they show: a hidden row or sheet is left out, and a merged cell stands in each row.
/// Throws BadInput.
std::vector<Sheet> readWorkbook(const QByteArray& bytes);

} // namespace muster
