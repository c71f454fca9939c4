// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/files.h"

#include "models/formats/limits.h"
#include "models/text/failure.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSaveFile>

namespace muster {
namespace {

/// Windows ends its reasons with a full stop.
std::string reasonOf(const QFileDevice& file)
{
    const QString reason = file.errorString();
    return reason.chopped(reason.endsWith(u'.') ? 1 : 0).toStdString();
}

} // namespace

QByteArray readFile(const QString& path)
{
    const std::string name = path.toStdString();
    if (QFileInfo(path).isDir())
        throw BadInput(TR("files", "%1 is a folder. Name a file in it.").with(name));
    QFile file(path);
    if (!(path == u"-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        throw BadInput(
            TR("files", "%1 cannot be read: %2. Check the name and its permissions.").with(name, reasonOf(file)));

    using limits::megabyte;
    QByteArray content;
    for (QByteArray piece = file.read(megabyte); !piece.isEmpty(); piece = file.read(megabyte)) {
        content += piece;
        if (std::max<qint64>(file.size(), content.size()) > limits::file)
            throw BadInput(TR("files", "%1 is larger than the limit of %2 MB. Check that it is the right file.")
                    .with(name, limits::file / megabyte));
    }
    return content;
}

void writeFile(const QString& path, const QByteArray& content)
{
    QSaveFile file(path);
    // Qt 6.4's commit() swaps the file in even if its last buffer could not be written, so that is flushed first.
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.flush() || !file.commit()) {
        throw Failure(TR("files",
            "%1 could not be written: %2. Any earlier file is unchanged. Choose another folder, or free some space.")
                .with(path.toStdString(), reasonOf(file)));
    }
}

QByteArray digestOf(const QByteArray& content)
{
    return QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex();
}

} // namespace muster
