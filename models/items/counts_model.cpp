// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/items/counts_model.h"

#include "models/document/collection.h"
#include "models/document/document.h"
#include "models/items/roles.h"
#include "models/plan/coerce.h"
#include "models/plan/edits.h"
#include "models/plan/local_names.h"

namespace muster {

CountsModel::CountsModel(Document& document, QObject* parent)
    : QAbstractTableModel(parent)
    , m_document(document)
    , m_plan(document.snapshot())
    , m_lines(linesNow())
{
    connect(&document, &Document::planChanged, this, &CountsModel::refresh);
    connect(&document.collection(), &Collection::changed, this, &CountsModel::refresh);
}

RowRef CountsModel::refOf(const QModelIndex& index) const
{
    if (!index.isValid())
        return {};
    const Line& line = m_lines[index.row()];
    const std::vector<Row>& units = m_plan->groups[index.column()].units;
    for (int row = 0, nth = 0; row < std::ssize(units); ++row) {
        if (units[row].type == line.type && nth++ == line.nth)
            return {index.column(), row};
    }
    return {index.column()};
}

QModelIndex CountsModel::indexOf(RowRef ref, int line) const
{
    for (int row = 0; row < rowCount() && ref.isRow(); ++row) {
        if (refOf(index(row, ref.group)) == ref)
            return index(row, ref.group);
    }
    return index(std::clamp(line, 0, std::max(0, rowCount() - 1)), ref.group);
}

int CountsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_lines.size());
}

int CountsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_plan->groups.size());
}

QVariant CountsModel::data(const QModelIndex& index, int role) const
{
    const RowRef ref = refOf(index);
    if (index.isValid() && role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    if (index.isValid() && role == SideRole)
        return muster::indexOf(m_plan->sideOf(ref));
    if (!ref.isRow() || m_plan != m_document.snapshot())
        return {};
    const Row& row = m_plan->row(ref);
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return say(countText(row));
    case Qt::ToolTipRole: {
        const Text details = Text::join(
            {row.benched ? TR("roster", "benched") : Text(), m_document.summaries()[ref.group].rows[ref.row].details},
            " · ");
        return asTooltip(
            (QStringList{say(localLabel(*m_plan, row)), say(details)} + warningsAbout(m_document.problems(), ref))
                .join(u'\n'));
    }
    case MutedRole:
        return row.benched;
    case StrongRole:
        return !row.fields.empty();
    case WarningRole:
        return !warningsAbout(m_document.problems(), ref).isEmpty();
    default:
        return {};
    }
}

QVariant CountsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (section < 0 || section >= (orientation == Qt::Horizontal ? columnCount() : rowCount()))
        return {};
    if (orientation == Qt::Horizontal) {
        const Group& group = m_plan->groups[section];
        if (role == SideRole)
            return muster::indexOf(group.side);
        if (role == Qt::ToolTipRole)
            return asTooltip(say(Text::join({group.name, sideName(group.side)}, "\n")));
        if (role == DetailsRole && m_plan == m_document.snapshot())
            return say(abridged(m_document.summaries()[section].cost() > 0 ? m_document.summaries()[section].cost()
                                                                           : static_cast<double>(group.fielded())));
        return role == Qt::DisplayRole ? QVariant(toQt(group.name)) : QVariant();
    }
    const Entry* type = m_document.findEntry(m_lines[section].type);
    if (!type)
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return say(markedIf(!type->estimated.empty(), localName(*m_plan, type->name)));
    case NameRole:
        return toQt(type->name);
    case IconNameRole:
        return toQt(m_document.schema().kindOf(*type).icon);
    case Qt::ToolTipRole:
        return asTooltip(say(Text::join({type->name, m_document.game().summaryOf(*type)}, "\n")));
    default:
        return {};
    }
}

Qt::ItemFlags CountsModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index) | (index.isValid() ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool CountsModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (!index.isValid() || role != Qt::EditRole)
        return false;
    const std::string type = m_lines[index.row()].type;
    const QString typed = value.toString().trimmed();
    const Coerced count = coerce(m_document.schema().countField(localName(*m_plan, type)),
        typed.isEmpty() ? Value(0) : Value(typed.toStdString()));
    emit remarked(say(count.complaint));
    if (!count.complaint.empty())
        return false;
    const QList<QPersistentModelIndex> cells
        = m_together.contains(index) ? m_together : QList<QPersistentModelIndex>{index};
    m_document.editAndSelect(say(TR("commands", "Change Count")), [&](Plan& plan) {
        RowRef typedIn;
        std::vector<std::string> emptied;
        for (const QPersistentModelIndex& cell : cells) {
            RowRef ref = refOf(cell);
            if (!ref.isRow() && count.value.number() > 0)
                ref = muster::insertRows(plan, ref, {{.type = m_lines[cell.row()].type}});
            if (ref.isRow())
                plan.row(ref).setCount(count.value);
            // A row with figures of its own keeps them for when it has units again.
            if (ref.isRow() && plan.row(ref) == Row{.id = plan.row(ref).id, .type = plan.row(ref).type, .count = 0})
                emptied.push_back(plan.row(ref).id);
            typedIn = cell == index ? ref : typedIn;
        }
        removeForces(plan, emptied);
        return emptied.empty() ? typedIn : RowRef{typedIn.group};
    });
    return true;
}

void CountsModel::refresh()
{
    std::vector<Line> lines = linesNow();
    if (lines != m_lines || m_document.plan().groups.size() != m_plan->groups.size()) {
        beginResetModel();
        m_lines = std::move(lines);
        m_plan = m_document.snapshot();
        endResetModel();
        return;
    }
    m_plan = m_document.snapshot();
    if (rowCount() > 0 && columnCount() > 0) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
        emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
    }
}

std::vector<CountsModel::Line> CountsModel::linesNow() const
{
    std::map<std::string, int> mostRows;
    for (const Group& group : m_document.plan().groups) {
        std::map<std::string, int> rows;
        for (const Row& row : group.units)
            mostRows[row.type] = std::max(mostRows[row.type], ++rows[row.type]);
    }
    const std::vector<const Entry*> entries = m_document.entries();
    std::vector<Line> lines;
    for (const KindSpec& kind : m_document.schema().kinds) {
        for (const Entry* entry : entries) {
            for (int nth = 0;
                kind.role == Role::Unit && entry->kind == kind.id && nth < std::max(1, mostRows[entry->name]); ++nth)
                lines.push_back({entry->name, nth});
        }
    }
    return lines;
}

} // namespace muster
