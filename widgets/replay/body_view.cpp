// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/replay/body_view.h"

#include "models/items/roles.h"
#include "widgets/common/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

using namespace Qt::StringLiterals;

namespace muster {

BodyView::BodyView(QWidget* parent)
    : QWidget(parent)
{
    setObjectName(u"body"_s);
    setFont(scaled(font(), 0.85));
    setMinimumSize(130, 150);
    setMouseTracking(true);
}

void BodyView::showPiece(const Replay& replay, const Scene& scene, int piece)
{
    m_piece = replay.cast().pieces[piece];
    m_side = replay.sideOf(piece);
    m_values.clear();
    for (int gauge = 0; gauge < std::ssize(m_piece.gauges); ++gauge)
        m_values.push_back(scene.value(piece, gauge));
    std::vector<Text> readings;
    for (const BodyPart& part : m_piece.body)
        readings.push_back(readingOf(part));
    setAccessibleName(say(m_piece.name));
    setAccessibleDescription(say(Text::join(readings, "\n")));
    update();
}

void BodyView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setRenderHint(QPainter::Antialiasing);
    for (const BodyPart& part : m_piece.body)
        paintPart(painter, part);
    painter.setPen(mutedColour(palette()));
    painter.drawText(rect().adjusted(4, 0, -4, -2), Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap, key());
    painter.setFont(scaled(font(), 1.12, true));
    painter.setPen(sideColour(m_side, palette()));
    painter.drawText(rect().adjusted(4, 6, -4, 0), Qt::AlignHCenter | Qt::TextSingleLine,
        painter.fontMetrics().elidedText(say(m_piece.name), Qt::ElideMiddle, width() - 8));
}

void BodyView::mouseMoveEvent(QMouseEvent* event)
{
    const auto part = std::ranges::find_if(
        m_piece.body, [&](const BodyPart& each) { return areaOf(each).contains(event->position()); });
    setToolTip(part == m_piece.body.end() ? QString() : asTooltip(say(readingOf(*part))));
}

QRectF BodyView::areaOf(const BodyPart& part) const
{
    const double top = fontMetrics().height() + 14;
    const double room = height() - top - 2 * fontMetrics().height() - 6;
    const QSizeF figure(std::min(width() - 6.0, room * 1.1), std::min(room, width() * 1.5));
    return QRectF((width() - figure.width()) / 2 + part.corner.x * figure.width(),
        top + part.corner.y * figure.height(), part.size.x * figure.width(), part.size.y * figure.height())
        .adjusted(0.8, 0.8, -0.8, -0.8);
}

QString BodyView::key() const
{
    const auto fullest
        = std::ranges::max_element(m_piece.body, {}, [](const BodyPart& part) { return part.gauges.size(); });
    QStringList labels;
    for (const int gauge : fullest == m_piece.body.end() ? std::vector<int>() : fullest->gauges)
        labels << say(m_piece.gauges[gauge].label);
    return tr("From the top: %1").arg(labels.join(u", "));
}

Text BodyView::readingOf(const BodyPart& part) const
{
    std::vector<Text> lines{part.label};
    for (const int gauge : part.gauges)
        lines.push_back(TR("replay", "%1: %2 of %3")
                .with(m_piece.gauges[gauge].label, plain(m_values[gauge]), plain(m_piece.gauges[gauge].maximum)));
    return Text::join(lines, "\n");
}

void BodyView::paintPart(QPainter& painter, const BodyPart& part) const
{
    const QRectF area = areaOf(part);
    const QColor paper = palette().color(QPalette::Base);
    const bool isLost = m_values[part.gauges.back()] <= 0;
    const QColor colour = isLost ? blend(mutedColour(palette()), paper, 0.4) : sideColour(m_side, palette());
    // Each gauge has a band of the part, filled from the foot.
    const double band = area.height() / static_cast<double>(part.gauges.size());
    for (std::size_t index = 0; index < part.gauges.size() && !isLost; ++index) {
        const int gauge = part.gauges[index];
        const QRectF cell(area.left(), area.top() + band * static_cast<double>(index), area.width(), band);
        const double share = m_values[gauge] / std::max(1.0, m_piece.gauges[gauge].maximum);
        painter.fillRect(cell.adjusted(0, band * (1 - share), 0, 0),
            blend(paper, colour, index + 1 < part.gauges.size() ? 0.42 : 0.2));
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(cell, Qt::AlignCenter | Qt::TextDontClip, say(plain(std::ceil(m_values[gauge]), 0)));
    }
    painter.setPen(QPen(colour, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(area, 2, 2);
    if (isLost)
        painter.drawLines(QList<QLineF>{{area.topLeft(), area.bottomRight()}, {area.topRight(), area.bottomLeft()}});
}

} // namespace muster
