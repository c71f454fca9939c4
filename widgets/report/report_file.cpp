// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/report/report_file.h"

#include "models/formats/output/report_text.h"
#include "models/text/failure.h"
#include "widgets/charts/chart_export.h"
#include "widgets/charts/plotting.h"
#include "widgets/map/map_painter.h"
#include "widgets/report/paper.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QSvgGenerator>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

QString svgOf(QSize size, const std::function<void(QPaintDevice&)>& paint)
{
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setViewBox(QRect({}, size));
    generator.setResolution(96);
    generator.setTitle(u"Muster"_s);
    generator.setDescription({});
    paint(generator);
    const QString svg = QString::fromUtf8(buffer.data());
    return svg.mid(svg.indexOf(u"<svg"));
}

QString chartSvg(const Chart& chart, int width)
{
    const QSize size(width, (width > 500 ? 330 : 230) + stripsHeightOnPaper(chart));
    return svgOf(size, [&](QPaintDevice& device) { paintChartOnPaper(device, chart, size); });
}

QString mapSvg(const MapPicture& map, int width)
{
    const QSize size(width, 380);
    return svgOf(size, [&](QPaintDevice& device) {
        QPainter painter(&device);
        paintMapOnPaper(painter, map, QRectF({}, size));
    });
}

} // namespace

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
    return htmlOf(report, {chartSvg, mapSvg}).toUtf8();
}

} // namespace muster
