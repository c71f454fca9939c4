// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/charts/strips.h"

#include "models/formats/wording.h"
#include "widgets/common/theme.h"

#include <qcustomplot.h>

namespace muster {
namespace {

class StripsItem final : public QCPAbstractItem
{
public:
    StripsItem(QCustomPlot& plot, std::vector<Strip> strips, QPalette palette, const QFont& font)
        : QCPAbstractItem(&plot)
        , m_strips(std::move(strips))
        , m_palette(std::move(palette))
        , m_font(scaled(font, 0.9))
        , m_line(QFontMetrics(m_font).height() + 1)
    {
        setClipToAxisRect(false);
    }

    /// Each has a line for its name and one for its bands.
    int height() const { return static_cast<int>(m_strips.size()) * 2 * m_line; }

    double selectTest(const QPointF& /*position*/, bool /*onlySelectable*/, QVariant* /*details*/) const override
    {
        return -1;
    }

protected:
    void draw(QCPPainter* painter) override
    {
        const QCPAxisRect& axes = *parentPlot()->axisRect();
        QRectF line(axes.left(), axes.outerRect().bottom() - height() - 3, axes.width(), m_line);
        painter->setFont(m_font);
        for (const Strip& strip : m_strips) {
            painter->setPen(mutedColour(m_palette));
            painter->drawText(line, Qt::AlignBottom | Qt::TextSingleLine, say(strip.label));
            line.translate(0, m_line);
            for (const Strip::Band& band : strip.bands)
                drawBand(*painter, band,
                    band.colour < 0 ? sideColour(strip.side, m_palette) : curveColour(band.colour, m_palette), line);
            line.translate(0, m_line);
        }
    }

private:
    void drawBand(QCPPainter& painter, const Strip::Band& band, const QColor& colour, const QRectF& line) const
    {
        const QCPAxis& axis = *parentPlot()->xAxis;
        const QRectF area = line.intersected(
            {QPointF(axis.coordToPixel(band.from), line.top()), QPointF(axis.coordToPixel(band.to), line.bottom())});
        if (area.isEmpty())
            return;
        const QColor paper = m_palette.color(QPalette::Base);
        painter.setPen(QPen(blend(colour, paper, 0.5), 0.8));
        painter.setBrush(blend(paper, colour, band.strength * 0.5));
        painter.drawRect(area);
        painter.setPen(m_palette.color(QPalette::Text));
        const QString label = QFontMetricsF(m_font).elidedText(say(band.label), Qt::ElideRight, area.width() - 2);
        painter.drawText(area, Qt::AlignCenter | Qt::TextDontClip, label.size() > 2 ? label : QString());
    }

    std::vector<Strip> m_strips;
    QPalette m_palette;
    QFont m_font;
    int m_line;
};

} // namespace

void addStrips(QCustomPlot& plot, std::vector<Strip> strips, const QPalette& palette, const QFont& font)
{
    constexpr int usualPadding = 5;
    const auto* item = new StripsItem(plot, std::move(strips), palette, font);
    plot.xAxis->setPadding(usualPadding + item->height());
}

} // namespace muster
