// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/report/report_file.h"

#include "models/formats/output/report_html.h"
#include "models/formats/output/report_text.h"
#include "models/text/failure.h"
#include "widgets/charts/chart_export.h"
#include "widgets/charts/plotting.h"
#include "widgets/map/map_painter.h"
#include "widgets/report/paper.h"
#include "widgets/report/svg.h"

#include <QFileInfo>
#include <QPainter>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

QString chartSvg(const Chart& chart, int width)
{
    const QSize size(width, (width > 500 ? 330 : 230) + stripsHeightOnPaper(chart));
    return svgOf(size, [&](QPaintDevice& device) { paintChartOnPaper(device, chart, size); });
}

QString mapSvg(const MapFigure& map, int width)
{
    const QSize size(width, map.isLarge ? 540 : 380);
    return svgOf(size, [&](QPaintDevice& device) {
        QPainter painter(&device);
        paintMapOnPaper(painter, map.picture, QRectF({}, size));
    });
}

} // namespace

std::vector<Option<ReportFormat>> reportFormats()
{
    return {{ReportFormat::Pdf, "pdf", TR("report", "PDF document")},
        {ReportFormat::Html, "html", TR("report", "Web page"), {"htm"}},
        {ReportFormat::Markdown, "md", TR("report", "Markdown, for Discord"), {"markdown"}},
        {ReportFormat::BbCode, "bbcode", TR("report", "BBCode, for a forum")},
        {ReportFormat::PlainText, "txt", TR("report", "Plain text"), {"text"}}};
}

ReportFormat reportFormatOf(const QString& path)
{
    const std::string suffix = QFileInfo(path).suffix().toLower().toStdString();
    for (const Option<ReportFormat>& format : reportFormats()) {
        if (format.id == suffix || std::ranges::count(format.aliases, suffix) > 0)
            return format.value;
    }
    throw BadInput(TR("report", "%1: the name must say what to write. End it in .pdf, .html, .md, .bbcode or .txt.")
            .with(path.toStdString()));
}

QByteArray renderReport(const Report& report, ReportFormat format, const QPageSize& size)
{
    if (format == ReportFormat::Pdf)
        return Paper(report, size).pdf();
    if (format == ReportFormat::Html)
        return htmlOf(report, {chartSvg, mapSvg}).toUtf8();
    return (format == ReportFormat::Markdown ? markdownOf
            : format == ReportFormat::BbCode ? bbCodeOf
                                             : plainTextOf)(report)
        .toUtf8();
}

} // namespace muster
