// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/main_window.h"
#include "models/core/edits.h"
#include "models/core/failure.h"
#include "models/formats/files.h"
#include "models/formats/importers.h"
#include "models/formats/wording.h"
#include "models/games/games.h"
#include "models/items/commands.h"
#include "widgets/common/controls.h"
#include "widgets/plan_view.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>

namespace muster {

void MainWindow::pasteInto(PlanView& view)
{
    const QMimeData* clipboard = QApplication::clipboard()->mimeData();
    const QString text = clipboard ? decodeText(clipboard->text().toUtf8()) : QString();
    const std::string source = tr("The clipboard").toStdString();
    if (looksLikePlan(text)) {
        // Copied rows and groups come with no name; a whole plan has one, and gets a tab of its own.
        const OpenedPlan pasted = readPlan(text.toUtf8(), source);
        if (pasted.plan.name.empty())
            remark(say(paste(view.document(), pasted.plan, view.document().selection())));
        else
            addPlan(pasted);
        return;
    }
    // A page's markup may hold exact figures where its text has only short forms.
    if (clipboard && clipboard->hasHtml() && importForces(clipboard->html(), source, Source::Markup))
        return;
    if (!importForces(text, source)) {
        const Text formats = importableFormats(view.document().game());
        remark(formats.empty() ? tr("The clipboard holds no units and no plan.")
                               : tr("Nothing was recognised. Copy %1.").arg(say(formats)));
    }
}

bool MainWindow::importForces(const QString& text, const std::string& source, Source kind)
{
    std::vector<const Game*> games(allGames().begin(), allGames().end());
    std::ranges::stable_partition(
        games, [this](const Game* game) { return current() && game == &current()->document().game(); });
    for (const Game* game : games) {
        const std::vector<Import> imports = importText(*game, text, source, kind);
        if (imports.empty())
            continue;
        constexpr std::size_t mostTabs = 12;
        if (!current() || &current()->document().game() != game)
            newPlan(*game);
        // Each further report is another target for the same forces.
        const Plan before = current()->document().plan();
        std::vector<Text> notes;
        for (const Import& found : std::span(imports).first(std::min(mostTabs, imports.size()))) {
            if (&found != &imports.front())
                addPlan({before, game});
            applyImport(current()->document(), found, &found != &imports.front());
            notes.insert(notes.end(), found.notes.begin(), found.notes.end());
        }
        if (imports.size() > mostTabs)
            notes.push_back(
                TR("import", "Only the first %1 of %2 reports were opened.").with(mostTabs, imports.size()));
        current()->showImported(
            tr("Read %1.")
                .arg(imports.size() == 1 && !imports.front().plan.name.empty() ? toQt(imports.front().plan.name)
                                                                               : toQt(source)),
            notes);
        return true;
    }
    return false;
}

} // namespace muster
