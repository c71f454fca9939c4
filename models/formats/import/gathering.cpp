// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/import/gathering.h"

#include "models/formats/files.h"
#include "models/text/cancelling.h"

#include "models/formats/limits.h"
#include <QDirIterator>

namespace muster {
namespace {

struct Located
{
    QString path;
    QString name;
    std::string folder;
};

void listFolder(const QDir& folder, const QStringList& patterns, const ImportWatch& watch, std::vector<Located>& listed)
{
    QStringList paths;
    QDirIterator below(folder.path(), patterns, QDir::Files, QDirIterator::Subdirectories);
    while (below.hasNext()) {
        throwIfCancelled(watch.stop);
        paths << below.next();
        if (listed.size() + paths.size() > limits::importedFiles)
            throw BadInput(TR("import", "%1 holds more than the limit of %2 files. Import its folders one by one.")
                    .with(folder.path().toStdString(), limits::importedFiles));
    }
    paths.sort();
    const std::string root = folder.absolutePath().toStdString();
    for (const QString& path : std::as_const(paths))
        listed.push_back({path, folder.relativeFilePath(path), root});
}

} // namespace

std::vector<ImportFile> gatherFiles(
    const QStringList& paths, const QStringList& patterns, const ImportWatch& watch, std::vector<Omission>& omissions)
{
    std::vector<Located> listed;
    for (const QString& path : paths) {
        const std::size_t before = listed.size();
        if (QFileInfo(path).isDir())
            listFolder(QDir(path), patterns, watch, listed);
        else
            listed.push_back({path, QFileInfo(path).fileName()});
        if (listed.size() == before)
            omissions.push_back({Omission::Kind::Foreign, path.toStdString(),
                TR("import", "This folder has no files named %1.").with(patterns.join(u", ").toStdString())});
    }

    std::vector<ImportFile> files;
    qint64 bytes = 0;
    for (const Located& file : listed) {
        watch.reach(files.size(), listed.size());
        try {
            QByteArray content = readFile(file.path);
            // Reading asks for far more room than a small file needs.
            content.squeeze();
            bytes += content.size();
            files.push_back({file.name.toStdString(), content, false, file.folder});
        } catch (const BadInput& failure) {
            omissions.push_back({Omission::Kind::Unusable, file.name.toStdString(), failure.text()});
        }
        if (bytes > limits::wholeImport)
            throw BadInput(TR("import", "These files hold more than the limit of %1 MB. Import them in parts.")
                    .with(limits::wholeImport / limits::megabyte));
    }
    return files;
}

} // namespace muster
