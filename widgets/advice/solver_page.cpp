// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/advice/solver_page.h"

#include "models/document/document.h"
#include "models/formats/wording.h"
#include "widgets/advice/offers_list.h"
#include "widgets/common/controls.h"
#include "widgets/forms/value_box.h"

#include <QCheckBox>
#include <QComboBox>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

FieldSpec wantedField()
{
    FieldSpec spec = FieldSpec::share("wantedWin", TR("advice", "Chance at least"), SolveRequest().win);
    spec.minimum = 0.01;
    return spec;
}

} // namespace

SolverPage::SolverPage(Document& document, const Forecast& forecast, QWidget* parent)
    : AdvicePage(document, forecast, parent)
    , m_goal(new QComboBox)
    , m_whose(narrowCombo(12))
    , m_kinds(new QComboBox)
    , m_win(new ValueBox(wantedField()))
    , m_allLoot(new QCheckBox(tr("All the loot")))
    , m_offers(new OffersList(document))
{
    m_goal->setObjectName(u"goal"_s);
    m_goal->setAccessibleName(tr("Goal"));
    m_goal->addItems({tr("Least cost"), tr("Least losses")});
    if (countsProfit(document.schema()))
        m_goal->addItems({tr("Most profit"), tr("Most with debris")});
    m_allLoot->setObjectName(u"allLoot"_s);
    m_allLoot->setToolTip(say(TR("advice", "A battle that leaves loot behind counts as a failure.")));
    m_whose->setObjectName(u"solverSide"_s);
    m_whose->setAccessibleName(tr("Side"));
    listWhose();
    m_win->setValue(m_wanted);
    m_win->setFixedWidth(fontMetrics().averageCharWidth() * 10);
    m_kinds->setObjectName(u"solverKinds"_s);
    m_kinds->setAccessibleName(tr("Kind of change"));
    m_kinds->addItems({tr("With equipment"), tr("Units only")});
    connect(m_kinds, &QComboBox::currentIndexChanged, this, &SolverPage::invalidate);
    QBoxLayout* line = row({m_whose, m_goal, m_kinds, plainLabel(say(wantedField().label)), m_win, m_allLoot, nullptr});
    line->setSpacing(8);
    controls().addLayout(line);
    beside().insertWidget(0, m_offers);
    m_kinds->setVisible(document.game().loadout() != nullptr);
    m_allLoot->setVisible(countsProfit(document.schema()));
    offerPicking(tr("Apply"));

    connect(m_goal, &QComboBox::currentIndexChanged, this, &SolverPage::invalidate);
    connect(m_whose, &QComboBox::currentIndexChanged, this, &SolverPage::invalidate);
    connect(m_allLoot, &QCheckBox::toggled, this, &SolverPage::invalidate);
    connect(m_offers, &OffersList::changed, this, &SolverPage::invalidate, Qt::QueuedConnection);
    connect(m_win, &ValueBox::edited, this, [this](const Value& value) {
        m_wanted = value.isNull() ? SolveRequest().win : value.number();
        m_win->setValue(m_wanted);
        invalidate();
    });
}

void SolverPage::listWhose()
{
    const QSignalBlocker quiet(m_whose);
    const QString group = m_whose->currentData().toString();
    const int place = m_whose->currentIndex();
    m_whose->clear();
    m_whose->addItems({tr("For your side"), tr("For the enemy")});
    const std::vector<Group>& groups = document().plan().groups;
    for (const Group& each : groups) {
        if (std::ranges::count(groups, each.side, &Group::side) > 1)
            m_whose->addItem(tr("Only %1").arg(toQt(each.name)), toQt(each.id));
    }
    m_whose->setCurrentIndex(std::max(0, group.isEmpty() ? place : m_whose->findData(group)));
}

Side SolverPage::chosenSide() const
{
    if (const RowRef group = document().plan().locate(chosenGroup()); group.isGroup())
        return document().plan().sideOf(group);
    return m_whose->currentIndex() == 1 ? opposite(side()) : side();
}

std::string SolverPage::chosenGroup() const
{
    return m_whose->currentData().toString().toStdString();
}

void SolverPage::refresh()
{
    listWhose();
    m_allLoot->setEnabled(chosenSide() == Side::Attacker);
    m_offers->fill(chosenSide(), chosenGroup());
    AdvicePage::refresh();
}

void SolverPage::begin()
{
    SolveRequest request{m_wanted, m_offers->offers(), static_cast<Goal>(m_goal->currentIndex()),
        m_allLoot->isEnabled() && m_allLoot->isChecked()};
    if (!chosenGroup().empty())
        request.groups = {chosenGroup()};
    if (request.offers.empty()) {
        prompt(tr("Tick the rows or types that the force may be made of."));
        return;
    }
    work<Solution>(
        [request, side = chosenSide(), equips = m_kinds->currentIndex() == 0](
            Advisor advisor, const Plan& plan, const Listener<Solution>& listener) {
            advisor.side = side;
            advisor.kinds = {ChangeKind::Units};
            if (equips)
                advisor.kinds.push_back(ChangeKind::Equipment);
            return solve(advisor, plan, request, listener);
        },
        [this](const Solution& solution) {
            m_solution = solution;
            Advice advice = adviceFrom(solution, document().schema(), chosenSide());
            if (!advice.charts.empty())
                advice.notes.push_back(TR("advice", "Click a point to apply it."));
            showAdvice(advice);
        });
}

void SolverPage::pickRow(int row)
{
    apply(listedForces(m_solution)[row]);
}

void SolverPage::pickPoint(double x)
{
    if (const auto found = std::ranges::find(m_solution.curve, x, &Force::cost); found != m_solution.curve.end())
        apply(*found);
}

void SolverPage::apply(const Force& force)
{
    const QString remark = tr("Applied: %1").arg(say(force.description));
    editKeepingAdvice([&] {
        document().edit(tr("Apply Force"),
            [&](Plan& plan) { applyForce(plan, chosenSide(), force, document().schema().builder == Builder::Roster); });
    });
    emit remarked(remark);
}

} // namespace muster
