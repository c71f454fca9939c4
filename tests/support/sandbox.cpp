// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/sandbox.h"

#include "models/formats/wording.h"

#include <QApplication>
#include <QThreadPool>

using namespace Qt::StringLiterals;

namespace muster::testing {

Sandbox::Sandbox(int& argc, char** argv)
{
    for (const char* folder : {"HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"})
        qputenv(folder, m_home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "qt.qpa.*=false");
    qputenv("LC_ALL", "C.UTF-8");
    if (qEnvironmentVariableIsEmpty("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1 max_success=40");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    m_application = std::make_unique<QApplication>(argc, argv);
    QApplication::setApplicationName(u"muster"_s);
    useLanguage(QLocale::English);
}

Sandbox::~Sandbox()
{
    QThreadPool::globalInstance()->waitForDone();
}

} // namespace muster::testing
