// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/map/map_view.h"

#include "models/items/roles.h"
#include "widgets/common/controls.h"
#include "widgets/common/table_view.h"
#include "widgets/common/theme.h"
#include "widgets/map/symbols.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>

#include <cmath>

using namespace Qt::StringLiterals;

namespace muster {

MapView::MapView(Use use, QWidget* parent)
    : QWidget(parent)
    , m_use(use)
    , m_zoomIn(addAction(icon(u"add"_s), tr("Zoom In"), this, [this] { zoom(1.5, m_camera.area.center()); }))
    , m_zoomOut(addAction(icon(u"less"_s), tr("Zoom Out"), this, [this] { zoom(1 / 1.5, m_camera.area.center()); }))
    , m_fit(addAction(icon(u"fit"_s), tr("Keep Everyone in View"), this, [this] {
        m_camera.area = m_fit->isChecked() ? QRectF() : m_camera.area;
        aim();
    }))
{
    setObjectName(u"map"_s);
    setAccessibleName(tr("Map"));
    setFont(scaled(font(), 0.9));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(200, 150);
    m_zoomIn->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    m_zoomOut->setShortcut(Qt::Key_Minus);
    m_fit->setShortcut(Qt::Key_Home);
    for (QAction* action : actions())
        action->setShortcutContext(Qt::WidgetShortcut);
    m_fit->setCheckable(true);
    m_fit->setChecked(true);
}

void MapView::setPicture(MapPicture picture)
{
    m_picture = std::move(picture);
    aim();
}

void MapView::setSelected(int owner)
{
    m_selected = owner;
    update();
}

void MapView::setBrush(bool hasBrush)
{
    m_hasBrush = hasBrush;
    setCursor(hasBrush ? Qt::CrossCursor : Qt::ArrowCursor);
}

bool MapView::event(QEvent* event)
{
    // The window's own Del would remove the selected row, and not the patch.
    const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    const Counter* lead = leadOf(m_selected);
    if (!key || key->key() != Qt::Key_Delete || !lead || lead->look != Counter::Look::Handle)
        return QWidget::event(event);
    event->accept();
    return true;
}

QLayout* MapView::makeZoomButtons() const
{
    QBoxLayout* buttons = row({toolButton(m_zoomOut), toolButton(m_zoomIn), toolButton(m_fit)});
    buttons->setSpacing(0);
    return buttons;
}

void MapView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintMap(painter, m_picture, m_camera, mapStyle());
    paintLegend(painter, m_picture, {m_camera.area.bottomLeft(), QRectF(rect()).bottomRight()}, mapStyle());
    if (m_use == Use::Watch) {
        painter.setFont(scaled(font(), 1.15, true));
        painter.setPen(underTheSky(mapStyle(), m_picture.terrain.darkness).palette.color(QPalette::Text));
        painter.drawText(rect().adjusted(8, 5, -8, 0), Qt::AlignLeft | Qt::AlignTop, say(m_picture.title));
    }
    painter.setPen(palette().color(hasFocus() ? QPalette::Highlight : QPalette::Mid));
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

void MapView::resizeEvent(QResizeEvent* /*event*/)
{
    aim();
}

void MapView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_pressedAt = event->position();
    const std::vector<QRectF> legend = legendPlaces(m_picture, font(), width());
    for (std::size_t index = 0; index < legend.size(); ++index) {
        if (legend[index].contains(m_pressedAt - m_camera.area.bottomLeft())) {
            toggleLayer(m_picture.legend[index]);
            return;
        }
    }
    m_grip = gripAt(m_pressedAt);
    m_hasMoved = false;
    m_held = m_grip == Grip::Brush ? snapped(m_camera.toMap(m_pressedAt)) : m_camera.centre;
    if (m_grip == Grip::Counter) {
        m_selected = counterAt(m_pressedAt)->owner;
        m_held = leadOf(m_selected)->at;
        emit picked(m_selected);
    }
    update();
}

