// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/briefing/matrix_view.h"

#include "models/analysis/tables.h"
#include "models/formats/output/table_text.h"
#include "models/items/roles.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStandardItemModel>

#include <cmath>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

/// Each label on two lines, broken at the last space before its final third.
QStringList headingsOf(const std::vector<Text>& labels)
{
    QStringList headings;
    for (const Text& label : labels) {
        QString heading = say(label);
        if (const qsizetype space = heading.lastIndexOf(u' ', heading.size() * 2 / 3); space > 0)
            heading[space] = u'\n';
        headings << heading;
    }
    return headings;
}

} // namespace

MatrixView::MatrixView(QWidget* parent)
    : QTableView(parent)
    , m_model(new QStandardItemModel(this))
{
    setObjectName(u"matrix"_s);
    setModel(m_model);
    setFont(scaled(font(), 0.92));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setCursor(Qt::PointingHandCursor);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->setSectionResizeMode(QHeaderView::Stretch);
        header->setSectionsClickable(false);
    }
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(tr("&Copy Table"), this, [this] { QApplication::clipboard()->setText(alignedText(tabulate(m_matrix))); });
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) { emit picked(cellAt(index)); });
}

void MatrixView::setMatrix(Matrix matrix)
{
    m_matrix = std::move(matrix);
    setAccessibleName(say(m_matrix.title));
    m_model->setRowCount(static_cast<int>(m_matrix.rows.size()));
    m_model->setColumnCount(static_cast<int>(m_matrix.columns.size()));
    m_model->setVerticalHeaderLabels(headingsOf(m_matrix.rows));
    m_model->setHorizontalHeaderLabels(headingsOf(m_matrix.columns));
    fillCells();
    const int rowHeight = fontMetrics().lineSpacing() * static_cast<int>(m_matrix.measures.size()) + 5;
    setFixedHeight(horizontalHeader()->sizeHint().height() + m_model->rowCount() * rowHeight + 2 * frameWidth());
}

void MatrixView::keyPressEvent(QKeyEvent* event)
{
    const bool picks = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space;
    if (picks && currentIndex().isValid())
        emit picked(cellAt(currentIndex()));
    else
        QTableView::keyPressEvent(event);
}

void MatrixView::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    const auto current = std::ranges::find_if(m_matrix.cells, &Matrix::Cell::isCurrent);
    if (current == m_matrix.cells.end())
        return;
    const auto place = static_cast<int>(current - m_matrix.cells.begin());
    const QModelIndex index = m_model->index(place / m_model->columnCount(), place % m_model->columnCount());
    QPainter painter(viewport());
    painter.setPen(QPen(palette().color(QPalette::Text), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(visualRect(index).adjusted(1, 1, -1, -1));
}

void MatrixView::changeEvent(QEvent* event)
{
    QTableView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        fillCells();
}

const Matrix::Cell& MatrixView::cellAt(const QModelIndex& index) const
{
    return m_matrix.cells[index.row() * m_matrix.columns.size() + index.column()];
}

void MatrixView::fillCells()
{
    constexpr double deepestTint = 0.4;
    for (int place = 0; place < std::ssize(m_matrix.cells); ++place) {
        const QModelIndex index = m_model->index(place / m_model->columnCount(), place % m_model->columnCount());
        const Matrix::Cell& cell = cellAt(index);
        std::vector<Text> reading{
            TR("matrix", "%1 against %2").with(m_matrix.rows[index.row()], m_matrix.columns[index.column()])};
        for (std::size_t line = 0; line < cell.lines.size(); ++line) {
            if (!cell.lines[line].empty())
                reading.push_back(TR("matrix", "%1: %2").with(m_matrix.measures[line], cell.lines[line]));
        }
        const QColor side = sideColour(cell.lean > 0 ? Side::Attacker : Side::Defender, palette());
        m_model->setItemData(index,
            {{Qt::DisplayRole, say(Text::join(cell.lines, "\n"))}, {Qt::TextAlignmentRole, int{Qt::AlignCenter}},
                {Qt::ToolTipRole, asTooltip(say(Text::join(reading, "\n")))},
                {Qt::ForegroundRole, cell.lean == 0 ? mutedColour(palette()) : palette().color(QPalette::Text)},
                {Qt::BackgroundRole, blend(palette().color(QPalette::Base), side, deepestTint * std::abs(cell.lean))}});
    }
    viewport()->update();
}

} // namespace muster
