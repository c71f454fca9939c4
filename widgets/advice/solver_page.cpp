// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/advice/solver_page.h"

#include "models/document/document.h"
#include "models/formats/wording.h"
#include "widgets/advice/offers_list.h"
#include "widgets/common/controls.h"
#include "widgets/forms/value_box.h"

#include <QComboBox>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

FieldSpec wantedField()
{
    FieldSpec spec = FieldSpec::share("wantedWin", TR("advice", "Win at least"), SolveRequest().win);
    spec.minimum = 0.01;
    return spec;
}

} // namespace

SolverPage::SolverPage(Document& document, const Forecast& forecast, QWidget* parent)
    : AdvicePage(document, forecast, parent)
    , m_goal(new QComboBox)
    , m_whose(new QComboBox)
    , m_kinds(new QComboBox)
    , m_win(new ValueBox(wantedField()))
    , m_offers(new OffersList(document))
{
    m_goal->setObjectName(u"goal"_s);
    m_goal->setAccessibleName(tr("Goal"));
    m_goal->addItems({tr("Least cost"), tr("Least losses"), tr("Most profit")});
    m_whose->setObjectName(u"solverSide"_s);
    m_whose->setAccessibleName(tr("Side"));
    m_whose->addItems({tr("For your side"), tr("For the enemy")});
    m_win->setValue(m_wanted);
    m_win->setFixedWidth(fontMetrics().averageCharWidth() * 10);
    m_kinds->setObjectName(u"solverKinds"_s);
    m_kinds->setAccessibleName(tr("Kind of change"));
    m_kinds->addItems({tr("Units only"), tr("Other kits too")});
    connect(m_kinds, &QComboBox::currentIndexChanged, this, &SolverPage::invalidate);
    QBoxLayout* line = row({m_whose, m_goal, m_kinds, plainLabel(say(wantedField().label)), m_win, nullptr});
    line->setSpacing(8);
    controls().addLayout(line);
    beside().insertWidget(0, m_offers);
    m_kinds->setVisible(
        std::ranges::any_of(document.schema().kinds, [](const KindSpec& kind) { return !kind.places().empty(); }));
    offerPicking(tr("Apply"));

    connect(m_goal, &QComboBox::currentIndexChanged, this, &SolverPage::invalidate);
    connect(m_whose, &QComboBox::currentIndexChanged, this, &SolverPage::invalidate);
    connect(m_offers, &OffersList::changed, this, &SolverPage::invalidate, Qt::QueuedConnection);
    connect(m_win, &ValueBox::edited, this, [this](const Value& value) {
        m_wanted = value.isNull() ? SolveRequest().win : value.number();
        m_win->setValue(m_wanted);
        invalidate();
    });
}

Side SolverPage::chosenSide() const
{
    return m_whose->currentIndex() == 0 ? side() : opposite(side());
}

void SolverPage::refresh()
{
    m_offers->fill(chosenSide());
    AdvicePage::refresh();
}

void SolverPage::begin()
{
    const SolveRequest request{m_wanted, m_offers->offers(), static_cast<Goal>(m_goal->currentIndex())};
    if (request.offers.empty()) {
        prompt(tr("Tick the rows or types that the force may be made of."));
        return;
    }
    work<Solution>(
        [request, side = chosenSide(), withKits = m_kinds->currentIndex() == 1](
            Advisor advisor, const Plan& plan, const Listener<Solution>& listener) {
            advisor.side = side;
            if (withKits)
                advisor.kinds = {ChangeKind::Units, ChangeKind::Equipment};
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