void MapView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF position = event->position();
    if (m_grip == Grip::Nothing) {
        const Counter* counter = counterAt(position);
        const bool isClickable = counter || position.y() > m_camera.area.bottom();
        const Qt::CursorShape overMap = isClickable ? Qt::PointingHandCursor : Qt::ArrowCursor;
        const QMap<Grip, Qt::CursorShape> shapes{
            {Grip::Map, overMap}, {Grip::Brush, Qt::CrossCursor}, {Grip::Rim, Qt::SizeHorCursor}};
        setCursor(shapes.value(gripAt(position), Qt::SizeAllCursor));
        setToolTip(counter ? asTooltip(say(leadOf(counter->owner)->name)) : QString());
    } else if (m_hasMoved || (position - m_pressedAt).manhattanLength() > 3) {
        m_hasMoved = true;
        drag(position);
    }
}

void MapView::mouseReleaseEvent(QMouseEvent* event)
{
    const Grip grip = std::exchange(m_grip, Grip::Nothing);
    if (grip == Grip::Map && !m_hasMoved) {
        const Counter* counter = counterAt(event->position());
        emit picked(counter ? counter->owner : -1);
    }
    if (grip == Grip::Brush && !m_hasMoved)
        emit drawn(m_held, 2 * m_picture.terrain.gridStep);
    emit dropped();
    aim();
}

