// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/charts/labels.h"

#include <qcustomplot.h>

namespace muster {

namespace {

bool crosses(const QLineF& line, const QRectF& area)
{
    if (std::max(line.x1(), line.x2()) < area.left() || std::min(line.x1(), line.x2()) > area.right())
        return false;
    return area.contains(line.p1())
        || line.intersects({area.topLeft(), area.bottomRight()}, nullptr) == QLineF::BoundedIntersection
        || line.intersects({area.topRight(), area.bottomLeft()}, nullptr) == QLineF::BoundedIntersection;
}

class LabelsItem final : public QCPAbstractItem
{
public:
    LabelsItem(QCustomPlot& plot, std::vector<ChartLabel> labels, QPalette palette, const QFont& font)
        : QCPAbstractItem(&plot)
        , m_labels(std::move(labels))
        , m_palette(std::move(palette))
        , m_font(font)
    {
        setClipToAxisRect(false);
        std::ranges::stable_sort(m_labels, {}, &ChartLabel::kind);
    }

    double selectTest(const QPointF& /*position*/, bool /*onlySelectable*/, QVariant* /*details*/) const override
    {
        return -1;
    }

protected:
    void draw(QCPPainter* painter) override
    {
        const QRectF axes = parentPlot()->axisRect()->rect();
        const std::vector<QLineF> lines = linesIn(axes);
        std::vector<QRectF> taken;
        painter->setFont(m_font);
        for (const ChartLabel& label : m_labels) {
            const QPointF at = pixelOf(label.at);
            const bool isPoint = label.kind == ChartLabel::Kind::Point;
            if (at.x() < axes.left() || at.x() > axes.right() || label.text.isEmpty())
                continue;
            const QSizeF size
                = QFontMetricsF(m_font).size(Qt::TextSingleLine, label.text) + QSizeF(isPoint ? 4 : 10, 1);
            const auto isFree = [&](const QRectF& place) {
                return std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(place); })
                    && (!isPoint || (axes.contains(place) && std::ranges::none_of(lines, [&](const QLineF& line) {
                           return crosses(line, place.adjusted(-2, -2, 2, 2));
                       })));
            };
            const std::vector<QRectF> places = isPoint ? placesAround(at, size) : placesAbove(axes, at.x(), size);
            if (const auto place = std::ranges::find_if(places, isFree); place != places.end()) {
                write(*painter, label, *place, at);
                taken.push_back(*place);
            }
        }
    }

private:
    QPointF pixelOf(Point point) const
    {
        return {parentPlot()->xAxis->coordToPixel(point.x), parentPlot()->yAxis->coordToPixel(point.y)};
    }

    std::vector<QLineF> linesIn(const QRectF& axes) const
    {
        std::vector<QLineF> lines;
        if (std::ranges::count(m_labels, ChartLabel::Kind::Point, &ChartLabel::kind) == 0)
            return lines;
        for (int index = 0; index < parentPlot()->graphCount(); ++index) {
            const QCPGraph& graph = *parentPlot()->graph(index);
            for (int point = 1; graph.visible() && graph.pen() != Qt::NoPen && point < graph.dataCount(); ++point)
                lines.emplace_back(graph.dataPixelPosition(point - 1), graph.dataPixelPosition(point));
        }
        for (const ChartLabel& label : m_labels) {
            const QPointF at = pixelOf(label.at);
            if (label.kind == ChartLabel::Kind::Point)
                lines.emplace_back(at - QPointF(0, 4), at + QPointF(0, 4));
            else
                lines.emplace_back(at.x(), axes.top(), at.x(), axes.bottom());
        }
        return lines;
    }

    static std::vector<QRectF> placesAround(QPointF at, QSizeF size)
    {
        std::vector<QRectF> places;
        for (const double gap : {7, 16, 28}) {
            for (const QPointF way : {QPointF(1, -1), {-1, -1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, 1}, {0, 1}}) {
                places.emplace_back(QPointF(), size);
                places.back().moveCenter(
                    at + QPointF(way.x() * (gap + size.width() / 2), way.y() * (gap + size.height() / 2)));
            }
        }
        return places;
    }

    static std::vector<QRectF> placesAbove(const QRectF& axes, double x, QSizeF size)
    {
        std::vector<QRectF> places;
        for (int shift = 0; shift < 90; shift += 6) {
            for (const int way : {1, -1}) {
                const double left = std::min(x - size.width() / 2 + way * shift, axes.right() + 10 - size.width());
                places.emplace_back(QPointF(std::max(left, axes.left() - 10), axes.top() - size.height() - 1), size);
            }
        }
        return places;
    }

    void write(QCPPainter& painter, const ChartLabel& label, const QRectF& place, QPointF at) const
    {
        const QColor ink = m_palette.color(QPalette::Text);
        const bool isCursor = label.kind == ChartLabel::Kind::Cursor;
        if (isCursor)
            painter.fillRect(place, ink);
        painter.setPen(isCursor ? m_palette.color(QPalette::Base) : ink);
        painter.drawText(place, Qt::AlignCenter | Qt::TextDontClip, label.text);

        // One that had to go some way is tied to its point.
        QLineF tie(
            {std::clamp(at.x(), place.left(), place.right()), std::clamp(at.y(), place.top(), place.bottom())}, at);
        if (label.kind == ChartLabel::Kind::Point && tie.length() > 14) {
            tie.setLength(tie.length() - 6);
            painter.setPen(QPen(ink, 0.6));
            painter.drawLine(tie);
        }
    }

    std::vector<ChartLabel> m_labels;
    QPalette m_palette;
    QFont m_font;
};

} // namespace

void addLabels(QCustomPlot& plot, std::vector<ChartLabel> labels, const QPalette& palette, const QFont& font)
{
    const bool hasUprights
        = std::ranges::count(labels, ChartLabel::Kind::Point, &ChartLabel::kind) < std::ssize(labels);
    plot.axisRect()->setMinimumMargins({12, hasUprights ? QFontMetrics(font).height() + 6 : 8, 14, 8});
    new LabelsItem(plot, std::move(labels), palette, font);
}

} // namespace muster
