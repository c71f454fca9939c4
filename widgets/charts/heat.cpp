// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/charts/heat.h"

#include "models/formats/wording.h"
#include "widgets/charts/curve_style.h"
#include "widgets/common/theme.h"

#include <qcustomplot.h>

using namespace Qt::StringLiterals;

namespace muster {

namespace {

/// Half way to the value before; for the first and past the last, as far out as the next is.
double edgeBefore(const std::vector<double>& values, std::size_t index)
{
    const std::size_t inner = std::clamp<std::size_t>(index, 1, values.size() - 1);
    const double middle = (values[inner - 1] + values[inner]) / 2;
    return index == inner ? middle : 2 * values[index == 0 ? 0 : inner] - middle;
}

class HeatItem final : public QCPAbstractItem
{
public:
    HeatItem(QCustomPlot& plot, const Chart& chart, QPalette palette, const QFont& font)
        : QCPAbstractItem(&plot)
        , m_heat(*chart.heat)
        , m_isShare(chart.y.format.style == NumberStyle::Chance)
        , m_palette(std::move(palette))
        , m_font(scaled(font, 0.85))
    {
        for (const Series& series : chart.series)
            m_colours.push_back(colourOf(series, m_palette));
        setLayer(u"grid"_s);
    }

    double selectTest(const QPointF& /*position*/, bool /*onlySelectable*/, QVariant* /*details*/) const override
    {
        return -1;
    }

protected:
    void draw(QCPPainter* painter) override
    {
        const double highest = std::ranges::max(m_heat.cells, {}, &HeatMap::Cell::value).value;
        const QCPAxis& across = *parentPlot()->xAxis;
        const QCPAxis& up = *parentPlot()->yAxis;
        painter->setFont(m_font);
        painter->setPen(m_palette.color(QPalette::Text));
        for (std::size_t index = 0; index < m_heat.cells.size(); ++index) {
            const auto [value, series] = m_heat.cells[index];
            const std::size_t column = index % m_heat.xs.size();
            const std::size_t row = index / m_heat.xs.size();
            const QRectF area(QPointF(across.coordToPixel(edgeBefore(m_heat.xs, column)),
                                  up.coordToPixel(static_cast<double>(row) + 0.5)),
                QPointF(across.coordToPixel(edgeBefore(m_heat.xs, column + 1)),
                    up.coordToPixel(static_cast<double>(row) - 0.5)));
            if (value <= 0)
                continue;
            painter->fillRect(
                area, blend(m_palette.color(QPalette::Base), m_colours[series], 0.04 + 0.52 * value / highest));
            const QString figure = say(m_isShare ? plain(100 * value, 0) : plain(value, value < 9.95 ? 1 : 0));
            if (QFontMetricsF(m_font).horizontalAdvance(figure) + 2 <= area.width())
                painter->drawText(area, Qt::AlignCenter | Qt::TextDontClip, figure);
        }
    }

private:
    HeatMap m_heat;
    bool m_isShare;
    QPalette m_palette;
    QFont m_font;
    std::vector<QColor> m_colours;
};

} // namespace

void addHeat(QCustomPlot& plot, const Chart& chart, const QPalette& palette, const QFont& font)
{
    const HeatMap& heat = *chart.heat;
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (std::size_t row = 0; row < heat.ys.size(); ++row)
        ticker->addTick(static_cast<double>(row), say(heat.rows.show(heat.ys[row])));
    plot.yAxis->setTicker(ticker);
    plot.yAxis->setLabel(say(heat.rows.label));
    plot.yAxis->setRange(-0.5, static_cast<double>(heat.ys.size()) - 0.5);
    plot.xAxis->setRange(edgeBefore(heat.xs, 0), edgeBefore(heat.xs, heat.xs.size()));
    for (QCPAxis* axis : {plot.xAxis, plot.yAxis})
        axis->grid()->setVisible(false);
    new HeatItem(plot, chart, palette, font);
}

} // namespace muster
