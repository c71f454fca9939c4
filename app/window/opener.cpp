// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/window/opener.h"

#include "app/window/plan_tabs.h"
#include "app/window/preferences.h"
#include "models/document/collection.h"
#include "models/document/commands.h"
#include "models/document/profiles.h"
#include "models/formats/decoding.h"
#include "models/formats/files.h"
#include "models/formats/import/fights.h"
#include "models/formats/import/merging.h"
#include "models/formats/share_code.h"
#include "models/formats/wording.h"
#include "models/game/games.h"
#include "models/text/failure.h"
#include "widgets/common/controls.h"
#include "widgets/import/import_dialog.h"
#include "widgets/plan_view.h"
#include "widgets/start/new_plan_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMimeData>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

/// How well some files suit the game that has read them, from 0 to 1.
double fitOf(const Findings& findings)
{
    double matched = 0;
    double columns = 0;
    for (const TableLayout& table : findings.tables) {
        matched += static_cast<double>(table.matched());
        columns += static_cast<double>(table.columns.size());
    }
    if (columns > 0)
        return (0.2 + matched / columns) * (findings.empty() ? 0.5 : 0.8);
    if (!findings.empty())
        return 1;
    // If no game finds anything, the best account of why comes from one that knew a file for its own.
    return std::ranges::any_of(findings.omissions,
               [](const Omission& omission) {
                   return omission.kind == Omission::Kind::Unusable || omission.kind == Omission::Kind::Part;
               })
        ? 0.05
        : 0;
}

/// A game, with what its imports are laid over.
struct Destination
{
    const Game* game = nullptr;
    std::shared_ptr<const Catalogue> known;
    std::shared_ptr<const Plan> plan; ///< the one in front, if it is of this game

    /// The plan's own entries count as known too.
    std::shared_ptr<const Catalogue> catalogue() const
    {
        const auto isKnown = [this](const Entry& entry) { return known->find(entry.name) != nullptr; };
        if (!plan || std::ranges::all_of(plan->catalogue, isKnown))
            return known;
        auto both = std::make_shared<Catalogue>(*known);
        for (const Entry& entry : plan->catalogue) {
            if (!isKnown(entry))
                both->put(entry);
        }
        return both;
    }
};

} // namespace

Opener::Opener(PlanTabs& tabs, Collection& collection, Preferences& preferences)
    : m_tabs(tabs)
    , m_collection(collection)
    , m_preferences(preferences)
{
}

void Opener::open(const QStringList& locations)
{
    QStringList others;
    for (const QString& location : locations) {
        attempt(&m_tabs, [&] {
            if (!openIfPlan(location))
                others << location;
        });
    }
    if (!others.isEmpty())
        importFrom(others);
}

void Opener::askForNewPlan()
{
    const Game* inUse = m_tabs.current() ? &m_tabs.current()->document().game() : nullptr;
    auto* dialog = new NewPlanDialog(inUse, m_tabs.window());
    connect(dialog, &QDialog::finished, this, [this, dialog, inUse](int result) {
        if (result != QDialog::Accepted && inUse)
            return;
        if (dialog->example().empty())
            m_tabs.newPlan(dialog->game());
        else
            m_tabs.addPlan(startFromExample(dialog->example()));
        if (inUse)
            emit remarked({});
        if (dialog->wantsPaste())
            attempt(&m_tabs, [this] { pasteInto(*m_tabs.current()); });
    });
    dialog->open();
}

bool Opener::openIfPlan(const QString& location)
{
    const QString path = QFileInfo(location).canonicalFilePath();
    for (PlanView* view : m_tabs.views()) {
        if (!path.isEmpty() && QFileInfo(view->document().path()) == QFileInfo(path)) {
            m_tabs.setCurrentWidget(view);
            return true;
        }
    }
    if (const QString example = u"example:"_s; location.startsWith(example)) {
        m_tabs.addPlan(startFromExample(location.mid(example.size()).toStdString()));
        return true;
    }
    if (QFileInfo(path).isDir())
        return false;
    const bool mustBePlan = path.isEmpty() || path.endsWith(u".muster", Qt::CaseInsensitive);
    const std::optional<OpenedPlan> opened
        = mustBePlan ? openPlan(location) : readIfPlan(readFile(path), location.toStdString());
    if (opened)
        m_tabs.addPlan(*opened, path);
    if (opened && !path.isEmpty())
        m_preferences.addRecentFile(path);
    return opened.has_value();
}

void Opener::pasteInto(PlanView& view)
{
    const QMimeData* clipboard = QApplication::clipboard()->mimeData();
    const QString text = clipboard ? tidied(clipboard->text()) : QString();
    const std::string source = tr("The clipboard").toStdString();
    if (const PlanForm form = planFormOf(text); form != PlanForm::None) {
        const bool isCode = form == PlanForm::ShareCode;
        const OpenedPlan pasted = isCode ? readShareCode(text, source) : readPlanJson(text.toUtf8(), source);
        // Copied rows and groups come with no name; a whole plan has one, and gets a tab of its own.
        if (pasted.plan.name.empty() && !isCode)
            emit remarked(say(paste(view.document(), pasted.plan, view.document().selection())));
        else
            m_tabs.addPlan(pasted);
        return;
    }
    // A page's markup may hold exact figures where its text has only short forms.
    const QString markup = clipboard && clipboard->hasHtml() ? clipboard->html() : QString();
    if (!markup.isEmpty() && importForces(markup, source, Source::Markup))
        return;
    if (importForces(text, source))
        return;
    const Game& game = view.document().game();
    if (!text.trimmed().contains(u'\n') && !text.contains(u'{') && !text.contains(u'<')
        && !markup.contains(u"<tr", Qt::CaseInsensitive)) {
        emit remarked(tr("Nothing was recognised. Copy %1.").arg(say(importableFormats(game))));
        return;
    }
    startImport({&game}, source, [source, text, markup](const ImportRequest& request) {
        // A page's markup knows where its cells end, and which are merged.
        if (markup.contains(u"<tr", Qt::CaseInsensitive)) {
            Findings findings = importFiles(request, std::array{ImportFile{source, markup.toUtf8()}});
            if (!findings.tables.empty())
                return findings;
        }
        // Cells between tabs are offered for mapping even if none of their headings is known.
        const QString start = text.trimmed().section(u'\n', 0, 3);
        const bool isTable = start.contains(u'\t') && !start.startsWith(u'{') && !start.startsWith(u'<');
        return importFiles(request, std::array{ImportFile{source, text.toUtf8(), isTable}});
    });
}

