// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/items/result_model.h"

#include "models/document/document.h"
#include "models/formats/wording.h"
#include "models/items/roles.h"
#include "models/plan/coerce.h"

#include <QLocale>

#include <cmath>

using namespace Qt::StringLiterals;

namespace muster {

void enterLeft(Document& document, const SheetLine& line, std::optional<double> left, bool isDragged)
{
    const auto enter = [&](Plan& plan) {
        if (!plan.result)
            plan.result = Aftermath{document.schema().usualRounds};
        setLeft(plan, line, left);
    };
    document.annotate(say(TR("commands", "Enter the Result")), enter,
        isDragged ? u"result/%1/%2/%3"_s.arg(line.ref.group).arg(line.ref.row).arg(line.unit) : QString());
}

ResultModel::ResultModel(Document& document, QObject* parent)
    : QAbstractTableModel(parent)
    , m_document(document)
{
}

void ResultModel::refresh()
{
    if (m_battle == m_document.snapshot()) {
        m_plan = m_document.whole();
        emit dataChanged(index(0, After), index(rowCount() - 1, Bar));
        return;
    }
    beginResetModel();
    m_battle = m_document.snapshot();
    m_plan = m_document.whole();
    m_lines = sheetLines(*m_plan, m_document.summaries());
    m_heading = TR("luck", "Left");
    if (const auto unit = std::ranges::find_if(m_lines, [](const SheetLine& line) { return line.vital.has_value(); });
        unit != m_lines.end())
        m_heading = findField(
            m_document.schema().kindOf(m_plan->entry(m_plan->row(unit->ref).type)).rowFields, unit->vital->key)
                        ->label;
    endResetModel();
}

int ResultModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_lines.size());
}

int ResultModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : Bar + 1;
}

QVariant ResultModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return say(std::array{TR("roster", "Unit"), TR("luck", "Before"), m_heading, Text()}[section]);
}

QVariant ResultModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const SheetLine& line = m_lines[index.row()];
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        if (index.column() == Name)
            return say(line.name);
        if (index.column() == Before)
            return say(line.vital ? plain(line.typed(line.before)) : countText(m_plan->row(line.ref)));
        if (const std::optional<double> left = leftIn(*m_plan, line); left && index.column() == After)
            return say(plain(line.typed(*left)));
        return QString();
    case Qt::TextAlignmentRole:
        return static_cast<int>((index.column() == Name ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    case Qt::ToolTipRole:
        return asTooltip(say(Text::join({m_plan->groups[line.ref.group].name, line.name})));
    case SideRole:
        return indexOf(m_plan->sideOf(line.ref));
    case MutedRole:
        return index.column() == Before;
    case ShadeRole:
        return index.column() == Bar ? QVariant(leftIn(*m_plan, line).value_or(line.before) / line.most) : QVariant();
    default:
        return {};
    }
}

Qt::ItemFlags ResultModel::flags(const QModelIndex& index) const
{
    return index.column() == After ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable : Qt::ItemIsEnabled;
}

bool ResultModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (!index.isValid() || m_battle != m_document.snapshot())
        return false;
    const SheetLine line = m_lines[index.row()];
    if (role == ShadeRole) {
        enterLeft(m_document, line, std::round(std::clamp(value.toDouble(), 0.0, 1.0) * line.most), true);
        return true;
    }
    const std::string typed = value.toString().trimmed().toStdString();
    const FieldSpec spec = line.vital && line.vital->countsDamage ? FieldSpec::real({}, line.name, 0, 1e9)
                                                                  : FieldSpec::integer({}, line.name, 0, line.most);
    const Coerced number = typed.empty() ? Coerced() : coerce(spec, typed, QLocale().decimalPoint().at(0).toLatin1());
    emit remarked(say(number.complaint));
    const std::optional<double> left
        = typed.empty() ? std::nullopt : std::optional(std::max(0.0, line.typed(number.value.number())));
    if (number.complaint.empty() && left != leftIn(*m_plan, line))
        enterLeft(m_document, line, left);
    return number.complaint.empty();
}

} // namespace muster
