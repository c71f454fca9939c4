// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/report/galley.h"

#include "widgets/common/theme.h"

#include <QPainter>

#include <utility>

using namespace Qt::StringLiterals;

namespace muster {

double Words::width() const
{
    const QFontMetricsF metrics(font);
    return text.contains(u'\n') ? metrics.size(0, text).width() : metrics.horizontalAdvance(text);
}

double Words::longestWord() const
{
    double longest = 0;
    for (const QString& word : QString(text).replace(u'\n', u' ').split(u' '))
        longest = std::max(longest, QFontMetricsF(font).horizontalAdvance(word));
    return longest;
}

double Words::height(double room)
{
    const QFontMetricsF metrics(font);
    // What fits on one line here must stay on one on every device.
    if (text.isEmpty() || (metrics.horizontalAdvance(text) <= room && !text.contains(u'\n'))) {
        flags &= ~Qt::TextWordWrap;
        return text.isEmpty() ? 0 : metrics.height();
    }
    // A word that no line could hold is broken rather than cut off.
    if (metrics.boundingRect(QRectF(0, 0, room, 1e6), flags, text).width() > room + 1)
        flags = (flags & ~Qt::TextWordWrap) | Qt::TextWrapAnywhere;
    return metrics.boundingRect(QRectF(0, 0, room, 1e6), flags, text).height();
}

Galley::Galley(QSizeF page)
    : m_page(page)
{
}

void Galley::require(double height)
{
    constexpr double headingHeight = 38;
    if (m_top > 0 && m_top + height + (m_heading ? headingHeight : 0) > m_page.height()) {
        m_pages.emplace_back();
        m_top = 0;
    }
    if (!m_heading)
        return;
    skip(12);
    write({*std::exchange(m_heading, std::nullopt), paperFont(15, true)}, 1);
    fill({0, m_top, m_page.width(), 1}, greyInk());
    m_top += 6;
}

void Galley::fill(QRectF area, QColor colour)
{
    mark([=](QPainter& painter) { painter.fillRect(area, colour); });
}

void Galley::frame(QRectF area, QColor colour, double thickness)
{
    mark([=](QPainter& painter) {
        painter.setPen(QPen(colour, thickness, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(area);
    });
}

void Galley::put(QRectF area, const Words& words)
{
    if (words.text.isEmpty())
        return;
    mark([=](QPainter& painter) {
        painter.setFont(words.font);
        painter.setPen(words.colour);
        // A little slack, since the device measures text a little differently.
        const double left = (words.flags & Qt::AlignRight) != 0 ? 3 : (words.flags & Qt::AlignHCenter) != 0 ? 1.5 : 0;
        painter.drawText(area.adjusted(-left, 0, 3 - left, 0), words.flags | Qt::TextDontClip, words.text);
    });
}

void Galley::write(Words words, double spaceAfter, double indent)
{
    const Words whole = words;
    const double height = words.height(m_page.width() - indent);
    if (height > m_page.height() / 2) {
        const qsizetype half = whole.text.size() / 2;
        const qsizetype cut
            = whole.text.lastIndexOf(u' ', half) > half / 2 ? whole.text.lastIndexOf(u' ', half) + 1 : half;
        write({whole.text.left(cut), whole.font, whole.colour}, 0, indent);
        write({whole.text.mid(cut), whole.font, whole.colour}, spaceAfter);
        return;
    }
    if (height == 0)
        return;
    // Two lines of anything go with a heading.
    require(m_heading ? height + 30 : height);
    if (indent > 0)
        put({2, m_top, indent, height}, {u"•"_s, words.font});
    put({indent, m_top, m_page.width() - indent, height}, words);
    m_top += height + spaceAfter;
}

QColor greyInk()
{
    return mutedColour(paperPalette());
}

} // namespace muster
