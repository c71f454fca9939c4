// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/program.h"

#include "models/formats/json.h"

#include <QProcess>

using namespace Qt::StringLiterals;

namespace muster::testing {

Value Run::json() const
{
    return code == 0 ? readJson(out, "output") : Value();
}

Run runMuster(const QString& words, const QByteArray& input)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& name : {u"DISPLAY"_s, u"WAYLAND_DISPLAY"_s, u"QT_QPA_PLATFORM"_s})
        environment.remove(name);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(QStringLiteral(MUSTER_PROGRAM), QProcess::splitCommand(words));
    process.write(input);
    process.closeWriteChannel();
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
        QString::fromUtf8(process.readAllStandardError())};
}

} // namespace muster::testing
