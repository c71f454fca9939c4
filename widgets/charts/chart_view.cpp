// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/charts/chart_view.h"

#include "models/analysis/tables.h"
#include "models/formats/files.h"
#include "models/formats/output/table_text.h"
#include "models/formats/wording.h"
#include "widgets/charts/chart_export.h"
#include "widgets/charts/plotting.h"
#include "widgets/charts/readout.h"
#include "widgets/common/controls.h"
#include "widgets/common/table_view.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QTextDocumentFragment>
#include <qcustomplot.h>

using namespace Qt::StringLiterals;

namespace muster {

ChartView::ChartView(QWidget* parent)
    : QWidget(parent)
    , m_plot(new QCustomPlot(this))
    , m_readout(plainLabel())
    , m_menu(new QMenu(this))
{
    column(this, 1)->addWidget(m_plot);
    setUpPlot(*m_plot);
    m_plot->setMinimumSize(120, 90);
    m_plot->setPlottingHint(QCP::phFastPolylines);
    m_plot->setFocusPolicy(Qt::StrongFocus);
    m_plot->installEventFilter(this);
    m_plot->setAccessibleName(tr("Chart"));
    setFocusProxy(m_plot);
    m_readout->setParent(m_plot);
    m_readout->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_readout->setStyleSheet(
        u"background: palette(base); border: 1px solid palette(mid); border-radius: 3px; padding: 4px"_s);
    m_readout->setObjectName(u"readout"_s);
    m_readout->setTextFormat(Qt::RichText);
    m_readout->hide();

    fillMenu();

    connect(m_plot, &QCustomPlot::legendClick, this, [this](QCPLegend*, QCPAbstractLegendItem* item) {
        const std::vector<int> chosen = drawnSeries(m_chart);
        for (int index = 0; index < m_plot->legend->itemCount(); ++index) {
            if (m_plot->legend->item(index) == item)
                toggleLine(say(m_chart.series[chosen[index]].label));
        }
    });
}

void ChartView::fillMenu()
{
    const auto excerpt = [this] {
        const QRectF axes(QPointF(m_plot->xAxis->range().lower, m_plot->yAxis->range().lower),
            QPointF(m_plot->xAxis->range().upper, m_plot->yAxis->range().upper));
        return Excerpt{{900, 550}, m_zoomed ? std::optional(axes) : std::nullopt};
    };
    QAction* copy = m_menu->addAction(tr("C&opy Chart"), QKeySequence::Copy, this,
        [=, this] { QGuiApplication::clipboard()->setImage(chartImage(withoutLines(m_chart, m_hidden), excerpt())); });
    copy->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    addAction(copy);
    m_menu->addAction(tr("Export as &PNG…"), this, [=, this] {
        save(tr("PNG picture"), u"png"_s, [=](const Chart& chart) { return chartPng(chart, excerpt()); });
    });
    m_menu->addAction(tr("Export as P&DF…"), this, [=, this] {
        save(tr("PDF document"), u"pdf"_s, [=](const Chart& chart) { return chartPdf(chart, excerpt()); });
    });
    m_menu->addAction(tr("Export as &CSV…"), this, [this] {
        save(tr("Comma-separated values"), u"csv"_s,
            [](const Chart& chart) { return csvOf(tabulate(chart, chart.chosenSeries())); });
    });
    m_menu->addSeparator();
    m_menu->addAction(tr("Show the &Figures"), this, [this] {
        const Chart shown = withoutLines(m_chart, m_hidden);
        showTable(this, tabulate(shown, shown.chosenSeries()));
    });
    QMenu* lines = m_menu->addMenu(tr("&Lines"));
    connect(m_menu, &QMenu::aboutToShow, this, [this, lines] { fillLinesMenu(*lines); });
    m_unzoom = toolButton(m_menu->addAction(tr("&Reset Zoom"), this, &ChartView::resetZoom), Qt::ToolButtonTextOnly);
    m_unzoom->setAutoRaise(false);
    m_unzoom->setParent(m_plot);
    m_unzoom->hide();
}

void ChartView::fillLinesMenu(QMenu& menu)
{
    menu.clear();
    for (const int index : drawnSeries(m_chart)) {
        const QString label = say(m_chart.series[index].label);
        if (label.isEmpty())
            continue;
        QAction* action = menu.addAction(withoutMnemonics(label), this, [this, label] { toggleLine(label); });
        action->setCheckable(true);
        action->setChecked(!m_hidden.contains(label));
    }
    menu.menuAction()->setVisible(m_chart.style == Chart::Style::Lines && !menu.isEmpty());
}

void ChartView::toggleLine(const QString& label)
{
    if (!m_hidden.remove(label))
        m_hidden.insert(label);
    // The legend may be in the middle of a click.
    QTimer::singleShot(0, this, &ChartView::redraw);
}

void ChartView::setChart(Chart chart)
{
    m_isHeld = false;
    take(std::move(chart));
}

void ChartView::changeChart(Chart chart)
{
    const auto isInSight = [this](const Point& point) { return m_plot->yAxis->range().contains(point.y); };
    m_isHeld = chart.id == m_chart.id && !chart.heat && std::ranges::all_of(chart.series, [&](const Series& series) {
        return series.isGhost
            || (std::ranges::all_of(series.points, isInSight)
                && m_plot->xAxis->range().contains(series.points.back().x));
    });
    take(std::move(chart));
}

void ChartView::take(Chart chart)
{
    const bool staysZoomed = m_zoomed && chart.id == m_chart.id;
    m_chart = std::move(chart);
    colourCurves(m_chart, m_colours);
    setZoomed(staysZoomed);
    m_plot->setAccessibleName(m_chart.title.empty() ? tr("Chart") : say(m_chart.title));
    m_plot->setAccessibleDescription(say(Text::join(m_chart.findings, " ")));

    m_readout->hide();
    redraw();
}

QPoint ChartView::pointAt(double x) const
{
    return {qRound(m_plot->xAxis->coordToPixel(x)), m_plot->axisRect()->center().y()};
}

QPoint ChartView::pointOf(const Handle& handle) const
{
    return {pointAt(handle.x).x(),
        qRound(m_plot->yAxis->coordToPixel(heightAt(m_chart.series[handle.series], handle.x).value_or(0)))};
}

bool ChartView::eventFilter(QObject* watched, QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
        return handleMouse(dynamic_cast<QMouseEvent&>(*event));
    case QEvent::KeyPress:
        return handleKey(dynamic_cast<QKeyEvent&>(*event).key());
    case QEvent::ContextMenu:
        m_menu->popup(dynamic_cast<QContextMenuEvent&>(*event).globalPos());
        return true;
    case QEvent::Wheel:
        setZoomed(m_chart.style == Chart::Style::Lines);
        break;
    case QEvent::FocusIn:
        update();
        break;
    case QEvent::FocusOut:
        update();
        [[fallthrough]];
    case QEvent::Leave:
        m_readout->hide();
        break;
    default:
        break;
    }
    return QWidget::eventFilter(watched, event);
}

