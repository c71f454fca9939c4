// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/luck/result_view.h"

#include "models/items/result_model.h"
#include "models/items/roles.h"
#include "widgets/common/delegates.h"
#include "widgets/common/table_view.h"
#include "widgets/common/theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

QRectF trackIn(const QRect& cell)
{
    return QRectF(cell).adjusted(6, cell.height() * 0.3, -6, -cell.height() * 0.3);
}

class BarDelegate final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QRectF bar = trackIn(option.rect);
        painter->fillRect(bar, blend(option.palette.color(QPalette::Base), mutedColour(option.palette), 0.2));
        bar.setWidth(bar.width() * std::clamp(index.data(ShadeRole).toDouble(), 0.0, 1.0));
        painter->fillRect(bar, sideColour(static_cast<Side>(index.data(SideRole).toInt()), option.palette));
    }
};

} // namespace

ResultView::ResultView(ResultModel& model, QWidget* parent)
    : QTableView(parent)
{
    setObjectName(u"resultSheet"_s);
    setAccessibleName(tr("What each unit has left"));
    setModel(&model);
    styleAsSheet(*this);
    setWordWrap(false);
    setSelectionMode(SingleSelection);
    setItemDelegate(new CellDelegate(this));
    setItemDelegateForColumn(ResultModel::Bar, new BarDelegate(this));
    verticalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setResizeContentsPrecision(0);
    horizontalHeader()->setSectionResizeMode(ResultModel::Name, QHeaderView::Stretch);
    horizontalHeader()->setSectionResizeMode(ResultModel::Bar, QHeaderView::Fixed);
    setColumnWidth(ResultModel::Bar, fontMetrics().averageCharWidth() * 11);
}

void ResultView::goToLine(int line)
{
    setCurrentIndex(model()->index(std::clamp(line, 0, std::max(0, model()->rowCount() - 1)), ResultModel::After));
}

void ResultView::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && state() != EditingState)
        goToLine(currentIndex().row() + 1);
    else if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace)
        model()->setData(currentIndex().siblingAtColumn(ResultModel::After), QString());
    else if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)
        QTableView::keyPressEvent(event);
}

void ResultView::mousePressEvent(QMouseEvent* event)
{
    const QModelIndex pressed = indexAt(event->position().toPoint());
    m_dragged = pressed.column() == ResultModel::Bar && event->button() == Qt::LeftButton ? pressed : QModelIndex();
    QTableView::mousePressEvent(event);
    if (pressed.isValid())
        goToLine(pressed.row());
    dragTo(event->position().toPoint().x());
}

void ResultView::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() & Qt::LeftButton)
        dragTo(event->position().toPoint().x());
}

void ResultView::dragTo(int x)
{
    if (!m_dragged.isValid())
        return;
    const QRectF track = trackIn(visualRect(m_dragged));
    model()->setData(m_dragged, (x - track.left()) / track.width(), ShadeRole);
}

void ResultView::focusInEvent(QFocusEvent* event)
{
    if (currentIndex().column() != ResultModel::After)
        goToLine(currentIndex().row());
    QTableView::focusInEvent(event);
}

void ResultView::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint)
{
    QTableView::closeEditor(editor, QAbstractItemDelegate::NoHint);
    if (hint == QAbstractItemDelegate::SubmitModelCache || hint == QAbstractItemDelegate::EditNextItem)
        goToLine(currentIndex().row() + 1);
}

} // namespace muster
