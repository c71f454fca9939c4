// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/map/map_painter.h"

#include "models/formats/wording.h"
#include "widgets/common/theme.h"
#include "widgets/map/symbols.h"

#include <QPainter>

#include <cmath>

namespace muster {
namespace {

constexpr double swatchWidth = 18;

class Cartographer
{
public:
    Cartographer(QPainter& painter, const MapPicture& picture, const Camera& camera, const MapStyle& style)
        : m_painter(painter)
        , m_picture(picture)
        , m_camera(camera)
        , m_style(style)
        , m_metrics(style.font)
        , m_paper(style.palette.color(QPalette::Base))
        , m_ink(style.palette.color(QPalette::Text))
    {
    }

    void paint()
    {
        m_painter.setFont(m_style.font);
        m_painter.fillRect(m_camera.area, m_paper);
        const double step = paintGrid();
        if (m_picture.terrain.numbersCells)
            paintCellNumbers();
        m_painter.setRenderHint(QPainter::Antialiasing);
        paintMarks(m_picture.terrain.scenery);
        paintTracks();
        paintMarks(m_picture.marks);
        const auto selected = std::ranges::find(m_picture.counters, m_style.selected, &Counter::owner);
        if (selected != m_picture.counters.end())
            paintSelection(*selected);
        for (const bool wrecks : {true, false}) {
            for (const Counter& counter : m_picture.counters) {
                if ((counter.look == Counter::Look::Wreck) == wrecks)
                    paintUnit(counter);
            }
        }
        if (selected != m_picture.counters.end() && selected->radius == 0)
            paintName(*selected);
        for (const Counter& counter : m_picture.counters) {
            if (counter.owner != m_style.selected && counter.look != Counter::Look::Handle)
                paintName(counter);
        }
        paintScale(step);
        m_painter.drawText(
            m_camera.area.adjusted(0, 5, -8, 0), Qt::AlignRight | Qt::AlignTop, say(m_picture.terrain.conditions));
    }

private:
    bool isOnlyForSelected() const { return m_picture.terrain.isCrowded && !m_style.isOnPaper; }
    Text distanceText(double distance) const { return Text::join({plain(distance, 0), m_picture.terrain.unit}, " "); }

    /// Returns the distance between its lines.
    double paintGrid() const
    {
        constexpr double closest = 46;
        const double own = m_picture.terrain.gridStep;
        const double step = own * roundStep(closest / m_camera.scale / own);
        const QRectF& area = m_camera.area;
        const Point first = m_camera.toMap(area.topLeft());
        const auto penAt = [&](double line) {
            const bool isOwn = step < own && std::abs(std::remainder(line * step, own)) < step / 2;
            return QPen(blend(m_paper, m_ink, isOwn ? 0.18 : 0.07), 1);
        };
        const Point start{std::ceil(first.x / step), std::ceil(first.y / step)};
        for (int line = 0; line * step * m_camera.scale < std::max(area.width(), area.height()); ++line) {
            const QPointF at = m_camera.toScreen({(start.x + line) * step, (start.y + line) * step});
            m_painter.setPen(penAt(start.x + line));
            m_painter.drawLine(QLineF(at.x(), area.top(), at.x(), area.bottom()));
            m_painter.setPen(penAt(start.y + line));
            m_painter.drawLine(QLineF(area.left(), at.y(), area.right(), at.y()));
        }
        return step;
    }

    /// In the top right corner of what shows of each cell.
    void paintCellNumbers() const
    {
        const double side = m_picture.terrain.gridStep;
        if (side * m_camera.scale < 8 * m_metrics.averageCharWidth())
            return;
        const Point first = m_camera.toMap(m_camera.area.topLeft());
        const Point last = m_camera.toMap(m_camera.area.bottomRight());
        m_painter.setPen(blend(m_paper, m_ink, 0.35));
        for (int y = qFloor(first.y / side); y * side < last.y; ++y) {
            for (int x = qFloor(first.x / side); x * side < last.x; ++x) {
                const QRectF cell(
                    m_camera.toScreen({x * side, y * side}), m_camera.toScreen({(x + 1) * side, (y + 1) * side}));
                const QRectF room = (cell & m_camera.area).adjusted(3, 2, -4, 0);
                const QString name = say(Text::join({x, y}, " "));
                if (room.width() > m_metrics.horizontalAdvance(name) && room.height() > m_metrics.height())
                    m_painter.drawText(room, Qt::AlignRight, name);
            }
        }
    }

    void paintScale(double step) const
    {
        const QPointF from = m_camera.area.bottomLeft() + QPointF(8, -7);
        const QPointF to = from + QPointF(step * m_camera.scale, 0);
        const QPointF tick(0, -4);
        m_painter.setPen(QPen(mutedColour(m_style.palette), 1));
        m_painter.drawPolyline(QPolygonF({from + tick, from, to, to + tick}));
        m_painter.drawText(to + QPointF(5, 1), say(distanceText(step)));
    }

