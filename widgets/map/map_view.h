// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "widgets/map/map_painter.h"

#include <QWidget>

namespace muster {

/// A map on screen. The wheel zooms and dragging pans; until then it keeps everyone in view by itself.
class MapView : public QWidget
{
    Q_OBJECT

public:
    enum class Use : std::uint8_t { Watch, Arrange };

    explicit MapView(Use use, QWidget* parent = nullptr);

    void setPicture(MapPicture picture);
    const MapPicture& picture() const { return m_picture; }
    const Camera& camera() const { return m_camera; }
    void setSelected(int owner);
    /// While it has one, a drag on the empty map draws a disc and does not pan.
    void setBrush(bool hasBrush);
    /// Zoom in, zoom out and fit, for a row of controls.
    QLayout* makeZoomButtons() const;

signals:
    /// -1 for the empty map.
    void picked(int owner);
    /// Where its first counter is to stand.
    void moved(int owner, muster::Point to);
    void steered(int owner, double heading, std::optional<double> throttle);
    void resized(int owner, double radius);
    void erased(int owner);
    /// Again and again during one drag.
    void drawn(muster::Point centre, double radius);
    /// A drag has ended.
    void dropped();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    enum class Grip : std::uint8_t { Nothing, Map, Counter, Helm, Rim, Brush };

    MapStyle mapStyle() const;
    QRectF mapArea() const;
    void aim();
    void zoom(double factor, QPointF pivot);
    void toggleLayer(int layer);
    const Counter* leadOf(int owner) const;
    const Counter* counterAt(QPointF position) const;
    Grip gripAt(QPointF position) const;
    void drag(QPointF position);
    bool nudge(QPointF direction, bool steers);
    Point snapped(Point at) const;

    Use m_use;
    MapPicture m_picture;
    Camera m_camera;
    int m_selected = -1;
    QSet<int> m_hiddenLayers;
    QAction* m_zoomIn;
    QAction* m_zoomOut;
    QAction* m_fit; ///< checked while the camera follows the counters
    Grip m_grip = Grip::Nothing;
    bool m_hasBrush = false;
    bool m_hasMoved = false;
    QPointF m_pressedAt;
    Point m_held; ///< where the counter or the camera was then
};

} // namespace muster
