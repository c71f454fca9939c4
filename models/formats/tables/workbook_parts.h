// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QMap>
#include <QXmlStreamReader>

#include <functional>
#include <memory>

struct zip;

namespace muster {

/// The XML files in the archive of an .xlsx workbook. Every fault is thrown as BadInput.
class WorkbookParts
{
public:
    explicit WorkbookParts(QByteArray bytes);

    /// Calls `onElement` at the start of each element of a part, if the workbook has that part.
    void read(const QString& name, const std::function<void(QXmlStreamReader&)>& onElement);
    /// The parts that one part refers to, by id and by the last word of their type. The package itself has no name.
    QMap<QString, QString> namedBy(const QString& owner);
    /// Counts towards the limit on the unpacked size.
    void spend(std::uint64_t bytes);

private:
    QByteArray m_bytes;
    std::unique_ptr<zip, void (*)(zip*)> m_archive;
    std::uint64_t m_unpacked = 0;
};

QString attributeOf(const QXmlStreamReader& xml, QStringView name);

[[noreturn]] void refuseDamagedWorkbook();
[[noreturn]] void refuseLargeWorkbook();

} // namespace muster
