// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QByteArray>
#include <QString>

namespace muster {

/// "-" reads standard input. Throws BadInput.
QByteArray readFile(const QString& path);

/// Either the whole new file is there afterwards, or the old one is untouched. Throws Failure.
void writeFile(const QString& path, const QByteArray& content);

/// Text as people save it: UTF-8 or UTF-16, with or without a mark, or Windows-1252. Line ends become "\n", and a
/// code fence round it is taken off.
QString decodeText(const QByteArray& bytes);

} // namespace muster
