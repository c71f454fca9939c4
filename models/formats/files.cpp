// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/files.h"

#include "models/core/failure.h"
#include "models/formats/limits.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStringDecoder>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

QString fromWindows1252(const QByteArray& bytes)
{
    // It differs from Latin-1 only from 0x80 to 0x9F.
    static constexpr std::u16string_view upper = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    QString text = QString::fromLatin1(bytes);
    for (QChar& letter : text) {
        if (letter.unicode() >= 0x80 && letter.unicode() < 0xA0)
            letter = upper[letter.unicode() - 0x80];
    }
    return text;
}

QStringConverter::Encoding likelyEncoding(const QByteArray& bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return *marked;
    if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0))
        return bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    return QStringConverter::Utf8;
}

} // namespace

QByteArray readFile(const QString& path)
{
    const std::string name = path.toStdString();
    if (QFileInfo(path).isDir())
        throw BadInput(TR("files", "%1 is a folder. Name a file in it.").with(name));
    QFile file(path);
    if (!(path == u"-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        throw BadInput(TR("files", "%1 cannot be read: %2. Check the name and its permissions.")
                .with(name, file.errorString().toStdString()));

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
                .with(path.toStdString(), file.errorString().toStdString()));
    }
}

QString decodeText(const QByteArray& bytes)
{
    const QStringConverter::Encoding encoding = likelyEncoding(bytes);
    QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError() && encoding == QStringConverter::Utf8)
        text = fromWindows1252(bytes);
    text.replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n').remove(QChar::ByteOrderMark);
    // A chat's code fence goes, and its lines stay, so that the numbers in messages are right.
    static const QRegularExpression fence(
        uR"(^\h*+`{3,}+(?:[\w+-]*+\h*+$)?|(?<!`)`{3,}+\h*+$)"_s, QRegularExpression::MultilineOption);
    return text.contains(u"```") ? text.remove(fence) : text;
}

} // namespace muster
