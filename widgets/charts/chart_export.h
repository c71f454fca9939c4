// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/presentation/chart.h"

#include <QImage>
#include <QPicture>

// Charts for paper and for files. They are drawn on white, from a plot of their own.
namespace muster {

/// A chart that stands alone has its title above it.
struct Excerpt
{
    QSize size;
    std::optional<QRectF> zoom; ///< the part of the axes to show, if not all
};

void paintChartOnPaper(QPaintDevice& device, const Chart& chart, QSize size);
QPicture chartPicture(const Chart& chart, QSize size);
QImage chartImage(const Chart& chart, const Excerpt& excerpt);
QByteArray chartPng(const Chart& chart, const Excerpt& excerpt);
QByteArray chartPdf(const Chart& chart, const Excerpt& excerpt);

/// Draws a picture at its own size in the painter's units, whatever the resolution of the device.
void drawPicture(QPainter& painter, QPointF at, const QPicture& picture);

} // namespace muster
