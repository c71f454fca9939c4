// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

namespace muster {

enum class Face : std::uint8_t { Window, Terminal, TerminalThatDraws };

/// What the words after the program's name ask for.
Face faceFor(const QStringList& words);

/// Returns the exit code: 0 for success, 2 for bad input, 1 for any other failure.
int runCommandLine(const QStringList& words);

} // namespace muster
