// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/items/grid_model.h"

#include "models/document/document.h"
#include "models/items/roles.h"
#include "models/plan/grids.h"
#include "models/plan/local_names.h"

namespace muster {
namespace {

/// With every decimal that a player could have been given, where a list shows only two.
QString figureText(const FieldSpec& column, const Value& value)
{
    if (value.isNull() || column.type != FieldType::Share)
        return say(column.show(value));
    return say(TR("forms", "%1 %").with(plain(100 * value.number(), 4)));
}

Coerced readFigure(const FieldSpec& column, QString typed)
{
    typed = typed.trimmed();
    if (typed.isEmpty() || typed == u"-" || typed == u"–")
        return {};
    if (column.type == FieldType::Share && !typed.endsWith(u'%'))
        typed += u'%';
    return coerce(column, typed.toStdString(), QLocale().decimalPoint().at(0).toLatin1());
}

} // namespace

GridModel::GridModel(Document& document, std::string groupId, FieldSpec grid, QObject* parent)
    : QAbstractTableModel(parent)
    , m_document(document)
    , m_groupId(std::move(groupId))
    , m_grid(std::move(grid))
    , m_lines(linesNow())
{
    connect(&document, &Document::planChanged, this, &GridModel::refresh);
}

int GridModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_lines.size());
}

int GridModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_grid.columns.size());
}

QVariant GridModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    if (role == Qt::DisplayRole || role == Qt::EditRole)
        return figureText(m_grid.columns[index.column()], valueAt(index));
    return {};
}

QVariant GridModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (section < 0 || section >= (orientation == Qt::Horizontal ? columnCount() : rowCount()) || !group())
        return {};
    if (orientation == Qt::Horizontal) {
        if (role == NameRole)
            return toQt(m_grid.columns[section].key);
        return role == Qt::DisplayRole ? QVariant(say(m_grid.columns[section].label)) : QVariant();
    }
    const Line& line = m_lines[section];
    const Plan& plan = m_document.plan();
    const RowRef ref = line.rowId.empty() ? RowRef() : plan.locate(line.rowId);
    switch (role) {
    case Qt::DisplayRole:
        return say(ref.isRow() ? TR("advice", "%1 (row %2)").with(localLabel(plan, plan.row(ref)), ref.row + 1)
                               : localName(plan, line.type));
    case Qt::ToolTipRole:
        return asTooltip(
            ref.isRow() ? say(TR("forms", "Set for this row only. Clear it to follow the type again.")) : QString());
    case NameRole:
        return toQt(line.type);
    case StrongRole:
        return std::ranges::any_of(
            group()->units, [&](const Row& row) { return row.type == line.type && row.fielded() > 0; });
    default:
        return {};
    }
}