    void paintMarks(const std::vector<Mark>& marks) const
    {
        for (const Mark& mark : marks) {
            const Layer& layer = m_picture.terrain.layers[mark.layer];
            const bool isOthers = layer.isForSelected && mark.owner != m_style.selected;
            if (m_style.hiddenLayers.contains(mark.layer)
                || (isOthers && (m_style.selected >= 0 || isOnlyForSelected())))
                continue;
            m_painter.setOpacity(isOthers ? 0.35 : 1);
            paintMark(m_painter, layer,
                {m_camera.toScreen(mark.at), m_camera.toScreen(mark.to), mark.radius * m_camera.scale, mark.heading,
                    mark.halfAngle},
                m_picture.sideOf(mark.owner), m_style.palette);
        }
        m_painter.setOpacity(1);
    }

    void paintTracks() const
    {
        for (const Track& track : m_picture.tracks) {
            if (isOnlyForSelected() && track.owner != m_style.selected)
                continue;
            QPolygonF line;
            for (const Point& point : track.points)
                line << m_camera.toScreen(point);
            const QColor colour = sideColour(m_picture.sideOf(track.owner), m_style.palette);
            m_painter.setPen(QPen(blend(colour, m_paper, track.owner == m_style.selected ? 0.2 : 0.58), 1));
            m_painter.drawPolyline(line);
            m_painter.setBrush(m_paper);
            m_painter.drawEllipse(line.front(), 2, 2);
        }
    }

    void paintSelection(const Counter& counter)
    {
        const QPointF at = m_camera.toScreen(counter.at);
        if (counter.radius > 0) {
            m_painter.setPen(QPen(m_ink, 1, Qt::DashLine));
            m_painter.setBrush(Qt::NoBrush);
            m_painter.drawEllipse(at, counter.radius * m_camera.scale, counter.radius * m_camera.scale);
            m_painter.setPen(QPen(m_ink, 1));
            m_painter.setBrush(m_paper);
            m_painter.drawEllipse(rimOf(counter, m_camera), 4, 4);
            paintLabel(say(Text::join({counter.name, distanceText(counter.radius)})),
                at + QPointF(0, m_metrics.height()), m_ink);
            return;
        }
        paintRuler(counter);
        m_painter.setPen(QPen(m_ink, 1));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawEllipse(at, counterRadius + 5, counterRadius + 5);
        if (!m_style.showsHelm || !counter.heading)
            return;
        const QPointF helm = helmOf(counter, m_camera);
        m_painter.drawLine(at + along(*counter.heading, counterRadius + 5), helm);
        m_painter.setBrush(m_paper);
        m_painter.drawEllipse(helm, 4, 4);
    }

    /// To the nearest enemy.
    void paintRuler(const Counter& from)
    {
        const std::optional<Side> side = m_picture.sideOf(from.owner);
        const Counter* nearest = nullptr;
        for (const Counter& other : m_picture.counters) {
            if (side && m_picture.sideOf(other.owner) == opposite(*side) && other.look != Counter::Look::Wreck
                && (!nearest || distanceBetween(from.at, other.at) < distanceBetween(from.at, nearest->at)))
                nearest = &other;
        }
        if (!nearest)
            return;
        const QLineF line(m_camera.toScreen(from.at), m_camera.toScreen(nearest->at));
        const QString text = say(distanceText(distanceBetween(from.at, nearest->at)));
        m_painter.setPen(QPen(blend(m_paper, m_ink, 0.3), 1));
        m_painter.drawLine(line);
        if (line.length() > m_metrics.horizontalAdvance(text) + 50)
            paintLabel(text, line.center(), mutedColour(m_style.palette));
    }

    void paintUnit(const Counter& counter)
    {
        const QPointF at = m_camera.toScreen(counter.at);
        const std::optional<Side> side = m_picture.sideOf(counter.owner);
        paintCounter(m_painter, counter, at, side, m_style.palette);
        m_taken.emplace_back(at - QPointF(7, 7), QSizeF(14, 14));
        QRectF bar(at + QPointF(-12, counterRadius + 3), QSizeF(24, 2.5));
        for (const Counter::Bar& gauge : counter.bars) {
            m_painter.fillRect(bar, blend(m_paper, m_ink, 0.16));
            m_painter.fillRect(QRectF(bar.topLeft(), QSizeF(bar.width() * std::clamp(gauge.share, 0.0, 1.0), 2.5)),
                gaugeColour(gauge.kind, side, m_style.palette));
            bar.translate(0, 3.2);
        }
    }

    /// Below the counter, or wherever else there is room. In a crowd some go without.
    void paintName(const Counter& counter)
    {
        const QString name = m_metrics.elidedText(say(counter.name), Qt::ElideMiddle, 150);
        const QPointF at = m_camera.toScreen(counter.at);
        const double rise = counterRadius + 4 + m_metrics.height() / 2;
        const double reach = counterRadius + 8 + m_metrics.horizontalAdvance(name) / 2;
        const QColor colour = counter.look == Counter::Look::Wreck
            ? mutedColour(m_style.palette)
            : blend(sideColour(m_picture.sideOf(counter.owner), m_style.palette), m_ink, 0.35);
        for (const QPointF offset : {QPointF(0, rise + 3.2 * static_cast<double>(counter.bars.size())),
                 QPointF(0, -rise), QPointF(reach, 0), QPointF(-reach, 0)}) {
            if (name.isEmpty() || paintLabel(name, at + offset, colour))
                return;
        }
    }

