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

#include <QScrollBar>
#include <numeric>

using namespace Qt::StringLiterals;

namespace muster {

TableView::TableView(const QString& accessibleName, QWidget* parent)
    : QTableView(parent)
{
    setAccessibleName(accessibleName);
    setModel(&m_model);
    styleAsList(*this, [this] { return m_model.shownTable(); });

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

void TableView::setTableWrapped(Table table)
{
    constexpr std::size_t mostMeasured = 100;
    setWordWrap(table.rows.size() <= mostMeasured);
    setTable(std::move(table));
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
    const int bar = horizontalScrollBar()->maximum() > 0 ? horizontalScrollBar()->sizeHint().height() : 0;
    return header + bar + verticalHeader()->length() + 2 * frameWidth();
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
    if (m_model.rowCount() == 0)
        paintPlaceholder(*this, m_placeholder);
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
    if (m_dispensable >= 0 && m_dispensable < std::ssize(widths)) {
        setColumnHidden(m_dispensable, std::reduce(widths.begin(), widths.end()) > viewport()->width());
        widths[m_dispensable] = isColumnHidden(m_dispensable) ? 0 : widths[m_dispensable];
    }
    shareWidth(*this, widths, wordy, wordy.size() == 1 ? 150 : 70);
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

void styleAsList(QTableView& view, const std::function<Table()>& shown)
{
    view.setItemDelegate(new CellDelegate(&view));
    tintSelection(view);
    view.setShowGrid(false);
    view.setWordWrap(false);
    view.setTabKeyNavigation(false);
    view.setSelectionMode(QTableView::SingleSelection);
    view.setSelectionBehavior(QTableView::SelectRows);
    view.setHorizontalScrollMode(QTableView::ScrollPerPixel);
    view.verticalHeader()->hide();
    view.verticalHeader()->setMinimumSectionSize(0);
    view.verticalHeader()->setDefaultSectionSize(view.fontMetrics().height() + 6);
    view.verticalHeader()->setResizeContentsPrecision(40);
    view.horizontalHeader()->setHighlightSections(false);

    view.setContextMenuPolicy(Qt::ActionsContextMenu);
    view.addAction(
        TableView::tr("&Copy Table"), &view, [shown] { QApplication::clipboard()->setText(alignedText(shown())); });
    view.addAction(TableView::tr("&Export as CSV…"), &view, [&view, shown] {
        const QString path
            = askSavePath(&view, view.accessibleName(), TableView::tr("Comma-separated values"), u"csv"_s);
        if (!path.isEmpty())
            attempt(&view, [&] { writeFile(path, csvOf(shown())); });
    });
}

void styleAsSheet(QTableView& view)
{
    tintSelection(view);
    const QPalette& palette = view.palette();
    view.setStyleSheet(
        u"QTableView { gridline-color: %1 } QTableCornerButton::section { background: palette(base); border: none }"_s
            .arg(blend(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.1).name()));
    view.setCornerButtonEnabled(false);
    view.setTabKeyNavigation(false);
    view.setEditTriggers(QTableView::AnyKeyPressed | QTableView::DoubleClicked | QTableView::EditKeyPressed);
    view.setContextMenuPolicy(Qt::ActionsContextMenu);
    view.setHorizontalScrollMode(QTableView::ScrollPerPixel);
    view.verticalHeader()->setMinimumSectionSize(0);
    view.verticalHeader()->setDefaultSectionSize(view.fontMetrics().height() + 4);
}

void shareWidth(QTableView& view, std::vector<int> widths, const std::vector<int>& wordy, int narrowest)
{
    int spare = view.viewport()->width() - std::reduce(widths.begin(), widths.end());
    for (; spare < 0 && !wordy.empty(); ++spare) {
        int& widest = widths[std::ranges::max(wordy, {}, [&](int column) { return widths[column]; })];
        if (widest <= narrowest)
            break;
        --widest;
    }
    for (int column = 0; column < std::ssize(widths); ++column) {
        const int share = std::max(0, spare) / static_cast<int>(std::ssize(widths) - column);
        view.setColumnWidth(column, widths[column] + share);
        spare -= share;
    }
}

void paintPlaceholder(QTableView& view, const QString& text)
{
    QPainter painter(view.viewport());
    painter.setPen(mutedColour(view.palette()));
    painter.drawText(view.viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, text);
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
