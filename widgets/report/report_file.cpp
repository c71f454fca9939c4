// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/report/report_file.h"

#include "models/core/failure.h"
#include "models/formats/report_text.h"
#include "widgets/charts/plotting.h"
#include "widgets/report/paper.h"

#include <QFileInfo>

namespace muster {

ReportFormat reportFormatOf(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == u"pdf")
        return ReportFormat::Pdf;
    if (suffix == u"html" || suffix == u"htm")
        return ReportFormat::Html;
    if (suffix == u"txt" || suffix == u"text")
        return ReportFormat::PlainText;
    throw BadInput(
        TR("report", "%1: the name must say what to write. End it in .pdf, .html or .txt.").with(path.toStdString()));
}

QByteArray renderReport(const Report& report, ReportFormat format, const QPageSize& size)
{
    if (format == ReportFormat::Pdf)
        return Paper(report, size).pdf();
    if (format == ReportFormat::PlainText)
        return plainTextOf(report).toUtf8();
    return htmlOf(report, [](const Chart& chart, int width) {
        return chartSvg(chart, {width, width > 500 ? 330 : 230});
    }).toUtf8();
}

} // namespace muster
