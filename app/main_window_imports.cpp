// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/main_window.h"
#include "models/core/edits.h"
#include "models/core/failure.h"
#include "models/formats/files.h"
#include "models/formats/importers.h"
#include "models/formats/wording.h"
#include "models/games/games.h"
#include "models/items/collection.h"
#include "models/items/commands.h"
#include "widgets/common/controls.h"
#include "widgets/import/import_dialog.h"
#include "widgets/plan_view.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMimeData>

namespace muster {
namespace {

bool knowsAny(const Findings& findings)
{
    return std::ranges::any_of(
        findings.omissions, [](const Omission& omission) { return omission.kind != Omission::Kind::Foreign; });
}

} // namespace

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
    if (importForces(text, source))
        return;
    const Game& game = view.document().game();
    if (readsDataFiles(game) && !text.trimmed().isEmpty()) {
        const std::vector<ImportFile> files{{source, text.toUtf8()}};
        startImport({&game}, source, [files](const ImportRequest& request) { return importFiles(request, files); });
    } else {
        const Text formats = importableFormats(game);
        remark(formats.empty() ? tr("The clipboard holds no units and no plan.")
                               : tr("Nothing was recognised. Copy %1.").arg(say(formats)));
    }
}

std::vector<const Game*> MainWindow::gamesToTry() const
{
    std::vector<const Game*> games(allGames().begin(), allGames().end());
    std::erase_if(games, [](const Game* game) { return importableFormats(*game).empty(); });
    std::ranges::stable_partition(
        games, [this](const Game* game) { return current() && game == &current()->document().game(); });
    return games;
}

bool MainWindow::importForces(const QString& text, const std::string& source, Source kind)
{
    for (const Game* game : gamesToTry()) {
        if (const std::vector<Import> reports = importText(*game, text, source, kind); !reports.empty()) {
            applyFindings(*game, {.reports = reports}, source);
            return true;
        }
    }
    return false;
}

void MainWindow::chooseImport(bool folder)
{
    const QStringList paths = folder ? QStringList(QFileDialog::getExistingDirectory(this, tr("Import a Folder")))
                                     : QFileDialog::getOpenFileNames(this, tr("Import Files"));
    if (!paths.value(0).isEmpty())
        importFrom(paths);
}

void MainWindow::importFrom(const QStringList& paths)
{
    const QString source = paths.size() == 1 ? QDir(paths.front()).dirName() : tr("the files");
    startImport(gamesToTry(), source.toStdString(),
        [paths](const ImportRequest& request) { return importPaths(request, paths); });
}

void MainWindow::startImport(const std::vector<const Game*>& games, const std::string& source, const Finder& find)
{
    auto catalogues = std::make_shared<std::vector<Catalogue>>();
    for (const Game* game : games)
        catalogues->push_back(m_collection.catalogue(*game));
    auto* dialog = new ImportDialog(this);
    connect(dialog, &QDialog::finished, this, [this, dialog, source](int result) {
        dialog->deleteLater();
        if (result == QDialog::Accepted)
            attempt(this, [&] { applyFindings(*dialog->preview().game, dialog->preview().findings, source); });
        if (!current())
            start({});
    });
    dialog->read([games, catalogues, find](const ImportWatch& watch) {
        // If no game finds anything, the best account of why comes from one that knew a file for its own.
        std::optional<ImportPreview> best;
        for (std::size_t index = 0; index < games.size(); ++index) {
            const ImportRequest request{*games[index], (*catalogues)[index], watch};
            Findings findings = find(request);
            if (!findings.empty())
                return previewOf(request, std::move(findings));
            if (!best || (!knowsAny(best->findings) && knowsAny(findings)))
                best = previewOf(request, std::move(findings));
        }
        return best.value();
    });
}

void MainWindow::applyFindings(const Game& game, const Findings& findings, const std::string& source)
{
    constexpr std::size_t mostTabs = 12;
    const std::vector<Import>& reports = findings.reports;
    if (!current() || &current()->document().game() != &game)
        newPlan(game);
    Plan before = current()->document().plan();
    applyImport(current()->document(), findings.entries, reports.empty() ? Import() : reports.front());
    // Each further target is fought by the same forces, in a tab of its own.
    const auto isTarget = [](const Import& found) { return !found.isOwn && !found.plan.groups.empty(); };
    bool hasTarget = false;
    std::vector<Text> notes;
    for (const Import& found : std::span(reports).first(std::min(mostTabs, reports.size()))) {
        const bool isFurther = isTarget(found) && std::exchange(hasTarget, true);
        if (isFurther)
            addPlan({before, &game});
        if (&found != &reports.front())
            applyImport(current()->document(), found, isFurther);
        before = isTarget(found) ? before : current()->document().plan();
        notes.insert(notes.end(), found.notes.begin(), found.notes.end());
    }
    if (reports.size() > mostTabs)
        notes.push_back(TR("import", "Only the first %1 of %2 reports were opened.").with(mostTabs, reports.size()));
    const bool isNamed = reports.size() == 1 && !reports.front().plan.name.empty();
    // The preview has already shown the notes of an import with entries.
    current()->showImported(tr("Read %1.").arg(toQt(isNamed ? reports.front().plan.name : source)),
        findings.entries.empty() ? notes : std::vector<Text>());
}

} // namespace muster
