// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/output.h"

#include "models/formats/files.h"
#include "models/text/failure.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace muster {

bool writesFile(const Arguments& arguments)
{
    return arguments.has("output") && arguments.text("output") != u"-";
}

void refuseToOverwriteInput(const Arguments& arguments)
{
    const QString output = writesFile(arguments) ? QFileInfo(arguments.text("output")).canonicalFilePath() : QString();
    if (output.isEmpty())
        return;
    for (const QString& operand : arguments.operands(0, true)) {
        const QString input = QFileInfo(operand == u"-" ? u"/dev/stdin"_s : operand).canonicalFilePath();
        // A folder is searched for anything but plans.
        const bool isBelow = !input.isEmpty() && output.startsWith(input + u'/') && !output.endsWith(u".muster");
        if (output == input || isBelow)
            throw BadInput(TR("cli", "-o would overwrite %1, which this command reads. Give the output another name.")
                    .with(arguments.text("output").toStdString()));
    }
}

void deliver(const Arguments& arguments, Console& console, const QByteArray& content)
{
    if (writesFile(arguments))
        writeFile(arguments.text("output"), content);
    else
        console.print(content);
}

} // namespace muster
