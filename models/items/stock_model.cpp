// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/items/stock_model.h"

#include "models/document/document.h"
#include "models/document/kit_commands.h"
#include "models/items/roles.h"
#include "models/plan/coerce.h"
#include "models/plan/local_names.h"
#include "models/plan/stock.h"

namespace muster {

StockModel::StockModel(Document& document, QObject* parent)
    : QAbstractTableModel(parent)
    , m_document(document)
{
    connect(&document, &Document::planChanged, this, &StockModel::refresh);
    refresh();
}

QModelIndex StockModel::indexOf(const std::string& name) const
{
    return index(static_cast<int>(std::ranges::find(m_lines, name, &Line::name) - m_lines.begin()), Owned);
}

int StockModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_lines.size());
}

int StockModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : Owned + 1;
}

QVariant StockModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Line& line = m_lines[index.row()];
    const bool isOverdrawn = line.used > line.owned.value_or(line.used);
    switch (role) {
    case Qt::DisplayRole:
        if (index.column() == Name)
            return line.shown;
        if (index.column() == Used)
            return line.used > 0 ? say(line.used) : QString();
        return line.owned ? say(*line.owned) : tr("any");
    case Qt::EditRole:
        return line.isListed ? say(*line.owned) : QString();
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignVCenter | (index.column() == Name ? Qt::AlignLeft : Qt::AlignRight));
    case Qt::ToolTipRole:
        return asTooltip(isOverdrawn ? tr("%1: more are in use than you own.").arg(line.shown) : line.shown);
    case MutedRole:
        return !line.isListed && !isOverdrawn;
    case WarningRole:
        return isOverdrawn && index.column() == Name;
    default:
        return {};
    }
}

bool StockModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/)
{
    const std::string name = nameAt(index);
    const QString typed = value.toString().trimmed();
    const Coerced count = typed.isEmpty() ? Coerced() : coerce(ownedField(), typed.toStdString());
    emit complained(count.complaint.empty() ? QString() : say(Text::join({name, count.complaint}, ": ")));
    if (count.complaint.empty())
        setOwned(m_document, name,
            typed.isEmpty() ? std::nullopt : std::optional(static_cast<std::int64_t>(count.value.number())));
    return count.complaint.empty();
}

QVariant StockModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Name"), tr("Used"), tr("Owned")}.value(section);
}

Qt::ItemFlags StockModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index) | (index.column() == Owned ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

void StockModel::refresh()
{
    const Plan& plan = m_document.plan();
    const Schema& schema = m_document.schema();
    const Ownership ownership(plan, schema);
    const StockList used = stockInUse(plan, schema, plan.viewpoint());
    std::map<std::tuple<bool, QString, std::string>, Line> sorted;
    for (const Entry& entry : plan.catalogue) {
        const bool isListed = plan.stock.contains(entry.name);
        if (!isListed && !used.contains(entry.name))
            continue;
        const QString shown = say(localName(plan, entry.name));
        sorted[{schema.kindOf(entry).role == Role::Unit, shown.toCaseFolded(), entry.name}] = {
            entry.name, shown, used.contains(entry.name) ? used.at(entry.name) : 0, ownership.owned(entry), isListed};
    }

    std::vector<Line> lines;
    for (auto& [key, line] : sorted)
        lines.push_back(std::move(line));
    if (std::ranges::equal(lines, m_lines, {}, &Line::name, &Line::name)) {
        m_lines = std::move(lines);
        if (!m_lines.empty())
            emit dataChanged(index(0, 0), index(rowCount() - 1, Owned));
        return;
    }
    beginResetModel();
    m_lines = std::move(lines);
    endResetModel();
}

} // namespace muster
