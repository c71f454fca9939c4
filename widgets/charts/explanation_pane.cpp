// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/charts/explanation_pane.h"

#include "models/analysis/tables.h"
#include "models/formats/wording.h"
#include "widgets/common/controls.h"
#include "widgets/common/table_view.h"
#include "widgets/common/theme.h"

#include <QAction>
#include <QHeaderView>

using namespace Qt::StringLiterals;

namespace muster {

ExplanationPane::ExplanationPane(QWidget* parent)
    : QWidget(parent)
    , m_title(headingLabel({}))
    , m_steps(new TableView(tr("Working")))
{
    m_title->setObjectName(u"pointTitle"_s);
    m_steps->setObjectName(u"pointSteps"_s);
    m_steps->horizontalHeader()->hide();
    m_steps->setSelectionMode(QAbstractItemView::NoSelection);
    QAction* close = addAction(icon(u"close"_s), tr("Close the working"), this, [this] {
        hide();
        emit closed();
    });
    QBoxLayout* head = row({m_title, toolButton(close)});
    head->setStretch(0, 1);
    QBoxLayout* layout = column(this);
    layout->setSpacing(0);
    layout->addLayout(head);
    layout->addWidget(m_steps);
}

void ExplanationPane::showExplanation(const Explanation& explanation)
{
    m_title->setText(say(explanation.title));
    m_steps->setTable(tabulate(explanation.steps));
    m_steps->setFixedHeight(std::min(m_steps->fullHeight(), parentWidget()->height() / 3));
    m_steps->scrollToBottom();
    show();
}

} // namespace muster
