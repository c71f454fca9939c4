// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/items/roster_model.h"

#include "models/document/commands.h"
#include "models/document/document.h"
#include "models/formats/plan_file.h"
#include "models/items/roles.h"
#include "models/plan/edits.h"
#include "models/text/failure.h"

#include <QMimeData>

namespace muster {

RosterModel::RosterModel(Document& document, QObject* parent)
    : TwoLevelModel(parent)
    , m_document(document)
{
    connect(&document, &Document::planChanged, this, &RosterModel::refresh);
    refresh();
}

RowRef RosterModel::refOf(const QModelIndex& index)
{
    return index.isValid() ? RowRef{sectionOf(index), isSection(index) ? -1 : index.row()} : RowRef();
}

QModelIndex RosterModel::indexOf(RowRef ref) const
{
    const QModelIndex group = index(ref.group, 0);
    return ref.isRow() ? index(ref.row, 0, group) : group;
}

std::vector<std::string> RosterModel::idsOf(const QModelIndexList& indexes) const
{
    std::vector<std::string> ids;
    for (const QModelIndex& index : indexes)
        ids.push_back(m_plan->idOf(refOf(index)));
    return ids;
}

QVariant RosterModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const RowRef ref = refOf(index);
    switch (role) {
    case SideRole:
        return muster::indexOf(m_plan->sideOf(ref));
    case WarningRole:
        return !warningsAbout(m_problems, ref).isEmpty();
    case Qt::AccessibleDescriptionRole:
        return (QStringList(data(index, DetailsRole).toString()) + warningsAbout(m_problems, ref)).join(u'\n');
    case Qt::ToolTipRole:
        return asTooltip((QStringList{data(index, Qt::DisplayRole).toString(), data(index, DetailsRole).toString()}
            + warningsAbout(m_problems, ref))
                .join(u'\n'));
    default:
        return ref.isRow() ? rowData(ref, role) : groupData(ref.group, role);
    }
}

QVariant RosterModel::groupData(int group, int role) const
{
    const Group& force = m_plan->groups[group];
    const GroupSummary& summary = m_summaries[group];
    switch (role) {
    case Qt::DisplayRole:
        return toQt(force.name);
    case DetailsRole: {
        const Text cost
            = summary.cost() > 0 ? Text::join({m_document.schema().words.cost, abridged(summary.cost())}, " ") : Text();
        const bool namedForSide = toQt(force.name) == say(sideName(force.side));
        return say(Text::join({namedForSide ? Text() : sideName(force.side), summary.details, cost}, " · "));
    }
    case IconNameRole:
        return toQt(keyOf(force.side));
    case StrongRole:
        return true;
    default:
        return {};
    }
}

QVariant RosterModel::rowData(RowRef ref, int role) const
{
    const Row& row = m_plan->row(ref);
    const RowSummary& summary = m_summaries[ref.group].rows[ref.row];
    switch (role) {
    case Qt::DisplayRole:
        return say(markedIf(summary.estimated, TR("roster", "%1 × %2").with(countText(row), row.label())));
    case DetailsRole:
        return say(Text::join({row.benched ? TR("roster", "benched") : Text(),
                                  row.isDead ? TR("roster", "dead") : Text(), summary.details},
            " · "));
    case IconNameRole:
        return toQt(m_document.schema().kindOf(m_plan->entry(row.type)).icon);
    case MutedRole:
        return row.fielded() == 0;
    default:
        return {};
    }
}

Qt::ItemFlags RosterModel::flags(const QModelIndex& index) const
{
    if (!index.isValid())
        return Qt::ItemIsDropEnabled;
    return TwoLevelModel::flags(index) | Qt::ItemIsDropEnabled
        | (isSection(index) ? Qt::NoItemFlags : Qt::ItemIsDragEnabled);
}

QStringList RosterModel::mimeTypes() const
{
    return {rowsMimeType.toString(), entryMimeType.toString(), forcesMimeType.toString()};
}

QMimeData* RosterModel::mimeData(const QModelIndexList& indexes) const
{
    QByteArrayList ids;
    for (const std::string& id : idsOf(indexes))
        ids << QByteArray::fromStdString(id).toHex();
    auto* data = new QMimeData;
    data->setData(rowsMimeType.toString(), ids.join(' '));
    return data;
}

bool RosterModel::dropMimeData(
    const QMimeData* data, Qt::DropAction /*action*/, int row, int /*column*/, const QModelIndex& parent)
{
    // Between two rows is before the second; between two groups, or below the last, is the end of the one above.
    RowRef target = refOf(parent);
    if (!parent.isValid())
        target.group = std::min(rowCount() - 1, row < 0 ? rowCount() : std::max(0, row - 1));
    const RowRef before{target.group, target.isGroup() && parent.isValid() ? row : target.row};

    Text remark;
    try {
        if (data->hasFormat(entryMimeType.toString())) {
            const bool betweenRows = before.isRow() && !target.isRow() && rowCount(parent) > 0;
            remark = addEntry(m_document, data->data(entryMimeType.toString()).toStdString(),
                betweenRows ? RowRef{target.group, std::max(0, row - 1)} : target);
        } else if (data->hasFormat(forcesMimeType.toString())) {
            remark = paste(m_document, readPlan(data->data(forcesMimeType.toString()), {}).plan, target);
        } else if (target.group >= 0) {
            std::vector<std::string> ids;
            for (const QByteArray& id : data->data(rowsMimeType.toString()).split(' '))
                ids.push_back(QByteArray::fromHex(id).toStdString());
            m_document.edit(tr("Move"), [&](Plan& plan) { muster::moveRows(plan, ids, before); });
        }
    } catch (const Failure& failure) {
        remark = failure.text();
    }
    if (!remark.empty())
        emit remarked(say(remark));
    return true;
}

void RosterModel::refresh()
{
    Shape shape;
    for (const Group& group : m_document.plan().groups) {
        shape.emplace_back(group.id, std::vector<std::string>());
        for (const Row& row : group.units)
            shape.back().second.push_back(row.id);
    }
    reshape(std::move(shape), [this] {
        m_plan = m_document.snapshot();
        m_summaries = m_document.summaries();
        m_problems = m_document.problems();
    });
}

} // namespace muster
