// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/builder/inspector.h"

#include "models/formats/wording.h"
#include "models/items/document.h"
#include "widgets/builder/pages.h"
#include "widgets/common/controls.h"

#include <QScrollArea>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

QScrollArea* scrollingPage()
{
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

} // namespace

Inspector::Inspector(Document& document, QWidget* parent)
    : QTabWidget(parent)
    , m_document(document)
    , m_selected(scrollingPage())
    , m_battle(scrollingPage())
{
    addTab(m_selected, {});
    addTab(m_battle, tr("Battle and rules"));
    m_battle->setWidget(battlePage(document));
    connect(&document, &Document::planChanged, this, &Inspector::followSelection);
    connect(&document, &Document::selectionChanged, this, [this] {
        followSelection();
        setCurrentWidget(m_selected);
    });
    followSelection();
}

void Inspector::reveal(const Place& place)
{
    QScrollArea* area = place.scope == Place::Scope::Force ? m_selected : m_battle;
    if (place.scope == Place::Scope::Force)
        m_document.select(place.ref);
    setCurrentWidget(area);
    const QString first = place.ref.isRow() ? u"count"_s : u"name"_s;
    if (auto* editor = area->widget()->findChild<QWidget*>(place.field.empty() ? first : toQt(place.field))) {
        area->widget()->adjustSize();
        area->ensureWidgetVisible(editor);
        editor->setFocus(Qt::TabFocusReason);
    }
}

void Inspector::followSelection()
{
    const Plan& plan = m_document.plan();
    const RowRef ref = m_document.selection();
    const KindSpec* kind = ref.isRow() ? &m_document.schema().kindOf(plan.entry(plan.row(ref).type)) : nullptr;
    const std::string wanted = plan.idOf(ref) + '/' + (kind ? kind->id : std::string());
    if (std::exchange(m_shown, wanted) == wanted)
        return;

    // The old form may be in the middle of one of its own signals.
    if (QWidget* old = m_selected->takeWidget()) {
        old->setParent(this);
        old->hide();
        old->deleteLater();
    }
    if (kind) {
        m_selected->setWidget(rowPage(m_document, plan.idOf(ref), *kind));
    } else if (ref.isGroup()) {
        m_selected->setWidget(groupPage(m_document, plan.idOf(ref)));
    } else {
        QLabel* hint = noteLabel(tr("Select something in the list above to change it."));
        hint->setAlignment(Qt::AlignCenter);
        m_selected->setWidget(hint);
    }
    setTabText(0, say(kind ? kind->label : m_document.schema().words.group));
}

} // namespace muster
