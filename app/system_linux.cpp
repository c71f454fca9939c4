// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/system.h"

#include "app/window/desktop_scheme_linux.h"

#include <QCoreApplication>

#include <span>

namespace muster {

QStringList wordsOf(int argc, char** argv)
{
    QStringList words;
    for (const char* word : std::span(argv, argc).subspan(1))
        words << QString::fromLocal8Bit(word);
    return words;
}

bool hasDisplay()
{
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
        || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

void prepareFonts() {}

void drawUnseen()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
}

int withPlainStreams(const std::function<int()>& command)
{
    return command();
}

void dropOwnConsole() {}

void followDesktopScheme()
{
    new DesktopScheme(QCoreApplication::instance());
}

} // namespace muster
