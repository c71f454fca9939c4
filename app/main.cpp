// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/command_line.h"
#include "app/window/main_window.h"
#include "app/window/memory.h"
#include "app/window/preferences.h"
#include "models/document/collection.h"
#include "models/document/recovery.h"
#include "models/formats/wording.h"

#include <QApplication>
#include <QThreadPool>

#ifdef Q_OS_LINUX
#include "app/window/desktop_scheme.h"
#endif

using namespace Qt::StringLiterals;
using namespace muster;

namespace {

bool hasDisplay()
{
#ifdef Q_OS_LINUX
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
        || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

int showWindow(const QStringList& locations)
{
    mapLargeBlocksApart();
    Preferences preferences(Preferences::defaultPath());
    useLanguage(localeFor(preferences.language()));
    useTheme(preferences.theme());
#ifdef Q_OS_LINUX
    const DesktopScheme desktop;
#endif
    QGuiApplication::setDesktopFileName(QStringLiteral(MUSTER_ID));
    Collection collection(Library::defaultPath());
    int code = 0;
    {
        MainWindow window(collection, preferences);
        window.recoverFrom(Recovery::defaultFolder());
        window.start(locations);
        window.show();
        code = QApplication::exec();
    }
    // The window's jobs have been asked to stop; some still need its fonts until they do.
    QThreadPool::globalInstance()->waitForDone();
    return code;
}

} // namespace

int main(int argc, char* argv[])
{
    QStringList words;
    for (const char* word : std::span(argv, argc).subspan(1))
        words << QString::fromLocal8Bit(word);
    const Face face = faceFor(words);
    const bool showsWindow = face == Face::Window && hasDisplay();
    if (face == Face::TerminalThatDraws) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("QT_LOGGING_RULES", "*.warning=false");
    }
    const auto application = showsWindow || face == Face::TerminalThatDraws
        ? std::make_unique<QApplication>(argc, argv)
        : std::make_unique<QCoreApplication>(argc, argv);
    QCoreApplication::setApplicationName(u"muster"_s);
    QCoreApplication::setApplicationVersion(QStringLiteral(MUSTER_VERSION));
    useLanguage(QLocale::system());

    words = QCoreApplication::arguments().mid(1);
    if (face != Face::Window)
        return runCommandLine(words);
    if (showsWindow)
        return showWindow(words);
    qCritical().noquote() << say(
        TR("cli", "muster: There is no display to open the window on. See muster --help for what works without one."));
    return 1;
}
