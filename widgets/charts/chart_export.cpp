// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/charts/chart_export.h"

#include "models/formats/wording.h"
#include "widgets/charts/plotting.h"
#include "widgets/common/theme.h"

#include <qcustomplot.h>

namespace muster {
namespace {

void paintExcerpt(QPaintDevice& device, const Chart& chart, const Excerpt& excerpt, const Text& title, double scale)
{
    QCustomPlot plot;
    setUpPlot(plot);
    drawChart(plot, chart, paperPalette(), paperFont(11), excerpt.size.width());
    if (excerpt.zoom) {
        plot.xAxis->setRange(excerpt.zoom->left(), excerpt.zoom->right());
        plot.yAxis->setRange(excerpt.zoom->top(), excerpt.zoom->bottom());
    }
    if (!title.empty()) {
        auto* heading = new QCPTextElement(&plot, say(title), paperFont(14, true));
        heading->setMargins({0, 10, 0, 0});
        plot.plotLayout()->insertRow(0);
        plot.plotLayout()->addElement(0, 0, heading);
    }
    QCPPainter painter(&device);
    painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic);
    painter.scale(scale, scale);
    plot.toPainter(&painter, excerpt.size.width(), excerpt.size.height());
}

} // namespace

void paintChartOnPaper(QPaintDevice& device, const Chart& chart, QSize size)
{
    paintExcerpt(device, chart, {size}, {}, 1);
}

QPicture chartPicture(const Chart& chart, QSize size)
{
    QPicture picture;
    paintChartOnPaper(picture, chart, size);
    return picture;
}

QByteArray chartPng(const Chart& chart, const Excerpt& excerpt)
{
    constexpr int sharpness = 2;
    QImage image(excerpt.size * sharpness, QImage::Format_RGB32);
    image.fill(Qt::white);
    paintExcerpt(image, chart, excerpt, chart.title, sharpness);
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

QByteArray chartPdf(const Chart& chart, const Excerpt& excerpt)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setResolution(96);
    writer.setTitle(say(chart.title));
    writer.setPageLayout(
        {QPageSize(QSizeF(excerpt.size) / 96, QPageSize::Inch, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
    paintExcerpt(writer, chart, excerpt, chart.title, 1);
    return buffer.data();
}

void drawPicture(QPainter& painter, QPointF at, const QPicture& picture)
{
    // Playing a picture scales it by the ratio of the two resolutions, which the painter's transform already has.
    const double undo = static_cast<double>(picture.logicalDpiX()) / painter.device()->logicalDpiX();
    painter.save();
    painter.translate(at);
    painter.scale(undo, undo);
    painter.drawPicture(0, 0, picture);
    painter.restore();
}

} // namespace muster