void ChartView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        redraw();
    QWidget::changeEvent(event);
}

void ChartView::resizeEvent(QResizeEvent* event)
{
    QWidget::resizeEvent(event);
    m_readout->hide();
    m_unzoom->move(width() - m_unzoom->sizeHint().width() - 16, 10);
    redraw();
}

void ChartView::paintEvent(QPaintEvent* /*event*/)
{
    // The plot covers all but the rim.
    QPainter(this).fillRect(rect(), m_plot->hasFocus() ? palette().highlight() : palette().base());
}

void ChartView::redraw()
{
    const QCPRange across = m_plot->xAxis->range();
    const QCPRange up = m_plot->yAxis->range();
    // The window may have moved to a screen of another scale.
    m_plot->setBufferDevicePixelRatio(devicePixelRatioF());
    drawChart(*m_plot, m_chart, palette(), font(), width(), m_hidden);
    m_plot->xAxis->setVisible(!m_chart.series.empty());
    m_plot->yAxis->setVisible(!m_chart.series.empty());
    if (m_zoomed || m_isHeld || m_draggingCursor)
        m_plot->xAxis->setRange(across);
    if (m_zoomed || m_isHeld)
        m_plot->yAxis->setRange(up);
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void ChartView::zoom(double factor)
{
    const bool isKeyed = m_keyedStop >= 0 && m_keyedStop < std::ssize(stops());
    setZoomed(true);
    m_plot->xAxis->scaleRange(
        1 / factor, isKeyed ? stops()[m_keyedStop].x : m_chart.cursor.value_or(m_plot->xAxis->range().center()));
    m_readout->hide();
    m_plot->replot();
}

void ChartView::setZoomed(bool zoomed)
{
    // Until it is zoomed there is nothing to pan to, and a slip off the cursor must not freeze the axes.
    m_zoomed = zoomed;
    m_plot->setInteraction(QCP::iRangeZoom, m_chart.style == Chart::Style::Lines);
    m_plot->setInteraction(QCP::iRangeDrag, zoomed);
    m_unzoom->setVisible(zoomed);
}

void ChartView::resetZoom()
{
    setZoomed(false);
    m_isHeld = false;
    redraw();
}

std::vector<int> ChartView::visibleSeries() const
{
    std::vector<int> visible = drawnSeries(m_chart);
    std::erase_if(visible, [this](int index) { return m_hidden.contains(say(m_chart.series[index].label)); });
    return visible;
}

const std::vector<Point>& ChartView::stops() const
{
    static const std::vector<Point> none;
    const std::vector<Point>* most = m_chart.series.empty() ? &none : &m_chart.series.front().points;
    for (const int index : visibleSeries())
        most = m_chart.series[index].points.size() > most->size() ? &m_chart.series[index].points : most;
    return *most;
}

void ChartView::pickNear(QPoint position)
{
    const double x = stops()[pointNear(position)].x;
    const auto gap = [&](int index) {
        const std::optional<double> y = heightAt(m_chart.series[index], x);
        return y ? std::abs(m_plot->yAxis->coordToPixel(*y) - position.y()) : HUGE_VAL;
    };
    if (const std::vector<int> visible = visibleSeries(); !visible.empty())
        emit pointPicked(std::ranges::min(visible, {}, gap), x);
}

int ChartView::pointNear(QPoint position) const
{
    const std::vector<Point>& points = stops();
    if (points.empty())
        return -1;
    const double x = m_plot->xAxis->pixelToCoord(position.x());
    return static_cast<int>(std::ranges::min_element(points, {}, [x](const Point& point) {
        return std::abs(point.x - x);
    }) - points.begin());
}

bool ChartView::isOnCursor(QPoint position) const
{
    if (!m_chart.cursor || !m_chart.cursorMoves() || position.y() > m_plot->axisRect()->bottom())
        return false;
    const bool isOnLabel = position.y() < m_plot->axisRect()->top();
    return std::abs(pointAt(*m_chart.cursor).x() - position.x()) <= (isOnLabel ? 32 : 7);
}

std::string ChartView::handleAt(QPoint position) const
{
    constexpr int reach = 14;
    const auto distance = [&](const Handle& handle) { return (pointOf(handle) - position).manhattanLength(); };
    const auto nearest = std::ranges::min_element(m_chart.handles, {}, distance);
    return nearest != m_chart.handles.end() && distance(*nearest) <= reach ? nearest->key : std::string();
}

bool ChartView::handleMouse(const QMouseEvent& event)
{
    const QPoint position = event.position().toPoint();
    const int point = pointNear(position);
    const bool inside = point >= 0 && m_plot->axisRect()->rect().contains(position);
    const bool left = event.button() == Qt::LeftButton;
    if (event.type() == QEvent::MouseButtonPress) {
        m_pressedAt = position;
        m_draggedHandle = left ? handleAt(position) : std::string();
        m_draggingCursor = left && m_draggedHandle.empty() && isOnCursor(position);
        return m_draggingCursor || !m_draggedHandle.empty();
    }
    if (event.type() == QEvent::MouseButtonDblClick && inside)
        resetZoom();
    const bool moved = (position - m_pressedAt).manhattanLength() > 3;
    if (event.type() == QEvent::MouseButtonRelease) {
        if (left && inside && !moved && m_chart.style == Chart::Style::Bars)
            emit barClicked(point);
        else if (left && inside && !moved)
            pickNear(position);
        m_draggedHandle.clear();
        return std::exchange(m_draggingCursor, false);
    }
    if (!m_draggedHandle.empty()) {
        m_readout->hide();
        emit handleMoved(m_draggedHandle, std::min(m_plot->xAxis->pixelToCoord(position.x()), stops().back().x));
        return true;
    }
    if (m_draggingCursor) {
        if (const double x = point < 0 ? 0 : stops()[point].x; point >= 0 && x != m_chart.cursor)
            emit cursorMoved(x);
        return true;
    }

    m_plot->setCursor(isOnCursor(position) || !handleAt(position).empty() ? Qt::SizeHorCursor : Qt::ArrowCursor);
    m_readout->setVisible(inside && event.buttons() == Qt::NoButton);
    if (inside)
        readOut(position);
    return false;
}

bool ChartView::handleKey(int key)
{
    const std::vector<int> visible = visibleSeries();
    if (visible.empty() || stops().empty())
        return false;
    const bool isKeyed = !m_chart.cursorMoves() && m_keyedStop >= 0 && m_keyedStop < std::ssize(stops());
    const bool hasBars = m_chart.style == Chart::Style::Bars;
    const bool picks = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (picks && isKeyed && hasBars)
        emit barClicked(m_keyedStop);
    else if (picks && (isKeyed || m_chart.cursor))
        emit pointPicked(visible[m_picks++ % visible.size()], isKeyed ? stops()[m_keyedStop].x : *m_chart.cursor);
    else if (key == Qt::Key_Left || key == Qt::Key_Right)
        step(key == Qt::Key_Left ? -1 : 1);
    else if (!hasBars && (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus))
        zoom(key == Qt::Key_Minus ? 1 / 1.5 : 1.5);
    else if (key == Qt::Key_Home)
        resetZoom();
    else
        return false;
    return true;
}

void ChartView::step(int stops)
{
    const std::vector<Point>& points = this->stops();
    const bool movesCursor = m_chart.cursor && m_chart.cursorMoves();
    const int from = movesCursor ? pointNear(pointAt(*m_chart.cursor)) : m_keyedStop;
    const int to = std::clamp(from + stops, 0, static_cast<int>(points.size()) - 1);
    const double x = points[to].x;
    if (const QCPRange shown = m_plot->xAxis->range(); m_zoomed && !shown.contains(x)) {
        m_plot->xAxis->moveRange(x - shown.center());
        m_plot->replot();
    }
    if (movesCursor) {
        emit cursorMoved(x);
        return;
    }
    m_keyedStop = to;
    readOut(pointAt(x));
    m_readout->show();
    m_plot->setAccessibleDescription(QTextDocumentFragment::fromHtml(m_readout->text()).toPlainText());
}

void ChartView::readOut(QPoint position)
{
    const double x = stops()[pointNear(position)].x;
    m_readout->setText(readoutAt(m_chart, visibleSeries(), {x, m_plot->yAxis->pixelToCoord(position.y())}, palette()));
    m_readout->adjustSize();
    const int right = position.x() + 16;
    m_readout->move(right + m_readout->width() < width() ? right : std::max(0, position.x() - 16 - m_readout->width()),
        std::clamp(position.y() + 12, 0, std::max(0, height() - m_readout->height())));
}

void ChartView::save(
    const QString& description, const QString& suffix, const std::function<QByteArray(const Chart&)>& render)
{
    const QString path = askSavePath(this, say(m_chart.title), description, suffix);
    if (!path.isEmpty())
        attempt(this, [&] { writeFile(path, render(withoutLines(m_chart, m_hidden))); });
}

} // namespace muster
