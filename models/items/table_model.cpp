// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/items/table_model.h"

#include "models/formats/output/table_text.h"
#include "models/items/roles.h"

#include <cmath>

namespace muster {

void TableModel::setTable(Table table)
{
    show(std::move(table));
}

void TableModel::setSide(std::optional<Side> side)
{
    m_side = side;
    show(m_table);
}

Table TableModel::shownTable() const
{
    Table shown{m_table.title, m_table.columns, {}, m_table.note};
    for (const int row : m_order)
        shown.rows.push_back(m_table.rows[row]);
    return shown;
}

QModelIndex TableModel::indexOfSource(int row, int column) const
{
    return index(static_cast<int>(std::ranges::find(m_order, row) - m_order.begin()), column);
}

int TableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_order.size());
}

int TableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_table.columns.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const TableRow& row = m_table.rows[sourceRow(index)];
    const Text& cell = row.cells[index.column()];
    switch (role) {
    case Qt::DisplayRole:
        return say(cell);
    case Qt::ToolTipRole:
        return m_scales[index.column()].flushRight ? QVariant() : asTooltip(say(cell));
    case Qt::TextAlignmentRole:
        return static_cast<int>(
            Qt::AlignVCenter | (m_scales[index.column()].flushRight ? Qt::AlignRight : Qt::AlignLeft));
    case SideRole:
        return row.side ? QVariant(indexOf(*row.side)) : QVariant();
    case MutedRole:
        return row.muted;
    case StrongRole:
        return row.strong;
    case ShadeRole:
        return row.muted ? QVariant() : shadeOf(cell, index.column());
    default:
        return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignVCenter | (m_scales[section].flushRight ? Qt::AlignRight : Qt::AlignLeft));
    if (role == Qt::ToolTipRole)
        return asTooltip(say(m_table.columns[section].help));
    if (role != Qt::DisplayRole)
        return {};
    // In a wide table the figures' headers take two lines, to leave room for the names.
    constexpr int manyColumns = 6;
    constexpr qsizetype longLabel = 13;
    QString label = say(m_table.columns[section].label);
    if (const qsizetype space = label.lastIndexOf(u' ', label.size() * 2 / 3);
        space > 0 && columnCount() + (label.size() > longLabel ? 1 : 0) > manyColumns && m_scales[section].flushRight)
        label[space] = u'\n';
    return label;
}

void TableModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
    show(m_table);
}

std::vector<int> TableModel::orderOf(const Table& table) const
{
    std::vector<std::tuple<double, QString, int>> keyed;
    const bool sorted = m_sortColumn >= 0 && m_sortColumn < std::ssize(table.columns);
    for (int row = 0; row < std::ssize(table.rows); ++row) {
        if (m_side && table.rows[row].side != m_side)
            continue;
        const Text cell = sorted ? table.rows[row].cells[m_sortColumn] : Text();
        // A bound, such as "over 99 %", sorts as its figure does.
        const Text& figure = cell.arguments().size() == 1 ? cell.arguments().front() : cell;
        const bool isNumber = figure.kind() == Text::Kind::Number;
        keyed.emplace_back(
            isNumber ? figure.number().value_or(0) : -HUGE_VAL, isNumber ? QString() : say(cell).toCaseFolded(), row);
    }
    std::ranges::stable_sort(keyed, [&](const auto& one, const auto& other) {
        const auto key = [](const auto& item) { return std::tie(std::get<0>(item), std::get<1>(item)); };
        return m_sortOrder == Qt::AscendingOrder ? key(one) < key(other) : key(other) < key(one);
    });
    std::vector<int> order;
    order.reserve(keyed.size());
    for (const auto& item : keyed)
        order.push_back(std::get<2>(item));
    return order;
}

void TableModel::show(Table table)
{
    std::vector<int> order = orderOf(table);
    const bool keepsShape = order == m_order && table.columns.size() == m_table.columns.size();
    if (!keepsShape)
        beginResetModel();
    m_table = std::move(table);
    m_order = std::move(order);
    m_scales.clear();
    for (std::size_t column = 0; column < m_table.columns.size(); ++column) {
        Scale scale{holdsNumbers(m_table, column), HUGE_VAL, 0};
        for (const int row : m_order) {
            const double value = m_table.rows[row].cells[column].number().value_or(0);
            if (value > 0 && std::isfinite(value) && !m_table.rows[row].muted)
                scale = {scale.flushRight, std::min(scale.least, value), std::max(scale.most, value)};
        }
        m_scales.push_back(scale);
    }
    if (!keepsShape) {
        endResetModel();
    } else if (rowCount() > 0 && columnCount() > 0) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    }
}

QVariant TableModel::shadeOf(const Text& cell, int column) const
{
    const double value = cell.number().value_or(0);
    if (!m_table.columns[column].shaded || value <= 0 || !std::isfinite(value))
        return {};
    return m_table.columns[column].lowIsStrong ? m_scales[column].least / value : value / m_scales[column].most;
}

} // namespace muster
