// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/command_line.h"
#include "app/system.h"
#include "app/window/main_window.h"
#include "app/window/memory.h"
#include "app/window/preferences.h"
#include "models/document/collection.h"
#include "models/document/recovery.h"
#include "models/formats/wording.h"
#include "widgets/common/appearance.h"

#include <QApplication>
#include <QThreadPool>

using namespace Qt::StringLiterals;
using namespace muster;

namespace {

int showWindow(const QStringList& locations)
{
    dropOwnConsole();
    mapLargeBlocksApart();
    Preferences preferences(Preferences::defaultPath());
    useLanguage(localeFor(preferences.language()));
    useTheme(preferences.theme());
    followDesktopScheme();
    prepareFonts();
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
    QStringList words = wordsOf(argc, argv);
    const Face face = faceFor(words);
    const bool showsWindow = face == Face::Window && hasDisplay();
    if (face == Face::TerminalThatDraws) {
        drawUnseen();
        qputenv("QT_LOGGING_RULES", "*.warning=false");
    }
    const auto application = showsWindow || face == Face::TerminalThatDraws
        ? std::make_unique<QApplication>(argc, argv)
        : std::make_unique<QCoreApplication>(argc, argv);
    if (face == Face::TerminalThatDraws)
        prepareFonts();
    QCoreApplication::setApplicationName(u"muster"_s);
    QCoreApplication::setApplicationVersion(QStringLiteral(MUSTER_VERSION));
    useLanguage(QLocale::system());

    words = QCoreApplication::arguments().mid(1);
    if (face != Face::Window)
        return withPlainStreams([&] { return runCommandLine(words); });
    if (showsWindow)
        return showWindow(words);
    qCritical().noquote() << say(
        TR("cli", "muster: There is no display to open the window on. See muster --help for what works without one."));
    return 1;
}
