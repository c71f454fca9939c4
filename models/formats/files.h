// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QByteArray>
#include <QString>

namespace muster {

/// "-" reads standard input. Throws BadInput.
QByteArray readFile(const QString& path);

/// Either the whole new file is there afterwards, or the old one is untouched. Throws Failure.
void writeFile(const QString& path, const QByteArray& content);

/// Tells whether a file is still what it was.
QByteArray digestOf(const QByteArray& content);

} // namespace muster
