// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/items/roster_grid_model.h"

#include "models/document/commands.h"
#include "models/document/document.h"
#include "models/items/roles.h"
#include "models/plan/edits.h"
#include "models/plan/local_names.h"
#include "models/text/failure.h"

using namespace Qt::StringLiterals;

namespace muster {

namespace {

using CellKind = RosterColumn::Kind;

/// Below this a unit is pointed out.
constexpr double poorChance = 0.1;

} // namespace

RosterGridModel::RosterGridModel(Document& document, QObject* parent)
    : QAbstractTableModel(parent)
    , m_document(document)
{
    connect(&document, &Document::planChanged, this, &RosterGridModel::refresh);
}

void RosterGridModel::setWanted(bool wanted)
{
    m_isWanted = wanted;
    refresh();
}

bool RosterGridModel::isCurrent() const
{
    return m_plan == m_document.snapshot();
}

void RosterGridModel::refresh()
{
    if (!m_isWanted || isCurrent())
        return;
    const std::shared_ptr<const Plan> plan = m_document.snapshot();
    std::vector<RosterColumn> columns = rosterColumns(*plan, m_document.schema(), m_document.scopes());
    std::vector<RowRef> lines;
    for (int group = 0; group < std::ssize(plan->groups); ++group) {
        for (int row = -1; row < std::ssize(plan->groups[group].units); ++row)
            lines.push_back({group, row});
    }

    const bool keepsShape = columns == m_columns && lines == m_lines;
    if (!keepsShape)
        beginResetModel();
    m_plan = plan;
    m_summaries = m_document.summaries();
    m_problems = m_document.problems();
    m_columns = std::move(columns);
    m_lines = std::move(lines);
    const auto announce = [this] {
        if (!m_lines.empty())
            emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    };
    if (keepsShape)
        announce();
    else
        endResetModel();

    m_job.start([this, plan, announce, advisor = m_document.advisor(1)](const Job::Context& context) {
        context.deliver([this, plan, announce, volleys = volleysIn(*plan, *advisor.game, *advisor.known)] {
            m_volleys.clear();
            const std::vector<RowRef> rows = plan->rows();
            for (std::size_t row = 0; row < rows.size(); ++row) {
                if (!volleys.rows[row].empty())
                    m_volleys[plan->idOf(rows[row])] = volleys.rows[row].front();
            }
            m_standIns = volleys.note;
            announce();
            emit volleysChanged();
        });
    });
}

QModelIndex RosterGridModel::indexOf(RowRef ref, int column) const
{
    return index(static_cast<int>(std::ranges::find(m_lines, ref) - m_lines.begin()), column);
}

const FieldSpec* RosterGridModel::fieldAt(const QModelIndex& index) const
{
    if (!refOf(index).isRow() || m_columns[index.column()].kind != CellKind::Field)
        return nullptr;
    const KindSpec& kind = m_document.schema().kindOf(m_plan->entry(m_plan->row(refOf(index)).type));
    const FieldSpec* spec = kind.findRowField(m_columns[index.column()].key);
    return spec && !spec->isHidden ? spec : nullptr;
}

const SlotSpec* RosterGridModel::slotAt(const QModelIndex& index) const
{
    if (!refOf(index).isRow() || m_columns[index.column()].kind != CellKind::Item)
        return nullptr;
    return m_document.schema()
        .kindOf(m_plan->entry(m_plan->row(refOf(index)).type))
        .findSlot(m_columns[index.column()].key);
}

void RosterGridModel::write(const QString& label, const std::function<void(Plan&)>& change)
{
    try {
        m_document.edit(label, change);
        emit complained({});
    } catch (const BadInput& refusal) {
        emit complained(say(refusal.text()));
    }
}

void RosterGridModel::writeOne(Plan& plan, RowRef ref, int column, const QString& text, bool isLenient) const
{
    const Text name = ref.isRow() ? localLabel(plan, plan.row(ref)) : Text();
    if (const Text fault = writeCell(m_document, plan, ref, m_columns[column], text, isLenient); !fault.empty())
        throw BadInput(TR("roster", "%1, %2: %3").with(name, m_columns[column].label, fault));
}

void RosterGridModel::fill(const QModelIndexList& cells, const QString& text)
{
    // From the right, so that clearing a main hand does not move the off hand out from under the next cell.
    QModelIndexList ordered = cells;
    std::ranges::stable_sort(
        ordered, text.isEmpty() ? std::function<bool(int, int)>(std::greater()) : std::less(), &QModelIndex::column);
    write(text.isEmpty() ? tr("Clear Cells") : tr("Change Cells"), [&](Plan& plan) {
        for (const QModelIndex& cell : std::as_const(ordered)) {
            if (refOf(cell).isRow() || cells.size() == 1)
                writeOne(plan, refOf(cell), cell.column(), text, true);
        }
    });
}

void RosterGridModel::fillDown(const QModelIndexList& cells)
{
    std::map<int, std::map<int, QModelIndex>> byColumn;
    for (const QModelIndex& cell : cells) {
        if (refOf(cell).isRow())
            byColumn[cell.column()][cell.row()] = cell;
    }
    write(tr("Fill Down"), [&](Plan& plan) {
        for (const auto& [column, rows] : byColumn) {
            const QModelIndex first = rows.begin()->second;
            const QModelIndex source = rows.size() > 1 ? first : first.siblingAtRow(first.row() - 1);
            // A whole line is filled down for its skills and kit, and each unit stays who it is.
            const bool isIdentity = m_columns[column].kind <= CellKind::Name && byColumn.size() > 1;
            if (!refOf(source).isRow() || !source.flags().testFlag(Qt::ItemIsEditable) || isIdentity)
                continue;
            for (const auto& [row, cell] : rows)
                writeOne(plan, refOf(cell), column, source.data(Qt::EditRole).toString(), true);
        }
    });
}

void RosterGridModel::paste(const QModelIndex& corner, const std::vector<QStringList>& lines)
{
    const int nameColumn
        = static_cast<int>(std::ranges::find(m_columns, CellKind::Name, &RosterColumn::kind) - m_columns.begin());
    write(tr("Paste"), [&](Plan& plan) {
        RowRef ref = refOf(corner);
        // On a group's own line, they come after its last row.
        ref.row = ref.isRow()               ? ref.row
            : corner.column() <= nameColumn ? static_cast<int>(plan.groups[ref.group].units.size())
                                            : 0;
        for (const QStringList& line : lines) {
            if (corner.column() + line.size() > columnCount())
                throw BadInput(
                    TR("roster", "The clipboard has more columns than there are from here on. Paste it further left."));
            const QString named = corner.column() <= nameColumn
                ? line.value(nameColumn - corner.column()).remove(u'≈').trimmed()
                : QString();
            const Entry* type = named.isEmpty() ? nullptr : m_document.findEntry(named.toStdString());
            type = type && m_document.schema().kindOf(*type).role == Role::Unit ? type : nullptr;
            if (ref.row == std::ssize(plan.groups[ref.group].units)) {
                if (!type)
                    throw BadInput(TR("roster",
                        "The clipboard has more lines than %1 has rows from here on. To add rows, name each one's type in the column Unit.")
                            .with(plan.groups[ref.group].name));
                muster::insertRows(plan, {ref.group}, {newRow(m_document.schema(), *type)});
            } else if (type && plan.row(ref).type != type->name) {
                plan.row(ref) = {.id = plan.row(ref).id,
                    .type = type->name,
                    .count = plan.row(ref).count,
                    .countSpan = plan.row(ref).countSpan};
            }
            if (type)
                bringIn(m_document, plan, Entry(*type));
            for (int cell = 0; cell < line.size(); ++cell)
                writeOne(plan, ref, corner.column() + cell,
                    type && corner.column() + cell == nameColumn ? QString() : line[cell], false);
            ++ref.row;
        }
    });
}

const Shot* RosterGridModel::volleyOf(RowRef ref) const
{
    const auto found = m_volleys.find(m_plan->idOf(ref));
    return found == m_volleys.end() || m_plan->row(ref).fielded() == 0 ? nullptr : &found->second;
}

bool RosterGridModel::hardlyHits(RowRef ref) const
{
    return ref.isRow() && volleyOf(ref) && volleyOf(ref)->hitChance < poorChance;
}

QString RosterGridModel::remark() const
{
    constexpr std::size_t mostNamed = 4;
    std::vector<Text> names;
    for (const RowRef ref : m_lines) {
        if (hardlyHits(ref) && m_plan->sideOf(ref) == m_plan->viewpoint() && names.size() <= mostNamed)
            names.push_back(names.size() < mostNamed ? localLabel(*m_plan, m_plan->row(ref)) : Text(std::string("…")));
    }
    return say(
        Text::join({names.empty() ? Text() : TR("roster", "Can hardly hit at this range: %1.").with(Text::join(names)),
                       m_standIns},
            " "));
}

const Value& RosterGridModel::valueAt(const QModelIndex& index) const
{
    const RowRef ref = refOf(index);
    const FieldSpec& spec = *fieldAt(index);
    for (const Fields* fields : {&m_plan->row(ref).fields, &m_plan->entry(m_plan->row(ref).type).fields,
             &m_summaries[ref.group].rows[ref.row].derived}) {
        if (const Value* value = fields->find(spec.key))
            return *value;
    }
    return spec.fallback;
}

std::optional<double> RosterGridModel::amountAt(const QModelIndex& index) const
{
    const RowRef ref = refOf(index);
    const auto units = static_cast<double>(m_plan->row(ref).fielded());
    switch (m_columns[index.column()].kind) {
    case CellKind::Count:
        return units;
    case CellKind::Field:
        return fieldAt(index) && fieldAt(index)->isVital ? std::optional(units * valueAt(index).number())
                                                         : std::nullopt;
    case CellKind::Damage:
        return volleyOf(ref) ? std::optional(units * volleyOf(ref)->damagePerRound) : std::nullopt;
    case CellKind::Cost:
        return m_summaries[ref.group].rows[ref.row].cost;
    default:
        return std::nullopt;
    }
}

QString RosterGridModel::groupTextAt(const QModelIndex& index) const
{
    const Group& group = m_plan->groups[refOf(index).group];
    const CellKind kind = m_columns[index.column()].kind;
    if (kind == CellKind::Name)
        return toQt(group.name);
    std::optional<double> total;
    for (int row = 1; row <= std::ssize(group.units); ++row) {
        if (const std::optional<double> amount = amountAt(index.siblingAtRow(index.row() + row)))
            total = total.value_or(0) + *amount;
    }
    return total ? say(fixed(*total, kind == CellKind::Damage ? 1 : 0)) : QString();
}

QString RosterGridModel::textAt(const QModelIndex& index) const
{
    const RowRef ref = refOf(index);
    if (ref.isGroup())
        return groupTextAt(index);
    const Row& row = m_plan->row(ref);
    const RosterColumn& column = m_columns[index.column()];
    switch (column.kind) {
    case CellKind::Count:
        return say(countText(row));
    case CellKind::Name:
        return say(localLabel(*m_plan, row));
    case CellKind::Field:
        return fieldAt(index) && !valueAt(index).isNull() ? say(fieldAt(index)->show(valueAt(index))) : QString();
    case CellKind::Item: {
        const std::vector<std::string> names
            = slotAt(index) ? m_plan->equipmentOf(row)[column.key] : std::vector<std::string>();
        if (!names.empty() && slotAt(index)->grows)
            return say(Text::join({names.begin(), names.end()}, "; "));
        return column.place < names.size() ? toQt(names[column.place]) : QString();
    }
    case CellKind::HitChance:
        return volleyOf(ref) ? say(chance(volleyOf(ref)->hitChance, 0)) : QString();
    default:
        return amountAt(index) ? say(fixed(*amountAt(index), column.kind == CellKind::Damage ? 1 : 0)) : QString();
    }
}

QStringList RosterGridModel::warningsAt(const QModelIndex& index) const
{
    const CellKind kind = m_columns[index.column()].kind;
    if (kind == CellKind::HitChance && hardlyHits(refOf(index)))
        return {tr("It can hardly hit at this range. Change the range or its weapon.")};
    return kind == CellKind::Name ? warningsAbout(m_problems, refOf(index)) : QStringList();
}

int RosterGridModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_lines.size());
}

int RosterGridModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant RosterGridModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const RowRef ref = refOf(index);
    const RosterColumn& column = m_columns[index.column()];
    const bool isName = column.kind == CellKind::Name;
    const auto isOwn = [&] { return fieldAt(index) && m_plan->row(ref).fields.find(column.key); };
    switch (role) {
    case Qt::DisplayRole:
        return ref.isRow() && isName && m_summaries[ref.group].rows[ref.row].estimated ? textAt(index) + u"\u00a0≈"_s
                                                                                       : textAt(index);
    case Qt::EditRole:
        // Full health is no figure to copy to a unit that has another maximum.
        return fieldAt(index) && fieldAt(index)->isVital && !isOwn() ? QString() : textAt(index);
    case Qt::TextAlignmentRole: {
        const bool isWords
            = isName || column.kind == CellKind::Item || (fieldAt(index) && fieldAt(index)->type == FieldType::Choice);
        return static_cast<int>(Qt::AlignVCenter | (isWords ? Qt::AlignLeft : Qt::AlignRight));
    }
    case Qt::ToolTipRole: {
        const Text about = ref.isRow() ? localName(*m_plan, m_plan->row(ref).type) : m_summaries[ref.group].details;
        return asTooltip((QStringList(isName      ? say(about)
                                  : slotAt(index) ? textAt(index)
                                                  : QString())
            + warningsAt(index))
                .join(u'\n')
                .trimmed());
    }
    case SideRole:
        return muster::indexOf(m_plan->sideOf(ref));
    case StrongRole:
        return ref.isGroup() || isOwn();
    case MutedRole:
        return ref.isRow() && m_plan->row(ref).fielded() == 0;
    case WarningRole:
        return !warningsAt(index).isEmpty();
    default:
        return {};
    }
}

QVariant RosterGridModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::ToolTipRole)
        return asTooltip(say(m_columns[section].help));
    if (role != Qt::DisplayRole)
        return {};
    // Two lines leave room for more columns.
    QString label = say(m_columns[section].label);
    if (const qsizetype space = label.indexOf(u' '); space > 0)
        label[space] = u'\n';
    return label;
}

Qt::ItemFlags RosterGridModel::flags(const QModelIndex& index) const
{
    if (!index.isValid())
        return {};
    const CellKind kind = m_columns[index.column()].kind;
    const bool isEditable = kind == CellKind::Name || (kind == CellKind::Count && refOf(index).isRow())
        || fieldAt(index) || slotAt(index);
    return QAbstractTableModel::flags(index) | (isEditable ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

} // namespace muster
