// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

#include <functional>

// What starting the program takes on Linux, and on Windows.

namespace muster {

/// The arguments, before there is an application to ask.
QStringList wordsOf(int argc, char** argv);
bool hasDisplay();
/// After the style is set, which would undo it.
void prepareFonts();
/// Lets a command that draws a report do so with no display.
void drawUnseen();

/// Runs a command while the standard streams carry bytes unchanged, and a console shows them as UTF-8.
int withPlainStreams(const std::function<int()>& command);
/// Closes a console that was opened for this program alone, as by a double click.
void dropOwnConsole();
/// Tells the theme, from now on, whether the desktop is light or dark.
void followDesktopScheme();

} // namespace muster
