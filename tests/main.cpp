// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QTest>

/// muster_tests SUITE [Qt Test's own arguments]
int main(int argc, char* argv[])
{
    const muster::testing::Sandbox sandbox(argc, argv);
    const auto& suites = muster::testing::suites();
    const auto suite = suites.find(QCoreApplication::arguments().value(1));
    if (suite == suites.end()) {
        qCritical() << "Name one of these suites:" << suites.keys();
        return 2;
    }
    return QTest::qExec((*suite)().get(), QCoreApplication::arguments().mid(1));
}
