// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/map/textures.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace muster {
namespace {

/// About ten pixels across.
QPainterPath glyphOf(Layer::Texture texture)
{
    QPainterPath path;
    if (texture == Layer::Texture::Trees) {
        path.addPolygon(
            QPolygonF({{0, -5.5}, {4, 2.5}, {0.6, 2.5}, {0.6, 5}, {-0.6, 5}, {-0.6, 2.5}, {-4, 2.5}, {0, -5.5}}));
    } else if (texture == Layer::Texture::Stones) {
        path.addPolygon(QPolygonF({{-4, 2}, {-2.5, -1.5}, {0.5, -2}, {1.5, 2}, {-4, 2}}));
        path.addRect(3, 0, 2, 2);
    } else if (texture == Layer::Texture::Waves) {
        path.moveTo(-6, 0);
        path.cubicTo(-3.5, -4, -2.5, 4, 0, 0);
        path.cubicTo(2.5, -4, 3.5, 4, 6, 0);
    } else if (texture == Layer::Texture::Tufts) {
        for (const double lean : {-3.0, 0.0, 3.0}) {
            path.moveTo(lean / 3, 2);
            path.lineTo(lean, -3);
        }
    } else {
        path.moveTo(-4, 2);
        path.lineTo(4, -2);
    }
    return path;
}

} // namespace

void paintTexture(QPainter& painter, Layer::Texture texture, QPointF centre, double radius, QColor ink)
{
    if (texture == Layer::Texture::None)
        return;
    ink.setAlpha(130);
    painter.setPen(QPen(ink, 1));
    if (texture == Layer::Texture::Contours) {
        // The brush is a wash, so each ring is darker than the one below.
        for (const double share : {0.72, 0.46, 0.22})
            painter.drawEllipse(
                centre + QPointF(-0.12, -0.1) * radius * (1 - share), radius * share, radius * share * 0.94);
        return;
    }
    const bool isSolid = texture == Layer::Texture::Trees || texture == Layer::Texture::Stones;
    painter.setPen(isSolid ? QPen(Qt::NoPen) : QPen(ink, 1));
    painter.setBrush(isSolid ? QBrush(ink) : QBrush(Qt::NoBrush));
    // A disc that fills the screen many times over gets them further apart.
    const double step = std::max(17.0, radius / 14);
    const QPainterPath glyph = glyphOf(texture);
    const int steps = static_cast<int>(radius / step) + 1;
    for (int row = -steps; row <= steps; ++row) {
        for (int column = -steps; column <= steps; ++column) {
            const QPointF at(step * (column + (row % 2 == 0 ? 0 : 0.5)), step * row * 0.87);
            if (std::hypot(at.x(), at.y()) < radius - 4)
                painter.drawPath(glyph.translated(centre + at));
        }
    }
}

} // namespace muster
