// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/briefing/tiles_view.h"

#include "models/formats/wording.h"
#include "widgets/common/theme.h"

#include <QPainter>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

constexpr int tileGap = 6;
constexpr int tilePadding = 8;
constexpr double detailScale = 0.85;

/// A line breaks between the items of a list, and not within one.
QString breakable(const Text& text)
{
    const QString words = say(text);
    return words.contains(u", ") ? words.split(u", "_s).replaceInStrings(u" "_s, u"\u00a0"_s).join(u", ") : words;
}

} // namespace

TilesView::TilesView(QWidget* parent)
    : QWidget(parent)
{
    setObjectName(u"tiles"_s);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void TilesView::setTiles(std::vector<Tile> tiles)
{
    m_tiles = std::move(tiles);
    std::vector<Text> lines;
    for (const Tile& tile : m_tiles)
        lines.push_back(Text::join({Text::join({tile.label, tile.value}, ": "), tile.detail}));
    setAccessibleName(say(Text::join(lines, "\n")));
    setVisible(!m_tiles.empty());
    updateGeometry();
    update();
}

QRect TilesView::placeOf(std::size_t tile, int width) const
{
    const int line = fontMetrics().height();
    const int first = 3 * line + 2 * tilePadding;
    if (tile == 0)
        return {0, 0, width, first};
    const int columns = std::max(1, width / (fontMetrics().averageCharWidth() * 27));
    const int pitch = (width + tileGap) / columns;
    const QFontMetrics small(scaled(font(), detailScale));
    int details = 2 * small.lineSpacing();
    for (const Tile& each : std::span(m_tiles).subspan(1))
        details = std::max(details,
            small.boundingRect(0, 0, pitch - tileGap - 2 * tilePadding, 0, Qt::TextWordWrap, breakable(each.detail))
                .height());
    const int height = line * 9 / 4 + details + tilePadding;
    const int place = static_cast<int>(tile) - 1;
    return {place % columns * pitch, first + tileGap + place / columns * (height + tileGap), pitch - tileGap, height};
}

int TilesView::heightForWidth(int width) const
{
    return m_tiles.empty() ? 0 : placeOf(m_tiles.size() - 1, width).bottom() + 1;
}

void TilesView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor ink = palette().color(QPalette::Text);
    for (std::size_t index = 0; index < m_tiles.size(); ++index) {
        const Tile& tile = m_tiles[index];
        const QRect frame = placeOf(index, width());
        painter.setPen(Qt::NoPen);
        painter.setBrush(blend(palette().color(QPalette::Base), ink, 0.05));
        painter.drawRoundedRect(frame, 4, 4);
        QRect room = frame.adjusted(tilePadding, index == 0 ? tilePadding : tilePadding / 2, -tilePadding, 0);
        const auto write = [&](const Text& text, const QFont& type, const QColor& colour, int flags) {
            QRect used;
            painter.setFont(type);
            painter.setPen(colour);
            painter.drawText(room, flags,
                (flags & Qt::TextWordWrap) != 0
                    ? breakable(text)
                    : painter.fontMetrics().elidedText(say(text), Qt::ElideRight, room.width()),
                &used);
            return used;
        };
        room.setTop(write(tile.label, font(), mutedColour(palette()), 0).bottom());
        const QRect value = write(tile.value, scaled(font(), index == 0 ? 2.1 : 1.25, true),
            tile.value.number() < 0 ? warningColour(palette()) : ink, 0);
        if (index == 0)
            room = {value.right() + 2 * tilePadding, value.top(), room.right() - value.right() - 2 * tilePadding,
                value.height() - tilePadding / 2};
        else
            room.setTop(value.bottom());
        write(tile.detail, scaled(font(), index == 0 ? 1 : detailScale), mutedColour(palette()),
            Qt::TextWordWrap | (index == 0 ? Qt::AlignBottom : Qt::AlignTop));
    }
}

} // namespace muster
