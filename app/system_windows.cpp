// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/system.h"

#include "widgets/common/appearance.h"

#include <QApplication>
#include <QFont>
#include <QSettings>
#include <qt_windows.h>

#include <cstdio>
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <span>

using namespace Qt::StringLiterals;

namespace muster {

QStringList wordsOf(int /*argc*/, char** /*argv*/)
{
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    QStringList words;
    for (const wchar_t* word : std::span(wide, count).subspan(1))
        words << QString::fromWCharArray(word);
    LocalFree(wide);
    return words;
}

bool hasDisplay()
{
    return true;
}

void prepareFonts()
{
    // Wine names its font by this alias, which Qt does not look up.
    if (QFont font = QApplication::font(); font.family() == u"MS Shell Dlg") {
        font.setFamilies({u"Tahoma"_s, u"DejaVu Sans"_s});
        QApplication::setFont(font);
    }
}

/// Windows always has a desktop, and only its own platform knows the fonts.
void drawUnseen() {}

int withPlainStreams(const std::function<int()>& command)
{
    const UINT codePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    for (FILE* stream : {stdin, stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
    const int code = command();
    SetConsoleOutputCP(codePage);
    return code;
}

void dropOwnConsole()
{
    if (DWORD only = 0; GetConsoleProcessList(&only, 1) == 1)
        FreeConsole();
}

void followDesktopScheme()
{
    const auto follow = [] {
        const QSettings chosen(uR"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)"_s,
            QSettings::NativeFormat);
        setDesktopIsDark(!chosen.value(u"AppsUseLightTheme"_s, true).toBool());
    };
    follow();
    // The setting is changed in another window, so it is read whenever Muster comes to the front.
    QObject::connect(qGuiApp, &QGuiApplication::applicationStateChanged, qGuiApp, follow);
}

} // namespace muster
