// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/forms/grid_dialog.h"

#include "models/document/document.h"
#include "models/items/grid_model.h"
#include "models/items/roles.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>
#include <QScreen>
#include <QStyledItemDelegate>
#include <QTableView>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

/// Hatches the cells that a type does not have.
class GridCellDelegate final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (!index.flags().testFlag(Qt::ItemIsEditable))
            option->backgroundBrush
                = QBrush(blend(option->palette.color(QPalette::Base), option->palette.color(QPalette::Text), 0.2),
                    Qt::BDiagPattern);
    }
};

/// The types' names, in bold where the group fields any.
class TypeHeader final : public QHeaderView
{
public:
    TypeHeader()
        : QHeaderView(Qt::Vertical)
    {
        setSectionsClickable(true);
        setMinimumSectionSize(0);
        setDefaultSectionSize(fontMetrics().height() + 4);
        setSectionResizeMode(Fixed);
    }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override
    {
        painter->fillRect(rect, palette().base());
        painter->setFont(scaled(font(), 1, model()->headerData(section, Qt::Vertical, StrongRole).toBool()));
        painter->setPen(palette().color(QPalette::Text));
        painter->drawText(
            rect.adjusted(6, 0, 0, 0), Qt::AlignVCenter, model()->headerData(section, Qt::Vertical).toString());
    }
};

class GridSheet final : public QTableView
{
public:
    GridSheet(Document& document, const std::string& groupId, const FieldSpec& grid)
        : m_model(document, groupId, grid)
    {
        setObjectName(u"grid"_s);
        setAccessibleName(say(grid.label));
        setVerticalHeader(new TypeHeader);
        setModel(&m_model);
        setItemDelegate(new GridCellDelegate(this));
        tintSelection(*this);
        setSelectionMode(ContiguousSelection);
        setTabKeyNavigation(false);
        setEditTriggers(AnyKeyPressed | DoubleClicked | EditKeyPressed);
        horizontalHeader()->setMinimumSectionSize(fontMetrics().horizontalAdvance(u"000.0000 %"_s) + 12);
        horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        horizontalHeader()->setHighlightSections(false);
        setCurrentIndex(m_model.index(0, 0));

        connect(&m_model, &GridModel::remarked, this,
            [this](const QString& complaint) { m_wasRefused = !complaint.isEmpty(); });

        setContextMenuPolicy(Qt::ActionsContextMenu);
        const auto offer = [this](const Text& label, QKeySequence::StandardKey key, const std::function<void()>& act) {
            addAction(say(label), key, this, act)->setShortcutContext(Qt::WidgetShortcut);
        };
        offer(TR("forms", "Copy Cells"), QKeySequence::Copy,
            [this] { QApplication::clipboard()->setText(m_model.copy(selectedIndexes())); });
        offer(TR("forms", "Paste Cells"), QKeySequence::Paste,
            [this] { m_model.paste(selectedIndexes(), QApplication::clipboard()->text()); });
        offer(TR("forms", "Clear Cells"), QKeySequence::Delete, [this] { m_model.fill(selectedIndexes(), {}); });
    }

    GridModel& grid() { return m_model; }

    QSize sizeHint() const override
    {
        int column = horizontalHeader()->minimumSectionSize();
        for (int section = 0; section < m_model.columnCount(); ++section)
            column = std::max(column, horizontalHeader()->sectionSizeHint(section));
        return {verticalHeader()->sizeHint().width() + column * m_model.columnCount() + 2 * frameWidth(),
            verticalHeader()->length() + horizontalHeader()->sizeHint().height() + 2 * frameWidth()};
    }

protected:
    void commitData(QWidget* editor) override
    {
        if (selectedIndexes().size() > 1)
            m_model.fill(selectedIndexes(), editor->property("text").toString());
        else
            QTableView::commitData(editor);
    }

    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override
    {
        const bool isEntered = hint == QAbstractItemDelegate::SubmitModelCache;
        QTableView::closeEditor(editor, hint);
        if (isEntered && !m_wasRefused && selectedIndexes().size() == 1)
            setCurrentIndex(moveCursor(MoveDown, {}));
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        // Enter must not reach the dialog, which it would close.
        if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
            QTableView::keyPressEvent(event);
        else if (state() != EditingState)
            setCurrentIndex(moveCursor(MoveDown, {}));
    }

private:
    GridModel m_model;
    bool m_wasRefused = false;
};

} // namespace

void editGrid(Document& document, const std::string& groupId, const FieldSpec& grid, QWidget* parent)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(&document, &QObject::destroyed, dialog, [dialog] { delete dialog; });
    dialog->setWindowTitle(
        say(Text::join({document.plan().groups[document.plan().locate(groupId).group].name, grid.label}, ": ")));
    auto* sheet = new GridSheet(document, groupId, grid);
    QLabel* complaint = warningLabel();
    complaint->setObjectName(u"complaint"_s);
    // Its line is kept free, so that the grid does not move when it speaks.
    complaint->setMinimumHeight(complaint->fontMetrics().height());
    QObject::connect(&sheet->grid(), &GridModel::remarked, complaint, &QLabel::setText);

    // The main window's shortcuts do not reach a dialog.
    QAction* undo = document.undoStack().createUndoAction(dialog);
    QAction* redo = document.undoStack().createRedoAction(dialog);
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    sheet->addActions({undo, redo});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);

    QBoxLayout* layout = column(dialog, 8);
    layout->addWidget(sheet, 1);
    layout->addWidget(complaint);
    QBoxLayout* foot
        = row({noteLabel(say(Text::join(
                   {grid.help,
                       TR("forms", "What is typed fills every selected cell. Cells can be pasted from a spreadsheet.")},
                   " "))),
            buttons});
    foot->setStretch(0, 1);
    layout->addLayout(foot);
    constexpr int frame = 60;
    const int width = sheet->sizeHint().width() + 16 + dialog->style()->pixelMetric(QStyle::PM_ScrollBarExtent);
    dialog->resize(QSize(width, layout->totalHeightForWidth(width))
            .boundedTo(dialog->screen()->availableSize() - QSize(frame, frame)));
    dialog->open();
    sheet->setFocus();
}

} // namespace muster
