// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/builder/inspector.h"

#include "models/document/document.h"
#include "models/formats/wording.h"
#include "widgets/builder/pages.h"
#include "widgets/common/controls.h"
#include "widgets/forms/field_form.h"

#include <QScrollArea>
#include <QScrollBar>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

/// While it is in sight it asks for the width of its form, which depends on the language, so that nothing is cut off at
/// the side.
class ScrollingPage final : public QScrollArea
{
public:
    ScrollingPage()
    {
        setWidgetResizable(true);
        setFrameShape(QFrame::NoFrame);
        setFocusPolicy(Qt::NoFocus);
    }

    QSize minimumSizeHint() const override
    {
        const int most = fontMetrics().averageCharWidth() * 76;
        const int form = widget() && !isHidden()
            ? widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width()
            : 0;
        return QScrollArea::minimumSizeHint().expandedTo({std::min(form, most), 0});
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { updateGeometry(); }

    bool viewportEvent(QEvent* event) override
    {
        if (event->type() == QEvent::LayoutRequest)
            updateGeometry();
        return QScrollArea::viewportEvent(event);
    }
};

} // namespace

Inspector::Inspector(Document& document, QWidget* parent)
    : QTabWidget(parent)
    , m_document(document)
    , m_group{new ScrollingPage}
    , m_row{new ScrollingPage}
    , m_battle(new ScrollingPage)
{
    addTab(m_group.area, say(document.schema().words.group));
    addTab(m_row.area, {});
    addTab(m_battle, tr("Battle and rules"));
    m_battle->setWidget(battlePage(document));
    // In a count list the cursor passes over many rows, and it is the group's form that is wanted beside it.
    const auto showSelected = [this] {
        followSelection();
        if (m_document.schema().builder == Builder::Roster)
            setCurrentWidget(m_document.selection().isRow() ? m_row.area : m_group.area);
    };
    connect(&document, &Document::planChanged, this, &Inspector::followSelection);
    connect(&document, &Document::selectionChanged, this, showSelected);
    showSelected();
}

void Inspector::reveal(const Place& place)
{
    QScrollArea* area = m_battle;
    if (place.scope == Place::Scope::Force) {
        m_document.select(place.ref);
        area = place.ref.isRow() ? m_row.area : m_group.area;
    }
    setCurrentWidget(area);
    for (FieldForm* form : area->findChildren<FieldForm*>())
        form->unfoldTo(place.field);
    const QString first = place.ref.isRow() ? u"count"_s : u"name"_s;
    if (auto* editor = area->widget()->findChild<QWidget*>(place.field.empty() ? first : toQt(place.field))) {
        area->ensureWidgetVisible(editor);
        editor->setFocus(Qt::TabFocusReason);
    }
}

void Inspector::followSelection()
{
    const Plan& plan = m_document.plan();
    const RowRef ref = m_document.selection();
    const std::string group = plan.idOf({ref.group});
    const KindSpec* kind = ref.isRow() ? &m_document.schema().kindOf(plan.entry(plan.row(ref).type)) : nullptr;
    fill(
        m_group, group.empty() ? group : group + '/' + keyOf(plan.sideOf(ref)),
        [&] { return groupPage(m_document, group); }, tr("Select a group to change it."));
    fill(
        m_row, kind ? plan.idOf(ref) + '/' + kind->id : std::string(),
        [&] { return rowPage(m_document, plan.idOf(ref), *kind, [this] { emit labRequested(); }); },
        tr("Select a unit to change it."));
    if (const QString title = kind ? say(kind->label) : tr("Unit"); title != tabText(1))
        setTabText(1, title);
}

void Inspector::fill(
    Page& page, const std::string& subject, const std::function<QWidget*()>& makeForm, const QString& hint)
{
    if (std::exchange(page.subject, subject) == subject)
        return;
    // The old form may be in the middle of one of its own signals.
    if (QWidget* old = page.area->takeWidget()) {
        old->setParent(this);
        old->hide();
        old->deleteLater();
    }
    QLabel* label = subject.empty() ? noteLabel(hint) : nullptr;
    if (label)
        label->setAlignment(Qt::AlignCenter);
    page.area->setWidget(label ? label : makeForm());
}

} // namespace muster
