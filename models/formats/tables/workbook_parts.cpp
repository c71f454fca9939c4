// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/tables/workbook_parts.h"

#include "models/formats/limits.h"
#include "models/text/failure.h"

#include <QBuffer>
#include <QDir>
#include <zip.h>

using namespace Qt::StringLiterals;

namespace muster {

WorkbookParts::WorkbookParts(QByteArray bytes)
    : m_bytes(std::move(bytes))
    , m_archive(nullptr, zip_discard)
{
    zip_source_t* source = zip_source_buffer_create(m_bytes.constData(), m_bytes.size(), 0, nullptr);
    m_archive.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!m_archive) {
        zip_source_free(source);
        refuseDamagedWorkbook();
    }
}

void WorkbookParts::read(const QString& name, const std::function<void(QXmlStreamReader&)>& onElement)
{
    zip_stat_t part;
    const auto finds = [&](const QString& path) {
        return zip_stat(m_archive.get(), path.toUtf8().constData(), ZIP_FL_NOCASE, &part) == 0;
    };
    // Some programs on Windows pack the parts under paths with backslashes.
    if (name.isEmpty() || !(finds(name) || finds(QString(name).replace(u'/', u'\\'))))
        return;
    spend(part.size);
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
        zip_fopen_index(m_archive.get(), part.index, 0), zip_fclose);
    // Asking for a byte more reaches the end, where the checksum is tested.
    QByteArray content(static_cast<qsizetype>(part.size) + 1, Qt::Uninitialized);
    if (!file || zip_fread(file.get(), content.data(), part.size) != content.size() - 1
        || zip_fread(file.get(), &content.back(), 1) != 0)
        refuseDamagedWorkbook();
    content.chop(1);

    QBuffer unpacked(&content);
    unpacked.open(QIODevice::ReadOnly);
    QXmlStreamReader xml(&unpacked);
    while (!xml.atEnd() && !xml.isDTD()) {
        if (xml.readNext() == QXmlStreamReader::StartElement)
            onElement(xml);
    }
    if (xml.hasError() || xml.isDTD())
        refuseDamagedWorkbook();
}

QMap<QString, QString> WorkbookParts::namedBy(const QString& owner)
{
    const QString folder = owner.left(owner.lastIndexOf(u'/') + 1);
    QMap<QString, QString> parts;
    read(folder + u"_rels/"_s + owner.mid(folder.size()) + u".rels"_s, [&](QXmlStreamReader& xml) {
        const QString target = attributeOf(xml, u"Target");
        for (const QString& key : {attributeOf(xml, u"Id"), attributeOf(xml, u"Type").section(u'/', -1)})
            parts[key] = QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : folder + target);
    });
    parts.remove({});
    return parts;
}

void WorkbookParts::spend(std::uint64_t bytes)
{
    if (bytes > limits::unpackedWorkbook - m_unpacked)
        refuseLargeWorkbook();
    m_unpacked += bytes;
}

QString attributeOf(const QXmlStreamReader& xml, QStringView name)
{
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        if (attribute.name() == name)
            return attribute.value().toString();
    }
    return {};
}

void refuseDamagedWorkbook()
{
    throw BadInput(TR("import",
        "This workbook is damaged, has a password, or is not in the .xlsx format. Save it again as .xlsx or CSV."));
}

void refuseLargeWorkbook()
{
    throw BadInput(TR("import",
        "Unpacked, this workbook is larger than the limit of %1 MB or %2 cells. Import its sheets one by one, as CSV.")
            .with(limits::unpackedWorkbook / limits::megabyte, limits::values));
}

} // namespace muster