    bool paintLabel(const QString& text, QPointF centre, const QColor& colour)
    {
        QRectF box(0, 0, m_metrics.horizontalAdvance(text) + 4, m_metrics.height());
        box.moveCenter(centre);
        if (!m_camera.area.contains(box)
            || std::ranges::any_of(m_taken, [&](const QRectF& other) { return other.intersects(box); }))
            return false;
        m_taken.push_back(box);
        QColor backing = m_paper;
        backing.setAlpha(190);
        m_painter.fillRect(box, backing);
        m_painter.setPen(colour);
        m_painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip | Qt::TextSingleLine, text);
        return true;
    }

    QPainter& m_painter;
    const MapPicture& m_picture;
    const Camera& m_camera;
    const MapStyle& m_style;
    QFontMetricsF m_metrics;
    QColor m_paper;
    QColor m_ink;
    std::vector<QRectF> m_taken;
};

} // namespace

MapStyle underTheSky(MapStyle style, double darkness)
{
    const QColor night(0x0b, 0x12, 0x2b);
    const bool isNight = darkness >= 1 && !style.isOnPaper;
    style.palette.setColor(QPalette::Base,
        isNight ? night : blend(style.palette.color(QPalette::Base), QColor(0x4a, 0x4f, 0x8c), darkness * 0.22));
    for (const QPalette::ColorRole role : {QPalette::Text, QPalette::WindowText}) {
        if (isNight)
            style.palette.setColor(role, QColor(0xe4, 0xe8, 0xf4));
    }
    if (isNight)
        style.palette.setColor(QPalette::Window, night);
    return style;
}

void paintMap(QPainter& painter, const MapPicture& picture, const Camera& camera, const MapStyle& style)
{
    painter.save();
    painter.setClipRect(camera.area, Qt::IntersectClip);
    const MapStyle lit = underTheSky(style, picture.terrain.darkness);
    Cartographer(painter, picture, camera, lit).paint();
    painter.restore();
}

std::vector<QRectF> legendPlaces(const MapPicture& picture, const QFont& font, double width)
{
    const QFontMetricsF metrics(font);
    std::vector<QRectF> places;
    QPointF next(6, 2);
    for (const int layer : picture.legend) {
        const double room = swatchWidth + 14 + metrics.horizontalAdvance(say(picture.terrain.layers[layer].label));
        if (!places.empty() && next.x() + room > width)
            next = {6, places.back().bottom()};
        places.emplace_back(next, QSizeF(room, metrics.height() + 1));
        next.rx() += room;
    }
    return places;
}

double legendHeight(const std::vector<QRectF>& places)
{
    return places.empty() ? 0 : std::ceil(places.back().bottom()) + 2;
}

void paintLegend(QPainter& painter, const MapPicture& picture, const QRectF& area, const MapStyle& style)
{
    const std::vector<QRectF> places = legendPlaces(picture, style.font, area.width());
    painter.save();
    painter.fillRect(area, style.palette.base());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(style.font);
    for (std::size_t index = 0; index < places.size(); ++index) {
        const Layer& layer = picture.terrain.layers[picture.legend[index]];
        const QRectF place = places[index].translated(area.topLeft());
        painter.setOpacity(style.hiddenLayers.contains(picture.legend[index]) ? 0.3 : 1);
        paintSwatch(painter, layer, {place.left(), place.top() + 1, swatchWidth, place.height() - 2}, style.palette);
        painter.setPen(style.palette.color(QPalette::Text));
        painter.drawText(
            place.adjusted(swatchWidth + 3, 0, 0, 0), Qt::AlignVCenter | Qt::TextDontClip, say(layer.label));
    }
    painter.restore();
}

void paintMapOnPaper(QPainter& painter, const MapPicture& picture, const QRectF& area)
{
    const MapStyle style{.palette = paperPalette(), .font = paperFont(10), .isOnPaper = true};
    const QRectF map = area.adjusted(0, 0, 0, -legendHeight(legendPlaces(picture, style.font, area.width())));
    paintMap(painter, picture, Camera::fitting(map, picture.bounds(true), leastSpanOf(picture.terrain)), style);
    paintLegend(painter, picture, {map.bottomLeft(), area.bottomRight()}, style);
    painter.setPen(QPen(blend(Qt::white, Qt::black, 0.25), 0.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(map);
}

QPointF rimOf(const Counter& counter, const Camera& camera)
{
    return camera.toScreen(counter.at) + QPointF(counter.radius * camera.scale, 0);
}

QPointF helmOf(const Counter& counter, const Camera& camera)
{
    const double length = std::lerp(helmAtRest, helmAtFull, std::clamp(counter.throttle.value_or(0), 0.0, 1.0));
    return camera.toScreen(counter.at) + along(counter.heading.value_or(0), length);
}

double leastSpanOf(const Terrain& terrain)
{
    return terrain.gridStep / 2;
}

} // namespace muster
