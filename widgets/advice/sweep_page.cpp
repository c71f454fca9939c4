// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/advice/sweep_page.h"

#include "models/document/document.h"
#include "models/formats/wording.h"
#include "widgets/advice/variable_picker.h"
#include "widgets/briefing/matrix_view.h"
#include "widgets/common/controls.h"

#include <QAbstractItemView>
#include <QComboBox>

using namespace Qt::StringLiterals;

namespace muster {

SweepPage::SweepPage(Document& document, const Forecast& forecast, QWidget* parent)
    : AdvicePage(document, forecast, parent)
    , m_pickers{new VariablePicker(document, tr("Vary"), false), new VariablePicker(document, tr("and"), true)}
    , m_figure(new QComboBox)
{
    for (VariablePicker* picker : m_pickers) {
        controls().addWidget(picker);
        connect(picker, &VariablePicker::changed, this, &SweepPage::invalidate);
    }
    m_figure->setObjectName(u"sweepFigure"_s);
    m_figure->setAccessibleName(tr("Plot"));
    listFigures();
    controls().addLayout(VariablePicker::lineOf(tr("Plot"), m_figure));
    connect(m_figure, &QComboBox::activated, this, [this] {
        if (isCurrent() && !m_sweep.points.empty())
            showSweep();
    });
    offerPicking(tr("Apply"));
    connect(&matrixView(), &MatrixView::picked, this, [this](const Matrix::Cell& cell) {
        if (isCurrent())
            pickRow(static_cast<int>(&cell - matrixView().matrix().cells.data()));
    });
}

void SweepPage::refresh()
{
    for (VariablePicker* picker : m_pickers)
        picker->follow();
    AdvicePage::refresh();
}

void SweepPage::begin()
{
    SweepRequest request;
    const std::optional<SweepAxis> down = m_pickers[1]->axis(6, 9);
    request.axes.push_back(*(down ? m_pickers[0]->axis(11, 11) : m_pickers[0]->axis(21, 41)));
    if (down)
        request.axes.push_back(*down);
    if (down && down->variable.path == request.axes.front().variable.path) {
        m_sweep = {};
        prompt(tr("Choose two different fields."));
        return;
    }
    work<Sweep>([request](const Advisor& advisor, const Plan& plan,
                    const Listener<Sweep>& listener) { return sweep(advisor, plan, request, listener); },
        [this](const Sweep& swept) {
            m_sweep = swept;
            listFigures();
            showSweep();
        });
}

void SweepPage::listFigures()
{
    // A list that is open is not changed under the pointer.
    if (m_figure->view()->isVisible())
        return;
    const QVariant chosen = m_figure->currentData();
    m_figure->clear();
    m_figure->addItem(tr("Chance and losses"));
    for (const FigureSpec& spec : m_sweep.figures())
        m_figure->addItem(say(spec.label), toQt(spec.key));
    m_figure->setCurrentIndex(std::max(0, m_figure->findData(chosen)));
}

void SweepPage::showSweep()
{
    showAdvice(adviceFrom(m_sweep, side(), m_figure->currentData().toString().toStdString()));
}

void SweepPage::pickRow(int row)
{
    apply(m_sweep.points[row].values);
}

void SweepPage::pickPoint(double x)
{
    apply({x});
}

void SweepPage::apply(const std::vector<double>& values)
{
    const std::vector<SweepAxis>& axes = m_sweep.request.axes;
    std::vector<Text> parts;
    for (std::size_t axis = 0; axis < axes.size(); ++axis)
        parts.push_back(
            Text::join({axes[axis].variable.label(), Text(values[axis], axes[axis].variable.format())}, " "));
    const QString label = say(Text::join(parts, "; "));
    document().edit(label, [&](Plan& plan) {
        for (std::size_t axis = 0; axis < axes.size(); ++axis)
            axes[axis].variable.set(plan, document().game(), values[axis]);
    });
    emit remarked(tr("Applied: %1").arg(label));
}

} // namespace muster
