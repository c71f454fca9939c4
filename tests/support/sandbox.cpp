// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/sandbox.h"

#include "models/formats/wording.h"
#include "models/text/assert.h"
#include "tests/support/suite.h"

#include <QThreadPool>

using namespace Qt::StringLiterals;

namespace muster::testing {

Sandbox::Sandbox(int& argc, char** argv, Maker maker)
{
    for (const char* folder : {"HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"})
        qputenv(folder, m_home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "qt.qpa.*=false");
    qputenv("LC_ALL", "C.UTF-8");
    if (qEnvironmentVariableIsEmpty("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1 max_success=40");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    m_application = maker(argc, argv);
    QCoreApplication::setApplicationName(u"muster"_s);
    useLanguage(QLocale::English);
}

Sandbox::~Sandbox()
{
    QThreadPool::globalInstance()->waitForDone();
}

int runSuite(int argc, char** argv, Sandbox::Maker maker)
{
    assertionsAreOn = true;
    qputenv("MUSTER_ASSERT", "1");
    const Sandbox sandbox(argc, argv, maker);
    const auto suite = suites().find(QCoreApplication::arguments().value(1));
    if (suite == suites().end()) {
        qCritical() << "Name one of these suites:" << suites().keys();
        return 2;
    }
    return QTest::qExec((*suite)().get(), QCoreApplication::arguments().mid(1));
}

} // namespace muster::testing
