// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/window/tab_memory.h"

#include "app/window/plan_tabs.h"
#include "app/window/preferences.h"
#include "models/formats/share_code.h"
#include "models/formats/wording.h"
#include "models/game/games.h"
#include "models/text/failure.h"
#include "widgets/plan_view.h"

#include <QFileInfo>

namespace muster {

void rememberTabs(const PlanTabs& tabs, Preferences& preferences)
{
    QList<Preferences::Tab> kept;
    for (PlanView* view : tabs.views()) {
        const Document& document = view->document();
        // One that has changes and no file was given up on closing.
        if (document.path().isEmpty() && document.isModified())
            continue;
        try {
            kept << Preferences::Tab{document.path().isEmpty() ? shareCodeOf(document.plan(), document.game())
                                                               : QFileInfo(document.path()).absoluteFilePath(),
                view->results().currentIndex(), view == tabs.current()};
        } catch (const Failure&) {
            continue; // too large for a code, and unchanged since it came from somewhere else
        }
    }
    preferences.setTabs(kept);
    if (tabs.current())
        preferences.setLastGame(QString::fromStdString(tabs.current()->document().schema().id));
}

QString restoreTabs(PlanTabs& tabs, const Preferences& preferences)
{
    QString fault;
    PlanView* front = nullptr;
    for (const Preferences::Tab& tab : preferences.tabs()) {
        try {
            OpenedPlan opened = openPlan(tab.location);
            // They were told when it was first opened.
            opened.warnings.clear();
            PlanView& view = tabs.addPlan(opened, QFileInfo(tab.location).isAbsolute() ? tab.location : QString());
            if (view.results().isTabEnabled(tab.results))
                view.results().setCurrentIndex(tab.results);
            front = tab.isInFront ? &view : front;
        } catch (const Failure& failure) {
            fault = say(failure.text()).simplified();
        }
    }
    tabs.setCurrentWidget(front);
    for (const Game* game : allGames()) {
        if (game->schema().id == preferences.lastGame().toStdString() && !front)
            tabs.newPlan(*game);
    }
    return fault;
}

} // namespace muster
