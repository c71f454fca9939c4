// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/advice/offers_list.h"

#include "models/analysis/advice/solver/recruits.h"
#include "models/document/document.h"
#include "models/items/roles.h"
#include "models/plan/coerce.h"
#include "models/plan/edits.h"
#include "models/plan/local_names.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QToolTip>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

constexpr int stockColumn = 1;

} // namespace

OffersList::OffersList(const Document& document, QWidget* parent)
    : QTreeWidget(parent)
    , m_document(document)
{
    setObjectName(u"offers"_s);
    setAccessibleName(tr("What the force may be made of"));
    setHeaderLabels({tr("May use"), tr("Stock")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionBehavior(SelectItems);
    setEditTriggers(AllEditTriggers);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    setColumnWidth(stockColumn, std::max(fontMetrics().averageCharWidth() * 8, header()->sectionSizeHint(stockColumn)));
    setFixedWidth(fontMetrics().averageCharWidth() * 31);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(tr("Tick &All"), this, [this] { tickAll(Qt::Checked); });
    addAction(tr("Tick &None"), this, [this] { tickAll(Qt::Unchecked); });
    addAction(tr("Take the &Present Counts as Stock"), this, [this] {
        for (int index = 0; index < topLevelItemCount(); ++index)
            m_stocks[topLevelItem(index)->text(0)] = topLevelItem(index)->data(stockColumn, Qt::UserRole).toLongLong();
        fill(m_side, m_groupId);
        emit changed();
    });
    connect(this, &QTreeWidget::itemChanged, this, &OffersList::takeIn);
}

std::vector<OffersList::Line> OffersList::lines() const
{
    // More than a player could look through; any other type can be added to a group first.
    constexpr std::size_t mostListed = 400;
    const Plan& plan = m_document.plan();
    const Schema& schema = m_document.schema();
    const int named = plan.locate(m_groupId).group;
    const int home = named >= 0 ? named : firstGroupOf(plan, m_side);
    std::vector<Line> lines;
    const auto add = [&](const Row& row, const std::string& group) {
        const QString label = say(Text::join({group, localLabel(plan, row)}, ": "));
        QString name = label;
        for (int number = 2; std::ranges::count(lines, name, &Line::name) > 0; ++number)
            name = u"%1 (%2)"_s.arg(label).arg(number);
        lines.push_back({row, name});
    };
    const std::vector<GroupSummary> summaries = m_document.game().review(plan)->summaries();
    for (const RowRef ref : plan.rows()) {
        if ((named < 0 ? plan.sideOf(ref) == m_side : ref.group == named)
            && summaries[ref.group].rows[ref.row].takesPart)
            add(plan.row(ref), ref.group == home ? std::string() : plan.groups[ref.group].name);
    }

    std::vector<const Entry*> types = m_document.entries();
    std::erase_if(types, [&](const Entry* entry) {
        return schema.kindOf(*entry).role != Role::Unit
            || (home >= 0 && std::ranges::count(plan.groups[home].units, entry->name, &Row::type) > 0);
    });
    types.resize(std::min(types.size(), mostListed));
    // Only a count list has every type in one list for both sides, and few enough to ask the game about after each
    // edit.
    if (home >= 0 && schema.builder == Builder::CountList)
        types = typesThatTakePart(m_document.advisor(1), plan, home, types);
    for (const Entry* type : types)
        add(newRow(schema, *type, 0), {});
    return lines;
}

void OffersList::fill(Side side, const std::string& groupId)
{
    if (side != m_side || groupId != m_groupId) {
        m_side = side;
        m_groupId = groupId;
        m_ticks.clear();
        m_stocks.clear();
    }
    const std::vector<Line> listed = lines();
    const bool startsEmpty = std::ranges::none_of(listed, [](const Line& line) { return line.row.fielded() > 0; })
        && m_document.schema().builder == Builder::CountList;

    // The list is left alone, with its open editor, unless its lines have changed.
    const QSignalBlocker quiet(this);
    while (topLevelItemCount() > std::ssize(listed))
        delete topLevelItem(topLevelItemCount() - 1);
    for (int index = 0; const auto& [row, name] : listed) {
        QTreeWidgetItem* item = index < topLevelItemCount() ? topLevelItem(index) : new QTreeWidgetItem(this);
        if ((row.fielded() > 0 || startsEmpty) && (startsEmpty ? std::ssize(listed) : index + 1) <= mostRecruits)
            m_ticks.try_emplace(name, true);
        ++index;
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setText(0, name);
        item->setToolTip(0, asTooltip(name));
        item->setData(0, Qt::UserRole, toQt(row.id.empty() ? row.type : row.id));
        item->setData(stockColumn, Qt::UserRole, static_cast<qlonglong>(row.count));
        item->setTextAlignment(stockColumn, Qt::AlignRight | Qt::AlignVCenter);
        item->setCheckState(0, m_ticks.contains(name) && m_ticks[name] ? Qt::Checked : Qt::Unchecked);
        showStock(*item);
    }
}

std::vector<Offer> OffersList::offers() const
{
    std::vector<Offer> offers;
    for (int index = 0; index < topLevelItemCount(); ++index) {
        const QTreeWidgetItem& item = *topLevelItem(index);
        if (item.checkState(0) != Qt::Checked)
            continue;
        offers.push_back({item.data(0, Qt::UserRole).toString().toStdString()});
        if (const auto stock = m_stocks.find(item.text(0)); stock != m_stocks.end())
            offers.back().stock = stock->second;
    }
    return offers;
}

bool OffersList::edit(const QModelIndex& index, EditTrigger trigger, QEvent* event)
{
    return QTreeWidget::edit(index, index.column() == stockColumn ? trigger : NoEditTriggers, event);
}

void OffersList::takeIn(QTreeWidgetItem* item)
{
    const QString name = item->text(0);
    const QString typed = item->text(stockColumn).trimmed();
    const Coerced stock = coerce(FieldSpec::integer("stock", TR("advice", "The stock"), 0, 1e15), typed.toStdString());
    if (typed.isEmpty())
        m_stocks.erase(name);
    else if (stock.complaint.empty())
        m_stocks[name] = static_cast<std::int64_t>(stock.value.number());
    else
        QToolTip::showText(
            viewport()->mapToGlobal(visualItemRect(item).bottomRight()), asTooltip(say(stock.complaint)), this);
    m_ticks[name] = item->checkState(0) == Qt::Checked;
    showStock(*item);
    emit changed();
}

void OffersList::tickAll(Qt::CheckState state)
{
    for (int index = 0; index < topLevelItemCount(); ++index)
        m_ticks[topLevelItem(index)->text(0)] = state == Qt::Checked;
    fill(m_side, m_groupId);
    emit changed();
}

void OffersList::showStock(QTreeWidgetItem& item)
{
    const QSignalBlocker quiet(this);
    const auto stock = m_stocks.find(item.text(0));
    item.setText(stockColumn, stock == m_stocks.end() ? QString() : say(stock->second));
}

} // namespace muster
