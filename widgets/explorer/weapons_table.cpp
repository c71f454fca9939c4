// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/explorer/weapons_table.h"

#include "models/items/roles.h"
#include "widgets/common/delegates.h"
#include "widgets/common/table_view.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QScrollBar>

using namespace Qt::StringLiterals;

namespace muster {

namespace {

/// Damage along the main input, scaled to its own peak, in the weapon's colour once it is drawn.
class CurveDelegate final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const std::span<const Shot> curve = dynamic_cast<const WeaponsModel&>(*index.model()).curveAt(index);
        const double peak = std::max(1e-9, std::ranges::max(curve, {}, &Shot::damagePerRound).damagePerRound);
        const QRectF area = QRectF(option.rect).adjusted(4, 3, -4, -3);
        QPolygonF line;
        for (const Shot& shot : curve)
            line << QPointF(
                area.left() + area.width() * static_cast<double>(line.size()) / static_cast<double>(curve.size() - 1),
                area.bottom() - area.height() * shot.damagePerRound / peak);

        const QVariant colour = index.data(ColourRole);
        const QColor ink = colour.isValid() ? curveColour(colour.toInt(), option.palette) : mutedColour(option.palette);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(blend(option.palette.color(QPalette::Base), ink, colour.isValid() ? 0.5 : 0.15));
        painter->drawPolygon(QPolygonF(line) << area.bottomRight() << area.bottomLeft());
        painter->setPen(QPen(ink, 1));
        painter->drawPolyline(line);
        painter->restore();
    }
};

} // namespace

WeaponsTable::WeaponsTable(QLineEdit& search, QWidget* parent)
    : QTableView(parent)
{
    setObjectName(u"weapons"_s);
    setModel(&m_model);
    setTextElideMode(Qt::ElideMiddle);
    styleAsList(*this, [this] { return m_model.shownTable(); });
    setItemDelegateForColumn(WeaponsModel::Curve, new CurveDelegate(this));
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    verticalHeader()->setResizeContentsPrecision(40);
    horizontalHeader()->setMinimumSectionSize(0);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    horizontalHeader()->setStretchLastSection(true);
    setSortingEnabled(true);

    search.installEventFilter(this);
    connect(&search, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_model.setSearch(text);
        if (!text.isEmpty())
            setCurrentIndex(m_model.index(0, 0));
    });
    connect(this, &QTableView::doubleClicked, this, [this](const QModelIndex& index) {
        if (index.column() != WeaponsModel::Name)
            toggleCurrent();
    });
    connect(&m_model, &QAbstractItemModel::modelReset, this, [this] {
        // The cursor stays on its weapon, without the list leaping after it.
        setAutoScroll(false);
        setCurrentIndex(m_model.indexOf(m_current));
        setAutoScroll(true);
    });
}

void WeaponsTable::setExploration(const std::shared_ptr<const Exploration>& exploration)
{
    m_model.setExploration(exploration);
    if (m_model.rowCount() > 0 && std::exchange(m_fittedFor, exploration->setup.get()) != exploration->setup.get())
        fitColumns();
}

void WeaponsTable::setCurrentWeapon(const std::string& name)
{
    m_current = name;
    setCurrentIndex(m_model.indexOf(name));
    emit weaponChanged();
}

void WeaponsTable::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    if (const std::string name = current.data(NameRole).toString().toStdString();
        current.isValid() && std::exchange(m_current, name) != name)
        emit weaponChanged();
}

void WeaponsTable::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        toggleCurrent();
    else
        QTableView::keyPressEvent(event);
}

bool WeaponsTable::eventFilter(QObject* watched, QEvent* event)
{
    auto* search = qobject_cast<QLineEdit*>(watched);
    const int key = search && event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        toggleCurrent();
        // The next name can be typed at once, and the whole list is back.
        if (currentIndex().isValid())
            search->clear();
        return true;
    }
    return key == Qt::Key_Up || key == Qt::Key_Down ? QApplication::sendEvent(this, event)
                                                    : QTableView::eventFilter(watched, event);
}

void WeaponsTable::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (m_model.rowCount() == 0 && m_model.columnCount() > 0)
        paintPlaceholder(*this, tr("Nothing passes the search and the filters."));
}

void WeaponsTable::toggleCurrent()
{
    if (const QModelIndex cell = currentIndex().siblingAtColumn(WeaponsModel::Name); cell.isValid())
        m_model.setData(cell, cell.data(Qt::CheckStateRole).toInt() == Qt::Checked ? Qt::Unchecked : Qt::Checked,
            Qt::CheckStateRole);
}

void WeaponsTable::fitColumns()
{
    const int letter = fontMetrics().averageCharWidth();
    for (int column = 0; column < m_model.columnCount(); ++column) {
        const int header
            = fontMetrics().horizontalAdvance(m_model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        setColumnWidth(column,
            column == WeaponsModel::Name        ? letter * 27
                : column == WeaponsModel::Curve ? letter * 11
                                                : std::max(sizeHintForColumn(column) + 4, header + 12));
    }
}

} // namespace muster
