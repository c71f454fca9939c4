// SPDX-License-Identifier: GPL-3.0-or-later
// What the window keeps: from one run to the next, and while it makes its parts again in other colours or words.
#include "app/window/main_window.h"

#include "app/window/preferences.h"
#include "models/document/recovery.h"
#include "models/formats/share_code.h"
#include "models/formats/wording.h"
#include "models/text/failure.h"
#include "widgets/common/controls.h"
#include "widgets/help/manual_window.h"
#include "widgets/plan_view.h"

#include <QApplication>
#include <QFileInfo>
#include <QStatusBar>
#include <QTabWidget>
#include <QThreadPool>

namespace muster {

void MainWindow::recoverFrom(const QString& folder)
{
    const auto documents = [this] {
        std::vector<const Document*> open;
        for (PlanView* view : views())
            open.push_back(&view->document());
        return open;
    };
    m_recovery = new Recovery(folder, documents, this);
    connect(m_recovery, &Recovery::failed, this, &MainWindow::remark);
    std::vector<Text> faults;
    for (const Recovery::Rescued& rescued : m_recovery->rescue(faults)) {
        addPlan(rescued.opened, rescued.path);
        if (rescued.isModified)
            current()->document().undoStack().resetClean();
    }
    if (m_tabs->count() > 0)
        statusBar()->showMessage(tr("Muster did not close properly. What was open has been brought back."));
    if (!faults.empty())
        tell(this, say(Text::join(faults, "\n")));
}

void MainWindow::restoreTabs()
{
    PlanView* front = nullptr;
    for (const Preferences::Tab& tab : m_preferences.tabs()) {
        try {
            OpenedPlan opened = openPlan(tab.location);
            // They were told when it was first opened.
            opened.warnings.clear();
            addPlan(opened, QFileInfo(tab.location).isAbsolute() ? tab.location : QString());
            current()->results().setCurrentIndex(tab.results);
            front = tab.isInFront ? current() : front;
        } catch (const Failure& failure) {
            statusBar()->showMessage(say(failure.text()).simplified());
        }
    }
    m_tabs->setCurrentWidget(front);
}

void MainWindow::remember()
{
    QList<Preferences::Tab> tabs;
    for (PlanView* view : views()) {
        const Document& document = view->document();
        // One that has changes and no file was given up on closing.
        if (document.path().isEmpty() && document.isModified())
            continue;
        try {
            tabs << Preferences::Tab{document.path().isEmpty() ? shareCodeOf(document.plan(), document.game())
                                                               : QFileInfo(document.path()).absoluteFilePath(),
                view->results().currentIndex(), view == current()};
        } catch (const Failure&) {
            continue; // too large for a code, and unchanged since it came from somewhere else
        }
    }
    m_preferences.setTabs(tabs);
    m_preferences.setGeometry(saveGeometry());
}

void MainWindow::renew()
{
    // A dialog or a menu may belong to one of the parts, or hold something half typed.
    if (QApplication::activeModalWidget() || QApplication::activePopupWidget()) {
        constexpr int retryMs = 250;
        m_renewal.start(retryMs);
        return;
    }
    if (m_madeFor == looks())
        return;

    struct Kept
    {
        std::shared_ptr<Document> document;
        std::uint64_t seed = 1;
        int results = 0;
    };
    std::vector<Kept> kept;
    const int front = m_tabs->currentIndex();
    // A tab that came into sight on the way would lay itself out, and start its jobs.
    setUpdatesEnabled(false);
    m_tabs->hide();
    for (PlanView* view : views()) {
        kept.push_back({view->sharedDocument(), view->forecast().seed(), view->results().currentIndex()});
        m_tabs->removeTab(m_tabs->indexOf(view));
        delete view;
    }
    delete findChild<ManualWindow*>();
    statusBar()->clearMessage();

    // Jobs put texts into words, so the language waits for them to stop.
    QThreadPool::globalInstance()->waitForDone();
    if (m_madeFor.language != m_preferences.language())
        useLanguage(localeFor(m_preferences.language()));
    m_madeFor = looks();

    makeMenus();
    for (const Kept& tab : kept) {
        addView(tab.document);
        current()->forecast().setSeed(tab.seed);
        current()->results().setCurrentIndex(tab.results);
    }
    m_tabs->setCurrentIndex(front);
    m_tabs->show();
    if (current())
        current()->focusForces();
    setUpdatesEnabled(true);
}

MainWindow::Looks MainWindow::looks() const
{
    const QPalette colours = QApplication::palette();
    return {m_preferences.language(),
        {colours.color(QPalette::Base), colours.color(QPalette::Text), colours.color(QPalette::Highlight)}};
}

} // namespace muster
