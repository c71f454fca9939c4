// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/import/discrepancy_dialog.h"

#include "models/document/collection.h"
#include "models/document/document.h"
#include "models/formats/wording.h"
#include "widgets/common/controls.h"
#include "widgets/common/table_view.h"
#include "widgets/common/theme.h"

#include <QPushButton>

using namespace Qt::StringLiterals;

namespace muster {

DiscrepancyDialog::DiscrepancyDialog(Document& document, QWidget* parent)
    : QDialog(parent)
    , m_document(document)
    , m_table(new TableView(tr("Differences")))
    , m_detail(plainLabel())
    , m_take(new QPushButton(tr("Update the &Plan")))
    , m_give(new QPushButton(tr("Update My &Catalogue")))
{
    setWindowTitle(tr("This Plan and Your Catalogue"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_table->setPlaceholder(tr("This plan agrees with your catalogue."));
    m_detail->setWordWrap(true);
    m_detail->setAlignment(Qt::AlignTop);
    m_detail->setFixedHeight(3 * fontMetrics().lineSpacing());
    m_take->setObjectName(u"updatePlan"_s);
    m_give->setObjectName(u"updateCatalogue"_s);
    auto* close = new QPushButton(tr("Close"));
    close->setDefault(true);
    QBoxLayout* buttons = row({m_take, m_give, nullptr, close});
    buttons->setSpacing(6);
    QBoxLayout* layout = column(this, 10);
    layout->addWidget(noteLabel(tr(
        "A plan keeps its own copy of each entry. Select some, and update either side from the other. Both can be undone.")));
    layout->addWidget(m_table, 1);
    layout->addWidget(m_detail);
    layout->addLayout(buttons);
    resize(820, 440);

    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_table, &TableView::cellChosen, this,
        [this](int row) { m_detail->setText(row < std::ssize(m_listed) ? say(m_listed[row].changes) : QString()); });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        const std::vector<Discrepancy> selected = chosen();
        m_give->setEnabled(!selected.empty());
        m_take->setEnabled(
            std::ranges::any_of(selected, [](const Discrepancy& each) { return each.known.has_value(); }));
    });
    for (const auto& [button, update] : {std::pair(m_take, &updatePlan), {m_give, &updateCatalogue}}) {
        connect(button, &QPushButton::clicked, this, [this, update = update] {
            attempt(this, [&] { update(m_document, chosen()); });
            refresh();
        });
    }
    refresh();
}

void DiscrepancyDialog::refresh()
{
    m_table->clearSelection();
    m_listed = discrepanciesOf(m_document);
    Table table{.columns = {{"kind", TR("import", "Kind")}, {"name", TR("import", "Name")},
                    {"changes", TR("import", "Your catalogue → this plan")}}};
    for (const Discrepancy& each : m_listed)
        table.rows.push_back(
            {{m_document.schema().kindOf(each.own).label, each.own.name, each.changes}, std::nullopt, !each.known});
    m_table->setTable(table);
    m_detail->clear();
    m_take->setEnabled(false);
    m_give->setEnabled(false);
    m_table->clearSelection();
    m_table->selectAll();
}

std::vector<Discrepancy> DiscrepancyDialog::chosen() const
{
    std::vector<Discrepancy> selected;
    for (const QModelIndex& index : m_table->selectionModel()->selectedRows())
        selected.push_back(m_listed[index.row()]);
    return selected;
}

DiscrepancyBar::DiscrepancyBar(Document& document, QWidget* parent)
    : QFrame(parent)
{
    setObjectName(u"discrepancyBar"_s);
    QLabel* label = plainLabel();
    auto* show = new QPushButton(tr("Show the Differences…"));
    show->setObjectName(u"showDiscrepancies"_s);
    auto* renew = new QPushButton(tr("Take Up the New Figures"));
    renew->setObjectName(u"takeUpFigures"_s);
    renew->setToolTip(tr("Entries that you edited or imported stay as they are. This can be undone."));
    auto* dismiss = new QAction(icon(u"close"_s), tr("Leave them as they are"), this);
    QBoxLayout* line = row({label, renew, show, nullptr, toolButton(dismiss)});
    line->setSpacing(10);
    line->setContentsMargins(10, 3, 6, 3);
    setLayout(line);

    const auto count = [this, label, renew, &document] {
        const std::vector<Discrepancy> found = discrepanciesOf(document);
        const auto differing = static_cast<int>(
            std::ranges::count_if(found, [](const Discrepancy& each) { return each.known.has_value(); }));
        const auto outdated = static_cast<int>(std::ranges::count_if(found, &Discrepancy::isOutdated));
        label->setText(outdated > 0
                ? tr("Muster has newer figures for %Ln entry(s) of this plan.", nullptr, outdated)
                : tr("This plan and your catalogue have different figures for %Ln entry(s).", nullptr, differing));
        renew->setVisible(outdated > 0);
        if (differing == 0)
            hide();
    };
    const auto recount = [this, count] {
        if (isVisible())
            count();
    };
    connect(&document, &Document::planChanged, this, recount);
    connect(&document.collection(), &Collection::changed, this, recount);
    connect(dismiss, &QAction::triggered, this, &QWidget::hide);
    connect(renew, &QPushButton::clicked, this, [&document] {
        std::vector<Discrepancy> outdated = discrepanciesOf(document);
        std::erase_if(outdated, std::not_fn(&Discrepancy::isOutdated));
        updatePlan(document, outdated);
    });
    connect(show, &QPushButton::clicked, this,
        [this, &document] { (new DiscrepancyDialog(document, parentWidget()))->open(); });
    count();
}

} // namespace muster