Qt::ItemFlags GridModel::flags(const QModelIndex& index) const
{
    const bool isOpen = index.isValid() && m_lines[index.row()].hasColumn[index.column()];
    return QAbstractTableModel::flags(index) | (isOpen ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool GridModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    return role == Qt::EditRole && index.isValid() && fill({index}, value.toString());
}

bool GridModel::fill(const QModelIndexList& cells, const QString& typed)
{
    Edits edits;
    for (const QModelIndex& cell : cells) {
        if (flags(cell).testFlag(Qt::ItemIsEditable))
            edits.emplace_back(cell, typed);
    }
    return apply(edits);
}

bool GridModel::paste(const QModelIndexList& selected, const QString& text)
{
    QStringList lines = QString(text).remove(u'\r').split(u'\n');
    if (lines.back().isEmpty())
        lines.removeLast();
    if (selected.isEmpty() || lines.isEmpty())
        return false;
    if (lines.size() == 1 && !lines.front().contains(u'\t'))
        return fill(selected, lines.front());

    const QModelIndex corner = *std::ranges::min_element(selected, std::less());
    QList<int> headed;
    for (const QString& heading : lines.front().split(u'\t'))
        headed << sectionNamed(Qt::Horizontal, heading);
    if (std::ranges::max(std::as_const(headed)) >= 0)
        lines.removeFirst();
    else
        headed.clear();

    Edits edits;
    for (int offset = 0; offset < lines.size(); ++offset) {
        const QStringList cells = lines[offset].split(u'\t');
        const int named = sectionNamed(Qt::Vertical, cells.front());
        for (int at = named < 0 ? 0 : 1; at < cells.size(); ++at) {
            const int unheaded = named < 0 ? corner.column() + at : at - 1;
            const QModelIndex cell
                = index(named < 0 ? corner.row() + offset : named, headed.isEmpty() ? unheaded : headed.value(at, -1));
            if (flags(cell).testFlag(Qt::ItemIsEditable))
                edits.emplace_back(cell, cells[at]);
            else if (const Coerced figure = readFigure(m_grid.columns.front(), cells[at]);
                !figure.complaint.empty() || figure.value.number() != 0)
                return refuse(TR("forms", "There is no cell for %1, so nothing was pasted.")
                        .with(cited(cells[at].toStdString())));
        }
    }
    return apply(edits);
}

QString GridModel::copy(const QModelIndexList& cells) const
{
    std::map<int, std::map<int, QString>> lines;
    for (const QModelIndex& cell : cells)
        lines[cell.row()][cell.column()] = cell.data().toString();
    QString text;
    for (const auto& [line, figures] : lines) {
        QStringList parts;
        for (const auto& [column, figure] : figures)
            parts << figure;
        text += parts.join(u'\t') + u'\n';
    }
    return text;
}

const Group* GridModel::group() const
{
    const RowRef ref = m_document.plan().locate(m_groupId);
    return ref.isGroup() ? &m_document.plan().groups[ref.group] : nullptr;
}

Value GridModel::valueAt(const QModelIndex& index) const
{
    const Line& line = m_lines[index.row()];
    const FieldSpec& column = m_grid.columns[index.column()];
    if (line.rowId.empty())
        return group() ? gridCell(*group(), m_grid, line.type, column) : Value();
    const RowRef ref = m_document.plan().locate(line.rowId);
    return ref.isRow() ? m_document.plan().row(ref).fields.at(rowKeyOf(m_grid, column)) : Value();
}

int GridModel::sectionNamed(Qt::Orientation orientation, const QString& name) const
{
    for (int section = 0; section < (orientation == Qt::Horizontal ? columnCount() : rowCount()); ++section) {
        for (const int role : std::array<int, 2>{Qt::DisplayRole, NameRole}) {
            if (headerData(section, orientation, role).toString().compare(name.trimmed(), Qt::CaseInsensitive) == 0)
                return section;
        }
    }
    return -1;
}

bool GridModel::apply(const Edits& edits)
{
    const RowRef ref = m_document.plan().locate(m_groupId);
    if (!ref.isGroup())
        return false;
    Group changed = m_document.plan().groups[ref.group];
    for (const auto& [cell, typed] : edits) {
        // A figure that is left as it was shown keeps its further decimals.
        if (typed == cell.data().toString())
            continue;
        const Line& line = m_lines[cell.row()];
        const FieldSpec& column = m_grid.columns[cell.column()];
        const Coerced figure = readFigure(column, typed);
        if (!figure.complaint.empty())
            return refuse(Text::join({localName(m_document.plan(), line.type), figure.complaint}, ": "));
        if (line.rowId.empty())
            setGridCell(changed, m_grid, line.type, column, figure.value);
        else
            std::ranges::find(changed.units, line.rowId, &Row::id)->fields.set(rowKeyOf(m_grid, column), figure.value);
    }
    emit remarked({});
    m_document.edit(
        say(TR("commands", "Change %1").with(m_grid.label)), [&](Plan& plan) { plan.groups[ref.group] = changed; });
    return true;
}

bool GridModel::refuse(const Text& complaint)
{
    emit remarked(say(complaint));
    return false;
}

void GridModel::refresh()
{
    if (std::vector<Line> lines = linesNow(); lines != m_lines) {
        beginResetModel();
        m_lines = std::move(lines);
        endResetModel();
    } else if (!m_lines.empty()) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
    }
}

std::vector<GridModel::Line> GridModel::linesNow() const
{
    std::vector<Line> lines;
    if (!group())
        return lines;
    const std::vector<const Entry*> entries = m_document.entries();
    for (const KindSpec& kind : m_document.schema().kinds) {
        for (const Entry* entry : entries) {
            Line line{entry->name};
            for (const FieldSpec& column : m_grid.columns)
                line.hasColumn.push_back(entry->kind == kind.id && hasColumn(*entry, column));
            if (std::count(line.hasColumn.begin(), line.hasColumn.end(), true) > 0)
                lines.push_back(std::move(line));
        }
    }
    for (const Row& row : group()->units) {
        if (differsFromGrid(row, m_grid))
            lines.push_back({row.type, row.id, std::vector<bool>(m_grid.columns.size(), true)});
    }
    return lines;
}

} // namespace muster
