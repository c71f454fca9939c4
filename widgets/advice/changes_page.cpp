// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/advice/changes_page.h"

#include "models/document/document.h"
#include "models/formats/wording.h"
#include "widgets/common/controls.h"

#include <QComboBox>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

constexpr std::size_t mostListed = 100;

} // namespace

ChangesPage::ChangesPage(Document& document, const Forecast& forecast, QWidget* parent)
    : AdvicePage(document, forecast, parent)
    , m_order(new QComboBox)
    , m_kind(new QComboBox)
{
    m_order->setObjectName(u"changeOrder"_s);
    m_order->setAccessibleName(tr("Order"));
    m_order->addItems({tr("Rank by gain"), tr("Rank by gain for the cost")});
    m_kind->setObjectName(u"changeKind"_s);
    m_kind->setAccessibleName(tr("Kind of change"));
    m_kind->addItem(tr("Any change"));
    for (const Option<ChangeKind>& kind : changeKinds())
        m_kind->addItem(say(kind.label), static_cast<int>(kind.value));
    connect(m_kind, &QComboBox::currentIndexChanged, this, &ChangesPage::invalidate);
    controls().addLayout(row({m_kind, m_order, nullptr}));
    offerPicking(tr("Apply"));
    connect(m_order, &QComboBox::currentIndexChanged, this, [this] {
        if (isCurrent())
            showRanking();
    });
}

void ChangesPage::begin()
{
    const auto rank
        = [kind = m_kind->currentData()](Advisor advisor, const Plan& plan, const Listener<Ranking>& listener) {
              if (kind.isValid())
                  advisor.kinds = {static_cast<ChangeKind>(kind.toInt())};
              return rankChanges(advisor, plan, listener);
          };
    work<Ranking>(rank, [this](const Ranking& ranking) {
        m_ranking = ranking;
        showRanking();
    });
}

void ChangesPage::showRanking()
{
    showAdvice(adviceFrom(m_ranking, document().schema(), m_order->currentIndex() == 1, mostListed));
}

void ChangesPage::pickRow(int row)
{
    const Proposal change = listedChanges(m_ranking, m_order->currentIndex() == 1, mostListed)[row].change;
    document().edit(say(change.label()), change.apply);
    emit remarked(tr("Applied: %1").arg(say(change.label())));
}

} // namespace muster