bool Opener::isInFront(const Game& game) const
{
    return m_tabs.current() && &m_tabs.current()->document().game() == &game;
}

std::vector<const Game*> Opener::gamesToTry() const
{
    std::vector<const Game*> games(allGames().begin(), allGames().end());
    std::ranges::stable_partition(games, [this](const Game* game) { return isInFront(*game); });
    return games;
}

bool Opener::importForces(const QString& text, const std::string& source, Source kind)
{
    for (const Game* game : gamesToTry()) {
        if (const std::vector<Import> reports = importText(*game, text, source, kind); !reports.empty()) {
            applyFindings(*game, {.reports = reports}, source);
            return true;
        }
    }
    return false;
}

void Opener::chooseImport(bool folder)
{
    const QStringList paths = folder ? QStringList(QFileDialog::getExistingDirectory(&m_tabs, tr("Import a Folder")))
                                     : QFileDialog::getOpenFileNames(&m_tabs, tr("Import Files"));
    if (!paths.value(0).isEmpty())
        importFrom(paths);
}

void Opener::importFrom(const QStringList& paths)
{
    const QString source = paths.size() == 1 ? QDir(paths.front()).dirName() : tr("the files");
    startImport(gamesToTry(), source.toStdString(),
        [paths](const ImportRequest& request) { return importPaths(request, paths); });
}

void Opener::startImport(const std::vector<const Game*>& games, const std::string& source, const Finder& find)
{
    std::vector<Destination> destinations;
    for (const Game* game : games) {
        destinations.push_back(
            {game, m_collection.snapshot(*game), isInFront(*game) ? m_tabs.current()->document().snapshot() : nullptr});
    }
    auto* dialog = new ImportDialog(&m_tabs);
    connect(dialog, &QDialog::finished, this, [this, dialog, source](int result) {
        dialog->deleteLater();
        if (result == QDialog::Accepted)
            attempt(&m_tabs, [&] { applyFindings(*dialog->preview().game, dialog->preview().findings, source); });
        emit importEnded();
    });
    // Once the player has seen a game's fields, the columns are mapped to those.
    auto settled = std::make_shared<std::atomic<const Game*>>();
    dialog->read([destinations, find, settled](const ImportWatch& watch, const ImportChoices& choices) {
        constexpr double goodFit = 0.55;
        std::optional<ImportPreview> best;
        double bestFit = -1;
        for (const Destination& destination : destinations) {
            if (bestFit >= goodFit || (!choices.empty() && destination.game != *settled))
                continue;
            const std::shared_ptr<const Catalogue> known = destination.catalogue();
            const ImportRequest request{
                *destination.game, *known, watch, choices, destination.plan ? destination.plan->settings : Fields()};
            Findings findings = find(request);
            if (const double fit = fitOf(findings); fit > bestFit) {
                bestFit = fit;
                best = previewOf(request, std::move(findings));
            }
        }
        *settled = best.value().game;
        return best.value();
    });
}

void Opener::applyFindings(const Game& game, const Findings& findings, const std::string& source)
{
    const std::vector<Import>& reports = findings.reports;
    // The report of another battle must not replace the forces of the plan in front.
    const auto isOfAnother = [&](const Import& found) {
        const Plan& plan = m_tabs.current()->document().plan();
        return found.isFight() && !isOfPlan(found, plan, game)
            && (!plan.rows().empty() || !plan.opponents.all().empty());
    };
    if (!isInFront(game)
        || (std::ranges::any_of(reports, isOfAnother) && std::ranges::none_of(reports, &Import::isScan)))
        m_tabs.newPlan(game);
    PlanView& view = *m_tabs.current();
    const Merged merged = applyImport(view.document(), findings.entries, reports);
    std::vector<Text> notes = notesOf(reports);
    notes.insert(notes.end(), merged.notes.begin(), merged.notes.end());
    for (const Omission& omission : findings.omissions) {
        if ((omission.kind == Omission::Kind::Remark && findings.tables.empty())
            || (omission.isWhole() && merged.listed > 0))
            notes.push_back(omission.inFull());
    }
    if (merged.listed > 0) {
        view.showTargets(merged.listed, notes);
        return;
    }
    const bool isNamed = reports.size() == 1 && !reports.front().plan.name.empty();
    const QString name = toQt(isNamed ? reports.front().plan.name : source);
    QString summary = name == tr("The clipboard") ? tr("Read the clipboard.") : tr("Read %1.").arg(name);
    if (merged.setsStock && m_collection.hasLibrary() && !usualProfile(m_collection, game)) {
        keepProfile(view.document(), tr("My account"));
        summary += u' ' + tr("It is now your profile.");
    }
    if (merged.hasFight)
        view.showLuck();
    // The preview has already shown the notes of an import with entries.
    view.showImported(summary, findings.entries.empty() ? notes : std::vector<Text>());
}

} // namespace muster
