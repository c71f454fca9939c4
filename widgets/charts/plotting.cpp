// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/charts/plotting.h"

#include "models/formats/wording.h"
#include "widgets/charts/heat.h"
#include "widgets/charts/labels.h"
#include "widgets/charts/strips.h"
#include "widgets/common/theme.h"

#include <qcustomplot.h>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

class Ticker final : public QCPAxisTicker
{
public:
    Ticker(const Axis& axis, int ticks)
        : m_format(axis.format)
        , m_names(axis.names)
    {
        setTickStepStrategy(tssReadability);
        setTickCount(ticks);
    }

    /// Bars leave room beside them for values that cannot occur, which get no label.
    void labelOnly(QCPRange range) { m_labelled = range; }

    /// Widens the step until the labels fit on an axis of this many digits.
    void keepWithin(double digits) { m_digits = std::max(digits, 16.0); }

protected:
    double getTickStep(const QCPRange& range) override
    {
        const double rough = range.size() / (tickCount() + 1e-10);
        double magnitude = 1;
        double step = pickClosest(getMantissa(rough, &magnitude), {1, 2, 5, 10}) * magnitude;
        const double label = static_cast<double>(say(plain(std::min(range.upper, 999'999.0), 0)).size() + 1);
        while (step > 0 && label * range.size() / step > m_digits)
            step *= getMantissa(step * 1.01) > 2 && getMantissa(step * 1.01) < 3 ? 2.5 : 2;
        return m_format.style == NumberStyle::Plain && m_format.decimals == 0 ? std::max(1.0, step) : step;
    }

    int getSubTickCount(double /*step*/) override { return 0; }

    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override
    {
        if (!m_labelled.contains(tick))
            return {};
        if (!m_names.empty())
            return tick >= 0 && tick < static_cast<double>(m_names.size())
                ? say(m_names[static_cast<std::size_t>(tick)])
                : QString();
        const bool isShare = m_format.style == NumberStyle::Percent || m_format.style == NumberStyle::Chance
            || m_format.style == NumberStyle::SampledChance;
        if (isShare)
            return tick > 1.0001 ? QString() : say(percent(tick, m_isFine ? 6 : 2));
        return say(std::abs(tick) >= 1e6 && !m_isFine ? abridged(tick) : plain(tick, m_isFine ? 6 : 2));
    }

    QVector<QString> createLabelVector(
        const QVector<double>& ticks, const QLocale& locale, QChar format, int precision) override
    {
        m_isFine = false;
        QVector<QString> labels = QCPAxisTicker::createLabelVector(ticks, locale, format, precision);
        m_isFine = std::ranges::adjacent_find(labels, [](const QString& one, const QString& next) {
            return !one.isEmpty() && one == next;
        }) != labels.end();
        return m_isFine ? QCPAxisTicker::createLabelVector(ticks, locale, format, precision) : labels;
    }

private:
    NumberFormat m_format;
    std::vector<Text> m_names;
    double m_digits = HUGE_VAL;
    bool m_isFine = false; ///< rounded as usual, two ticks would read the same
    QCPRange m_labelled{-HUGE_VAL, HUGE_VAL};
};

std::vector<Strip> stripsWith(const Chart& chart, const std::vector<int>& series)
{
    constexpr std::size_t mostStrips = 4;
    std::vector<Strip> strips;
    for (const Strip& strip : chart.strips) {
        if (strips.size() < mostStrips && (strip.series < 0 || std::ranges::count(series, strip.series) > 0))
            strips.push_back(strip);
    }
    return strips;
}

/// Puts one chart on a plot.
class Plotter
{
public:
    Plotter(QCustomPlot& plot, const Chart& chart, const QPalette& palette, const QFont& font)
        : m_plot(plot)
        , m_chart(chart)
        , m_palette(palette)
        , m_font(font)
        , m_ink(palette.color(QPalette::Text))
        , m_paper(palette.color(QPalette::Base))
    {
    }

    void draw(int width, const QSet<QString>& hidden)
    {
        m_plot.clearPlottables();
        m_plot.clearItems();
        m_plot.setBackground(m_paper);
        styleAxis(*m_plot.xAxis, m_chart.x, std::clamp(width / 80, m_chart.barWidth < 100 ? 5 : 3, 10));
        constexpr int besideAxis = 70;
        m_plot.xAxis->ticker().staticCast<Ticker>()->keepWithin(
            (width - besideAxis) / QFontMetricsF(m_font).horizontalAdvance(u'0'));
        styleAxis(*m_plot.yAxis, m_chart.y, 5);

        for (const Series& series : m_chart.series) {
            if (series.isGhost)
                addGraph(series.points)
                    ->setPen(QPen(blend(colourOf(series, m_palette), m_paper, 0.3), 1,
                        Qt::DotLine)); // wider dots are slow to draw
        }
        std::vector<int> visible;
        for (const int index : drawnSeries(m_chart)) {
            const Series& series = m_chart.series[index];
            const bool shown = !hidden.contains(say(series.label));
            if (m_chart.style == Chart::Style::Bars)
                addBars(series);
            else
                addLine(series, shown);
            if (shown)
                visible.push_back(index);
        }
        if (m_chart.heat)
            addHeat(m_plot, m_chart, m_palette, m_font);
        else
            fitAxes(visible);
        arrangeLegend(width);
        for (const Stretch& stretch : m_chart.stretches)
            addStretch(stretch);
        addStrips(m_plot, stripsWith(m_chart, visible), m_palette, m_font);
        for (const Handle& handle : m_chart.handles)
            addHandle(handle);
        for (const Marker& marker : m_chart.markers) {
            if (marker.series < 0)
                addUpright({ChartLabel::Kind::Upright, {marker.x}, say(marker.label)},
                    QPen(mutedColour(m_palette), 1, Qt::DashLine));
            else if (std::ranges::count(visible, marker.series) > 0)
                addRing({marker.x, heightAt(m_chart.series[marker.series], marker.x).value_or(0)}, say(marker.label));
        }
        if (m_chart.cursor)
            addUpright({ChartLabel::Kind::Cursor, {*m_chart.cursor},
                           say(Text::join({m_chart.x.label, m_chart.x.show(*m_chart.cursor)}, " "))},
                m_chart.heat ? QPen(Qt::NoPen) : QPen(m_ink, 1.5));
        for (const Crossover& crossover :
            m_chart.marksCrossovers ? crossovers(m_chart, visible) : std::vector<Crossover>())
            addRing(crossover.at, say(plain(crossover.at.x, 1)));
        addLabels(m_plot, m_labels, m_palette, m_font);
    }

private:
    void styleAxis(QCPAxis& axis, const Axis& spec, int ticks) const
    {
        const QPen line(blend(m_ink, m_paper, 0.6));
        axis.setTicker(QSharedPointer<Ticker>::create(spec, ticks));
        axis.setLabel(say(spec.label));
        axis.setLabelFont(m_font);
        axis.setLabelColor(mutedColour(m_palette));
        axis.setTickLabelFont(m_font);
        axis.setTickLabelColor(m_ink);
        axis.setBasePen(line);
        axis.setTickPen(line);
        axis.setTickLength(0, 3);
        axis.grid()->setPen(QPen(blend(m_ink, m_paper, 0.91)));
        axis.grid()->setZeroLinePen(Qt::NoPen);
        axis.grid()->setVisible(&axis == m_plot.yAxis || m_chart.style == Chart::Style::Lines);
    }

    QCPGraph* addGraph(const std::vector<Point>& points) const
    {
        QCPGraph* graph = m_plot.addGraph();
        for (const Point& point : points)
            graph->addData(point.x, point.y);
        graph->setSelectable(QCP::stNone);
        return graph;
    }

    void addLine(const Series& series, bool shown) const
    {
        const QColor colour = colourOf(series, m_palette);
        if (!series.low.empty() && shown) {
            QCPGraph* low = addGraph(series.low);
            QCPGraph* high = addGraph(series.high);
            low->setPen(Qt::NoPen);
            high->setPen(Qt::NoPen);
            high->setBrush(QColor(colour.red(), colour.green(), colour.blue(), 40));
            high->setChannelFillGraph(low);
        }
        // Defenders are dashed and hollow, so that the sides differ without colour.
        const bool defends = series.side == Side::Defender;
        QCPGraph* graph = addGraph(series.points);
        graph->setName(say(series.label));
        graph->setPen(QPen(colour, 1.8, defends ? Qt::DashLine : Qt::SolidLine));
        graph->setScatterStyle(markerOf(series, m_palette));
        graph->setScatterSkip(static_cast<int>(series.points.size() / 28));
        graph->setVisible(shown && !m_chart.heat);
        if (series.label.empty())
            return;
        graph->addToLegend();
        QCPPlottableLegendItem* entry = m_plot.legend->itemWithPlottable(graph);
        entry->setFont(m_font);
        entry->setTextColor(shown ? m_ink : blend(m_ink, m_paper, 0.65));
    }

    void addBars(const Series& series) const
    {
        auto* bars = new QCPBars(m_plot.xAxis, m_plot.yAxis);
        for (const Point& point : series.points) {
            if (point.y > 0)
                bars->addData(point.x, point.y);
        }
        // The outline keeps the rarest bar in sight.
        bars->setPen(QPen(sideColour(series.side, m_palette), 1));
        bars->setBrush(blend(sideColour(series.side, m_palette), m_paper, 0.3));
        bars->setWidth(m_chart.barWidth * 0.8);
        bars->setSelectable(QCP::stNone);
    }

    void fitAxes(const std::vector<int>& visible) const
    {
        QCPRange across(HUGE_VAL, HUGE_VAL);
        across.upper = -HUGE_VAL;
        QCPRange up(0, 0);
        for (const int index : visible) {
            const Series& series = m_chart.series[index];
            for (const Point& point : series.high.empty() ? series.points : series.high) {
                across.expand(point.x);
                up.expand(point.y);
            }
        }
        if (across.lower > across.upper)
            return;
        const bool bars = m_chart.style == Chart::Style::Bars;
        const double margin = bars ? std::max(m_chart.barWidth * 0.7, (m_chart.barWidth * 5 - across.size()) / 2)
                                   : std::max(1e-6, across.size() * (m_chart.x.names.empty() ? 0.015 : 0.12));
        const double left = bars && across.lower >= 0 ? std::max(across.lower - margin, -m_chart.barWidth * 0.7)
                                                      : across.lower - margin;
        if (bars)
            m_plot.xAxis->ticker().staticCast<Ticker>()->labelOnly(
                {across.lower - m_chart.barWidth * 0.7, across.upper + m_chart.barWidth * 0.7});
        m_plot.xAxis->setRange(left, across.upper + margin);
        const double top = std::max(up.upper, m_chart.y.leastTop);
        m_plot.yAxis->setRange(up.lower * 1.05, top > 0 ? top * (bars || m_chart.y.leastTop > 0 ? 1.08 : 1.16) : 1);
    }

    void arrangeLegend(int width) const
    {
        QCPLegend& legend = *m_plot.legend;
        const QFontMetrics metrics(m_font);
        // Names are shortened before the legend takes more than four lines from the plot.
        const int columns = std::max(1, (legend.itemCount() + 3) / 4);
        const int room = std::max(80, (width - 30) / columns - legend.iconSize().width() - 24);
        int widest = 0;
        for (int index = 0; index < m_plot.graphCount(); ++index) {
            QCPGraph* graph = m_plot.graph(index);
            graph->setName(metrics.elidedText(graph->name(), Qt::ElideMiddle, room));
            widest = std::max(widest, metrics.horizontalAdvance(graph->name()));
        }
        legend.setVisible(legend.itemCount() > 0);
        legend.setWrap(std::max(1, (width - 20) / (widest + legend.iconSize().width() + 22)));
        legend.setFillOrder(QCPLayoutGrid::foColumnsFirst);
        legend.setMargins(legend.itemCount() > 0 ? QMargins(12, 0, 8, 4) : QMargins());
    }

    void addStretch(const Stretch& stretch) const
    {
        auto* area = new QCPItemRect(&m_plot);
        area->setLayer(u"background"_s);
        for (QCPItemPosition* corner : {area->topLeft, area->bottomRight})
            corner->setTypeY(QCPItemPosition::ptAxisRectRatio);
        area->topLeft->setCoords(stretch.from, 0);
        area->bottomRight->setCoords(stretch.to, 1);
        area->setPen(Qt::NoPen);
        area->setBrush(blend(m_paper, sideColour(stretch.side, m_palette), 0.1));
    }

    void addUpright(const ChartLabel& label, const QPen& pen)
    {
        auto* line = new QCPItemStraightLine(&m_plot);
        line->point1->setCoords(label.at.x, 0);
        line->point2->setCoords(label.at.x, 1);
        line->setPen(pen);
        m_labels.push_back(label);
    }

    QCPItemTracer* addRing(Point at, const QString& text)
    {
        auto* ring = new QCPItemTracer(&m_plot);
        ring->position->setCoords(at.x, at.y);
        ring->setStyle(QCPItemTracer::tsCircle);
        ring->setSize(12);
        ring->setPen(QPen(m_ink, 1.2));
        m_labels.push_back({ChartLabel::Kind::Point, at, text});
        return ring;
    }

    void addHandle(const Handle& handle)
    {
        const Series& series = m_chart.series[handle.series];
        QCPItemTracer* grip = addRing({handle.x, heightAt(series, handle.x).value_or(0)}, say(handle.label));
        grip->setStyle(QCPItemTracer::tsSquare);
        grip->setPen(QPen(colourOf(series, m_palette), 2.2));
        grip->setBrush(m_paper);
        grip->setClipToAxisRect(false);
    }

    QCustomPlot& m_plot;
    const Chart& m_chart;
    const QPalette& m_palette;
    const QFont& m_font;
    QColor m_ink;
    QColor m_paper;
    std::vector<ChartLabel> m_labels;
};

} // namespace

int stripsHeightOnPaper(const Chart& chart)
{
    return 28 * static_cast<int>(stripsWith(chart, drawnSeries(chart)).size());
}

std::optional<double> heightAt(const Series& series, double x)
{
    const auto after = std::ranges::lower_bound(series.points, x, {}, &Point::x);
    if (after == series.points.end() || (after == series.points.begin() && after->x > x))
        return std::nullopt;
    if (after->x == x)
        return after->y;
    const Point& before = *std::prev(after);
    return std::lerp(before.y, after->y, (x - before.x) / (after->x - before.x));
}

Chart withoutLines(const Chart& chart, const QSet<QString>& hidden)
{
    Chart shown = chart;
    // Markers and strips name their series by number, so the hidden ones stay, under an option that is not chosen.
    shown.facets.push_back({.options = {{.chosen = true}, {.chosen = false}}});
    for (Series& series : shown.series) {
        series.facets.resize(shown.facets.size());
        series.facets.back() = hidden.contains(say(series.label)) ? 1 : 0;
    }
    return shown;
}

void setUpPlot(QCustomPlot& plot)
{
    plot.setAutoAddPlottableToLegend(false);
    // The spacers centre the legend, and keep an empty one from narrowing the axes to its own width.
    auto* foot = new QCPLayoutGrid;
    plot.plotLayout()->addElement(1, 0, foot);
    foot->addElement(0, 0, new QCPLayoutElement(&plot));
    foot->addElement(0, 1, plot.legend);
    foot->addElement(0, 2, new QCPLayoutElement(&plot));
    foot->setColumnStretchFactor(1, 0.001);
    plot.plotLayout()->setRowStretchFactor(1, 0.001);
    plot.plotLayout()->setRowSpacing(0);
    plot.legend->setBorderPen(Qt::NoPen);
    plot.legend->setBrush(Qt::NoBrush);
    plot.legend->setIconSize(26, 12);
    plot.legend->setRowSpacing(1);
    plot.legend->setColumnSpacing(16);
}

void drawChart(QCustomPlot& plot, const Chart& chart, const QPalette& palette, const QFont& font, int width,
    const QSet<QString>& hidden)
{
    Plotter(plot, chart, palette, font).draw(width, hidden);
}

} // namespace muster
