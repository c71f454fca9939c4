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
    Chart coloured = chart;
    QHash<QString, int> none;
    colourCurves(coloured, none);
    drawChart(plot, coloured, paperPalette(), paperFont(11), excerpt.size.width());
    if (excerpt.zoom) {
        plot.xAxis->setRange(excerpt.zoom->left(), excerpt.zoom->right());
        plot.yAxis->setRange(excerpt.zoom->top(), excerpt.zoom->bottom());
    }
    if (!title.empty()) {
        const auto addLine = [&](int row, const Text& text, const QFont& font) {
            const int room = excerpt.size.width() - 40;
            auto* line = new QCPTextElement(&plot, say(text), font);
            line->setTextFlags(Qt::AlignCenter | Qt::TextWordWrap);
            line->setMargins({0, row == 0 ? 10 : 0, 0, 0});
            line->setMinimumSize(
                1, QFontMetrics(font).boundingRect(0, 0, room, 0, Qt::TextWordWrap, say(text)).height());
            line->setMaximumSize(room + 40, line->minimumSize().height());
            plot.plotLayout()->insertRow(row);
            plot.plotLayout()->addElement(row, 0, line);
        };
        addLine(0, title, paperFont(14, true));
        if (!chart.subtitle.empty())
            addLine(1, chart.subtitle, paperFont(11));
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

QImage chartImage(const Chart& chart, const Excerpt& excerpt)
{
    constexpr int sharpness = 2;
    QImage image(excerpt.size * sharpness, QImage::Format_RGB32);
    image.fill(Qt::white);
    paintExcerpt(image, chart, excerpt, chart.title, sharpness);
    return image;
}

QByteArray chartPng(const Chart& chart, const Excerpt& excerpt)
{
    QBuffer buffer;
    chartImage(chart, excerpt).save(&buffer, "PNG");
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
