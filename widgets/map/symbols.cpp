// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/map/symbols.h"

#include "widgets/common/theme.h"
#include "widgets/map/textures.h"

#include <QPainter>
#include <QPainterPath>

namespace muster {
namespace {

constexpr double dartLane = 6;

QPolygonF star(int points, double outer, double inner)
{
    QPolygonF outline;
    for (int corner = 0; corner < 2 * points; ++corner)
        outline << along(corner * 180.0 / points, corner % 2 == 0 ? outer : inner);
    return outline;
}

/// Pointing north.
QPainterPath outlineOf(Shape shape)
{
    QPainterPath path;
    switch (shape) {
    case Shape::Arrow:
        path.addPolygon(QPolygonF({{0, -10}, {7.5, 8}, {0, 4.5}, {-7.5, 8}}));
        break;
    case Shape::Walker:
        path.addPolygon(
            QPolygonF({{0, -9.5}, {3.5, -4}, {8, -4}, {8, 4}, {4, 7}, {-4, 7}, {-8, 4}, {-8, -4}, {-3.5, -4}}));
        break;
    case Shape::Hull:
        path.addPolygon(QPolygonF({{0, -9.5}, {5.5, -4.5}, {5.5, 8}, {-5.5, 8}, {-5.5, -4.5}}));
        break;
    case Shape::Fort:
        path.addRect(-7, -7, 14, 14);
        break;
    case Shape::Globe:
        path.addEllipse(QPointF(), counterRadius, counterRadius);
        break;
    case Shape::Spikes:
        path.addPolygon(star(8, 7.5, 4));
        break;
    }
    path.closeSubpath();
    return path;
}

QColor inkOf(Layer::Ink ink, std::optional<Side> side, const QPalette& palette)
{
    switch (ink) {
    case Layer::Ink::Owner:
        return side ? sideColour(side, palette) : neutralColour(0, palette);
    case Layer::Ink::Green:
        return foliageColour(palette);
    case Layer::Ink::Violet:
        return neutralColour(2, palette);
    case Layer::Ink::Amber:
        return warningColour(palette);
    case Layer::Ink::Blue:
        return isDark(palette) ? QColor(0x4f, 0xb3, 0xd1) : QColor(0x1b, 0x84, 0xa8);
    case Layer::Ink::Neutral:
        break;
    }
    return sideColour(std::nullopt, palette);
}

QColor washOf(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

QPen penOf(const Layer& layer, const QColor& ink, double radius)
{
    // Dashing a ring many screens wide takes seconds.
    constexpr double widestDashed = 4000;
    constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine};
    return {ink, 1.1, radius > widestDashed ? Qt::SolidLine : styles[static_cast<int>(layer.stroke)]};
}

/// Each keeps to its right, so that two streams between the same ships lie side by side.
void paintDart(QPainter& painter, const Imprint& imprint, const QColor& ink, const QColor& filling)
{
    const double heading = 90 - QLineF(imprint.at, imprint.to).angle();
    const QPointF at = imprint.at + along(heading + 90, dartLane);
    painter.setPen(QPen(ink, 1.1));
    painter.drawLine(at, at - along(heading, 12));
    painter.setBrush(filling);
    painter.drawPolygon(
        QPolygonF({along(heading, 5), along(heading + 135, 4.5), along(heading - 135, 4.5)}).translated(at));
}

} // namespace

void paintCounter(
    QPainter& painter, const Counter& counter, QPointF at, std::optional<Side> side, const QPalette& palette)
{
    using enum Counter::Look;
    const QColor paper = palette.color(QPalette::Base);
    const QColor ink = blend(sideColour(side, palette), paper, counter.look == Wreck ? 0.5 : 0);
    painter.save();
    painter.translate(at);
    painter.setPen(QPen(ink, 1.6, counter.look == Veiled ? Qt::DotLine : Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(paper);
    if (counter.look == Handle) {
        painter.drawRect(QRectF(-3, -3, 6, 6));
    } else if (counter.look == Blip) {
        painter.drawPolygon(star(2, counterRadius, counterRadius));
        painter.drawText(QRectF(-9, -9, 18, 18), Qt::AlignCenter, QStringLiteral("?"));
    } else {
        if (counter.look == Solid)
            painter.setBrush(blend(ink, paper, side == Side::Defender ? 0.62 : 0));
        painter.rotate(counter.heading.value_or(0));
        painter.drawPath(QTransform::fromScale(counter.size, counter.size).map(outlineOf(counter.shape)));
        painter.rotate(-counter.heading.value_or(0));
    }
    if (counter.look == Wreck) {
        painter.setPen(QPen(mutedColour(palette), 1.6));
        painter.drawLines(QList<QLineF>{{-7, -7, 7, 7}, {-7, 7, 7, -7}});
    }
    painter.restore();
}

void paintMark(
    QPainter& painter, const Layer& layer, const Imprint& imprint, std::optional<Side> side, const QPalette& palette)
{
    const QColor ink = inkOf(layer.ink, side, palette);
    const QPointF corner(imprint.radius, imprint.radius);
    const QRectF box(imprint.at - corner, imprint.at + corner);
    QPen pen = penOf(layer, ink, imprint.radius);
    painter.setPen(pen);
    painter.setBrush(washOf(ink, 30));
    switch (layer.figure) {
    case Layer::Figure::Line:
        pen.setWidthF(layer.stroke == Layer::Stroke::Solid ? 1.8 : 1.2);
        painter.setPen(pen);
        painter.drawLine(imprint.at, imprint.to);
        break;
    case Layer::Figure::Wedge:
        painter.drawPie(
            box, qRound((90 - imprint.heading - imprint.halfAngle) * 16), std::max(1, qRound(imprint.halfAngle * 32)));
        break;
    case Layer::Figure::Ring:
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(box);
        break;
    case Layer::Figure::Disc:
        painter.setPen(penOf(layer, washOf(ink, 110), imprint.radius));
        painter.drawEllipse(box);
        paintTexture(painter, layer.texture, imprint.at, imprint.radius, ink);
        break;
    case Layer::Figure::Square:
        painter.drawRect(box);
        break;
    case Layer::Figure::Dart:
        paintDart(painter, imprint, ink, layer.stroke == Layer::Stroke::Solid ? ink : palette.color(QPalette::Base));
        break;
    case Layer::Figure::Spikes:
        painter.setPen(penOf({.stroke = Layer::Stroke::Dotted}, washOf(ink, 130), imprint.radius));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(box);
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink);
        painter.drawPolygon(star(8, 6, 3.2).translated(imprint.at));
        break;
    case Layer::Figure::Burst:
        painter.drawEllipse(box);
        painter.setBrush(washOf(ink, 120));
        painter.drawPolygon(star(9, 15, 7).translated(imprint.at));
        break;
    }
}

void paintSwatch(QPainter& painter, const Layer& layer, const QRectF& area, const QPalette& palette)
{
    using enum Layer::Figure;
    const QPointF west(area.left(), area.center().y());
    Imprint imprint{area.center(), area.center() + QPointF(area.width() / 2, 0), area.height() / 2 - 1};
    if (layer.figure == Line || layer.figure == Wedge)
        imprint = {west, imprint.to, area.width(), 90, 16};
    if (layer.figure == Dart)
        imprint = {imprint.at + QPointF(4, -dartLane), imprint.to + QPointF(0, -dartLane)};
    if (layer.figure == Spikes || layer.figure == Burst)
        imprint.radius = 0;
    painter.save();
    if (layer.figure == Burst) {
        painter.translate(area.center());
        painter.scale(0.45, 0.45);
        imprint.at = {};
    }
    paintMark(painter, layer, imprint, std::nullopt, palette);
    painter.restore();
}

QPointF along(double heading, double length)
{
    return QLineF::fromPolar(length, 90 - heading).p2();
}

} // namespace muster
