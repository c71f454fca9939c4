// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/presentation/chart.h"

#include <QSet>
#include <QWidget>

class QCustomPlot;
class QLabel;
class QMenu;
class QToolButton;

namespace muster {

/// A chart on screen. Pointing reads its values, the wheel zooms, dragging pans or moves the cursor,
/// and a click on the legend hides a line. The keys and its menu do all of that too.
class ChartView : public QWidget
{
    Q_OBJECT

public:
    explicit ChartView(QWidget* parent = nullptr);

    /// Keeps the player's zoom if the chart keeps its id.
    void setChart(Chart chart);
    /// The same for one that differs by an input. The axes hold still, unless a curve would leave them.
    void changeChart(Chart chart);
    const Chart& chart() const { return m_chart; }
    const QSet<QString>& hiddenLines() const { return m_hidden; }
    /// Export, figures and zoom.
    QMenu* menu() const { return m_menu; }
    /// Where an x value is, halfway up the plot.
    QPoint pointAt(double x) const;
    QPoint pointOf(const Handle& handle) const;

signals:
    void cursorMoved(double x);
    void handleMoved(const std::string& key, double x);
    void barClicked(int bar);
    /// By a click, or by Enter at the cursor, which takes each series in turn.
    void pointPicked(int series, double x);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void take(Chart chart);
    void fillMenu();
    void fillLinesMenu(QMenu& menu);
    void toggleLine(const QString& label);
    void redraw();
    void zoom(double factor);
    void setZoomed(bool zoomed);
    void resetZoom();

    std::vector<int> visibleSeries() const;
    /// Those of the visible series that has most: what the pointer and the cursor snap to.
    const std::vector<Point>& stops() const;
    /// The nearest of the stops; -1 if there are none.
    int pointNear(QPoint position) const;
    void pickNear(QPoint position);
    bool isOnCursor(QPoint position) const;
    /// Its key; empty if there is none.
    std::string handleAt(QPoint position) const;
    bool handleMouse(const QMouseEvent& event);
    bool handleKey(int key);
    void step(int stops);
    void readOut(QPoint position);
    void save(const QString& description, const QString& suffix, const std::function<QByteArray(const Chart&)>& render);

    QCustomPlot* m_plot;
    QLabel* m_readout;
    QMenu* m_menu;
    QToolButton* m_unzoom = nullptr;
    Chart m_chart;
    QSet<QString> m_hidden;
    QHash<QString, int> m_colours;
    bool m_zoomed = false;
    bool m_isHeld = false; ///< the axes, since the last changeChart()
    bool m_draggingCursor = false;
    std::string m_draggedHandle;
    QPoint m_pressedAt;
    std::size_t m_picks = 0;
    int m_keyedStop = -1; ///< where the arrow keys stand, in a chart without a cursor that moves
};

} // namespace muster
