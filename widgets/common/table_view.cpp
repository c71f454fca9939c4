// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/common/table_view.h"

#include "models/formats/files.h"
#include "models/formats/output/table_text.h"
#include "models/items/roles.h"
#include "widgets/common/controls.h"
#include "widgets/common/delegates.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QHeaderView>
#include <QPainter>

#include <numeric>

using namespace Qt::StringLiterals;

namespace muster {

TableView::TableView(const QString& accessibleName, QWidget* parent)
    : QTableView(parent)
{
    setAccessibleName(accessibleName);
    setModel(&m_model);
    setItemDelegate(new CellDelegate(this));
    tintSelection(*this);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    setSelectionBehavior(SelectRows);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    verticalHeader()->setResizeContentsPrecision(100);
    horizontalHeader()->setHighlightSections(false);

    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(
        tr("&Copy Table"), this, [this] { QApplication::clipboard()->setText(alignedText(m_model.shownTable())); });
    addAction(tr("&Export as CSV…"), this, &TableView::exportCsv);
    connect(&m_model, &QAbstractItemModel::modelReset, this, [this] {
        if (const QModelIndex kept = m_model.indexOfSource(m_chosenRow, m_chosenColumn); kept.isValid())
            setCurrentIndex(kept);
    });
}

void TableView::setTable(Table table)
{
    m_model.setTable(std::move(table));
    fitColumns();
}

void TableView::allowSorting()
{
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
    connect(horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, &TableView::fitColumns);
}

int TableView::fullHeight() const
{
    const int header = horizontalHeader()->isHidden() ? 0 : horizontalHeader()->sizeHint().height();
    return header + m_model.rowCount() * verticalHeader()->defaultSectionSize() + 2 * frameWidth();
}

void TableView::setPlaceholder(const QString& text)
{
    m_placeholder = text;
    viewport()->update();
}

void TableView::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    if (current.isValid()) {
        m_chosenRow = m_model.sourceRow(current);
        m_chosenColumn = current.column();
        emit cellChosen(m_chosenRow, m_chosenColumn);
    }
}

void TableView::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fitColumns();
}

void TableView::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (m_model.rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(mutedColour(palette()));
        painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
    }
}

void TableView::fitColumns()
{
    // Figures get the width that they need; words share what is left, the longest giving way first.
    std::vector<int> widths;
    std::vector<int> wordy;
    for (int column = 0; column < m_model.columnCount(); ++column) {
        const int header
            = fontMetrics().size(0, m_model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()).width();
        widths.push_back(std::max(sizeHintForColumn(column) + 4,
            horizontalHeader()->isHidden()
                ? 0
                : header + (isSortingEnabled() && horizontalHeader()->sortIndicatorSection() == column ? 30 : 14)));
        if (!holdsNumbers(m_model.table(), column))
            wordy.push_back(column);
    }
    int spare = viewport()->width() - std::reduce(widths.begin(), widths.end());
    if (m_dispensable >= 0 && m_dispensable < std::ssize(widths)) {
        setColumnHidden(m_dispensable, spare < 0);
        spare += spare < 0 ? widths[m_dispensable] : 0;
    }
    const int narrowest = wordy.size() == 1 ? 150 : 70;
    for (; spare < 0 && !wordy.empty(); ++spare) {
        int& widest = widths[std::ranges::max(wordy, {}, [&](int column) { return widths[column]; })];
        if (widest <= narrowest)
            break;
        --widest;
    }
    for (int column = 0; column < std::ssize(widths); ++column) {
        const int share = std::max(0, spare) / static_cast<int>(std::ssize(widths) - column);
        setColumnWidth(column, widths[column] + share);
        spare -= share;
    }
    if (wordWrap())
        fitRows();
}

void TableView::fitRows()
{
    const QFontMetrics widest(scaled(font(), 1, true));
    for (int row = 0; row < m_model.rowCount(); ++row) {
        int height = 0;
        for (int column = 0; column < m_model.columnCount(); ++column) {
            const QModelIndex cell = m_model.index(row, column);
            const QRect room(0, 0, columnWidth(column) - 8, 0);
            height = std::max(height,
                (cell.data(StrongRole).toBool() ? widest : fontMetrics())
                    .boundingRect(room, Qt::TextWordWrap, cell.data().toString())
                    .height());
        }
        setRowHeight(row, std::max(verticalHeader()->defaultSectionSize(), height + 4));
    }
}

void TableView::exportCsv()
{
    const QString path = askSavePath(this, accessibleName(), tr("Comma-separated values"), u"csv"_s);
    if (!path.isEmpty())
        attempt(this, [&] { writeFile(path, csvOf(m_model.shownTable())); });
}

void showTable(QWidget* parent, const Table& table)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(say(table.title));
    auto* view = new TableView(say(table.title));
    view->allowSorting();
    view->setTable(table);
    QBoxLayout* layout = column(dialog, 8);
    layout->addWidget(view, 1);
    layout->addWidget(noteLabel(say(table.note)));
    dialog->resize(760, std::min(620, view->fullHeight() + 70));
    dialog->show();
}

} // namespace muster
