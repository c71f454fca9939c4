// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/presentation/table.h"

#include <QString>

namespace muster {

/// So that a name stays on its line, and cannot steer a terminal.
QString printable(QString text);

/// A table in columns of plain text, for a terminal or a chat's code block.
QString alignedText(const Table& table);
/// The rows of one part of a long table. The first part, for which `widths` is empty, brings the title and the header.
QString alignedRows(const Table& table, std::vector<qsizetype>& widths);

/// Numbers are written in full, with a decimal point. Text that a spreadsheet would run as a formula is defused.
QByteArray csvOf(const Table& table);
/// One line for each record, and a column for each key that any of them has.
QByteArray csvOf(const Value::List& records);
QByteArray csvHeader(const std::vector<std::string>& keys);
QByteArray csvLines(const Value::List& records, const std::vector<std::string>& keys);
/// Each key that any of the records has, as they first occur.
std::vector<std::string> keysIn(const Value::List& records);

/// Whether a spreadsheet might run it, with or without the apostrophes at its start.
bool couldBeFormula(QStringView text);

/// Whether a column is set flush right.
bool holdsNumbers(const Table& table, std::size_t column);

} // namespace muster
