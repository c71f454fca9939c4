// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/advice/offers_list.h"

#include "models/document/document.h"
#include "models/items/roles.h"
#include "models/plan/coerce.h"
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
        fill(m_side);
        emit changed();
    });
    connect(this, &QTreeWidget::itemChanged, this, &OffersList::takeIn);
}

void OffersList::fill(Side side)
{
    // More than a player could look through; any other type can be added to the group first.
    constexpr int mostListed = 400;
    if (std::exchange(m_side, side) != side) {
        m_ticks.clear();
        m_stocks.clear();
    }
    const Plan& plan = m_document.plan();
    const int group = firstGroupOf(plan, side);
    std::vector<Row> rows = group < 0 ? std::vector<Row>() : plan.groups[group].units;
    const bool startsEmpty
        = std::ranges::none_of(rows, &Row::fielded) && m_document.schema().builder == Builder::CountList;
    for (const Entry* entry : m_document.entries()) {
        if (m_document.schema().kindOf(*entry).role == Role::Unit && std::ssize(rows) < mostListed
            && std::ranges::count(rows, entry->name, &Row::type) == 0)
            rows.push_back({.type = entry->name, .count = 0});
    }

    // The list is left alone, with its open editor, unless its lines have changed.
    const QSignalBlocker quiet(this);
    while (topLevelItemCount() > std::ssize(rows))
        delete topLevelItem(topLevelItemCount() - 1);
    QStringList names;
    for (const Row& row : rows) {
        QString name = say(localLabel(plan, row));
        for (int number = 2; names.contains(name); ++number)
            name = u"%1 (%2)"_s.arg(say(localLabel(plan, row))).arg(number);
        QTreeWidgetItem* item = names.size() < topLevelItemCount() ? topLevelItem(static_cast<int>(names.size()))
                                                                   : new QTreeWidgetItem(this);
        names << name;
        if (row.fielded() > 0 || (startsEmpty && std::ssize(rows) <= 40))
            m_ticks.try_emplace(name, true);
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
    fill(m_side);
    emit changed();
}

void OffersList::showStock(QTreeWidgetItem& item)
{
    const QSignalBlocker quiet(this);
    const auto stock = m_stocks.find(item.text(0));
    item.setText(stockColumn, stock == m_stocks.end() ? QString() : say(stock->second));
}

} // namespace muster