void MapView::wheelEvent(QWheelEvent* event)
{
    zoom(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
}

void MapView::keyPressEvent(QKeyEvent* event)
{
    static const QHash<int, QPointF> directions{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const QPointF direction = directions.value(event->key());
    const int owners = static_cast<int>(m_picture.sides.size());
    if (event->key() == Qt::Key_Space && owners > 0) {
        emit picked((m_selected + 1) % owners);
    } else if (event->key() == Qt::Key_Delete && m_use == Use::Arrange && m_selected >= 0) {
        emit erased(m_selected);
    } else if (m_hasBrush && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        emit drawn(snapped(m_camera.centre), 2 * m_picture.terrain.gridStep);
        emit dropped();
    } else if (direction.isNull()) {
        QWidget::keyPressEvent(event);
    } else if (!nudge(direction, event->modifiers().testFlag(Qt::ShiftModifier))) {
        m_fit->setChecked(false);
        m_camera.centre = m_camera.toMap(m_camera.area.center() + direction * 40);
        update();
    }
}

void MapView::contextMenuEvent(QContextMenuEvent* event)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (const Counter* counter = m_use == Use::Arrange ? counterAt(event->pos()) : nullptr;
        counter && counter->look == Counter::Look::Handle)
        menu->addAction(icon(u"remove"_s), tr("&Remove"), this, [this, owner = counter->owner] { emit erased(owner); });
    menu->addActions(actions());
    menu->addAction(tr("Show the &Figures"), this, [this] { showTable(this, tabulate(m_picture)); });
    menu->addSeparator();
    for (const int layer : m_picture.legend) {
        QAction* action = menu->addAction(
            withoutMnemonics(say(m_picture.terrain.layers[layer].label)), this, [this, layer] { toggleLayer(layer); });
        action->setCheckable(true);
        action->setChecked(!m_hiddenLayers.contains(layer));
    }
    menu->popup(event->globalPos());
}

MapStyle MapView::mapStyle() const
{
    return {palette(), font(), m_selected, m_use == Use::Arrange, m_hiddenLayers};
}

QRectF MapView::mapArea() const
{
    return QRectF(rect()).adjusted(0, 0, 0, -legendHeight(legendPlaces(m_picture, font(), width())));
}

void MapView::aim()
{
    const Bounds bounds = m_picture.bounds();
    // The map holds still under a drag, and otherwise moves only when it must.
    const Camera fitted = Camera::fitting(mapArea(), bounds, leastSpanOf(m_picture.terrain));
    if (m_fit->isChecked() && m_grip == Grip::Nothing && !m_camera.serves(fitted, bounds))
        m_camera = fitted;
    m_camera.area = fitted.area;
    update();
}

void MapView::zoom(double factor, QPointF pivot)
{
    m_fit->setChecked(false);
    m_camera.zoom(factor, pivot);
    update();
}

void MapView::toggleLayer(int layer)
{
    if (!m_hiddenLayers.remove(layer))
        m_hiddenLayers.insert(layer);
    update();
}

const Counter* MapView::leadOf(int owner) const
{
    const auto found = std::ranges::find(m_picture.counters, owner, &Counter::owner);
    return found == m_picture.counters.end() ? nullptr : &*found;
}

const Counter* MapView::counterAt(QPointF position) const
{
    const auto gap = [&](const Counter& counter) { return QLineF(m_camera.toScreen(counter.at), position).length(); };
    const auto nearest = std::ranges::min_element(m_picture.counters, {}, gap);
    if (nearest != m_picture.counters.end() && gap(*nearest) <= counterRadius + 4)
        return &*nearest;
    // Of the discs under the pointer, the smallest.
    const Counter* disc = nullptr;
    for (const Counter& counter : m_picture.counters) {
        if (gap(counter) < counter.radius * m_camera.scale && (!disc || counter.radius < disc->radius))
            disc = &counter;
    }
    return disc;
}

MapView::Grip MapView::gripAt(QPointF position) const
{
    if (m_use == Use::Watch)
        return Grip::Map;
    if (const Counter* lead = leadOf(m_selected);
        lead && lead->heading && QLineF(helmOf(*lead, m_camera), position).length() <= 8)
        return Grip::Helm;
    if (m_hasBrush)
        return Grip::Brush;
    if (const Counter* lead = leadOf(m_selected); lead && lead->radius > 0
        && std::abs(QLineF(m_camera.toScreen(lead->at), position).length() - lead->radius * m_camera.scale) <= 6)
        return Grip::Rim;
    return counterAt(position) ? Grip::Counter : Grip::Map;
}

void MapView::drag(QPointF position)
{
    const QPointF shift = (position - m_pressedAt) / m_camera.scale;
    const Counter* lead = leadOf(m_selected);
    if (m_grip == Grip::Map) {
        m_fit->setChecked(false);
        m_camera.centre = {m_held.x - shift.x(), m_held.y - shift.y()};
        update();
    } else if (m_grip == Grip::Brush) {
        emit drawn(m_held, snapped({std::hypot(shift.x(), shift.y()), 0}).x);
    } else if (lead && m_grip == Grip::Rim) {
        emit resized(m_selected, snapped({distanceBetween(lead->at, m_camera.toMap(position)), 0}).x);
    } else if (lead && m_grip == Grip::Counter) {
        emit moved(m_selected, snapped({m_held.x + shift.x(), m_held.y + shift.y()}));
    } else if (lead) {
        const QLineF helm(m_camera.toScreen(lead->at), position);
        std::optional<double> throttle = lead->throttle;
        if (throttle)
            throttle = std::clamp((helm.length() - helmAtRest) / (helmAtFull - helmAtRest), 0.0, 1.0);
        emit steered(m_selected, std::fmod(std::round(450 - helm.angle()), 360), throttle);
    }
}

bool MapView::nudge(QPointF direction, bool steers)
{
    const Counter* lead = m_use == Use::Arrange ? leadOf(m_selected) : nullptr;
    if (lead && !steers) {
        const QPointF step = direction * roundStep(6 / m_camera.scale);
        emit moved(m_selected, {lead->at.x + step.x(), lead->at.y + step.y()});
    } else if (lead && lead->radius > 0) {
        emit resized(m_selected, lead->radius + (direction.x() - direction.y()) * roundStep(6 / m_camera.scale));
    } else if (lead && lead->heading) {
        std::optional<double> throttle;
        if (lead->throttle && direction.y() != 0)
            throttle = std::clamp(*lead->throttle - direction.y() / 10, 0.0, 1.0);
        emit steered(m_selected, std::fmod(std::round(*lead->heading) + 360 + 15 * direction.x(), 360), throttle);
    }
    return lead != nullptr;
}

Point MapView::snapped(Point at) const
{
    const double step = std::max(1.0, roundStep(1 / m_camera.scale));
    return {std::round(at.x / step) * step, std::round(at.y / step) * step};
}

} // namespace muster
