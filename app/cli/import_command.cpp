// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/answers.h"
#include "models/formats/import/merging.h"
#include "models/formats/share_code.h"
#include "models/formats/tables/headings.h"
#include "models/formats/tables/table_import.h"
#include "models/formats/wording.h"
#include "models/game/games.h"
#include "models/plan/coerce.h"
#include "models/plan/conform.h"
#include "models/text/failure.h"
#include "models/text/names.h"

namespace muster {
namespace {

/// A pack of data files always has some that are of no use, but a battle with a report missing would be another battle.
/// Nor is a table imported with lines missing, unless the player says so.
void refuseOrWarn(const Findings& findings, bool skipsFaults, Console& console)
{
    const bool mustBeWhole = !skipsFaults && (findings.entries.empty() || !findings.tables.empty());
    const bool isRefused = findings.empty() || (mustBeWhole && findings.hasGaps());
    for (const Omission& omission : findings.omissions) {
        if (!isRefused || omission.kind == Omission::Kind::Remark)
            console.warn(say(omission.inFull()));
    }
    if (isRefused) {
        Problems problems;
        for (const Omission& omission : findings.omissions) {
            if (omission.isWhole() || (!findings.hasGaps() && omission.kind == Omission::Kind::Part))
                problems.push_back({Severity::Error, {}, omission.inFull()});
        }
        if (problems.empty() && !findings.tables.empty())
            throw BadInput(
                TR("cli", "There is nothing to import: no line follows the header. Check that it is the right file."));
        if (problems.empty())
            throw BadInput(TR("cli", "There is nothing to import: these files add and change nothing."));
        refuse(problems, Severity::Error, {}, {});
    }
}

/// A plan holds one entry of each name, where a pack may have one for each mode. The best for its own mode stays.
void keepBestNamesakes(Plan& plan, const Game& game, Console& console)
{
    Catalogue found;
    found.putAll(plan.catalogue);
    const Scopes scopes = game.scopesOf(plan);
    std::vector<Text> dropped;
    std::erase_if(plan.catalogue, [&](const Entry& entry) {
        const Entry* best = found.find(entry.name, scopes);
        best = best && folded(best->name) == folded(entry.name) ? best : found.find(entry.name);
        if (best->scope != entry.scope)
            dropped.push_back(TR("cli", "%1 (%2)").with(entry.name, entry.scope));
        return best->scope != entry.scope;
    });
    if (!dropped.empty())
        console.warn(say(TR("cli",
            "A plan holds one entry of each name, so these were left out: %1. Use --setting to choose another edition.")
                .with(Text::join(dropped))));
}

TableChoices choicesOf(const Arguments& arguments, const Schema& schema)
{
    TableChoices choices;
    std::vector<Choice> subjects{{rosterSubject}};
    for (const KindSpec& kind : schema.kinds)
        subjects.push_back({kind.id});
    for (const QString& text : arguments.texts("kind")) {
        const Coerced kind
            = coerce(FieldSpec::choice({}, std::string("--kind"), subjects), text.section(u'=', -1).toStdString());
        if (!kind.complaint.empty())
            arguments.refuse(kind.complaint);
        if (text.contains(u'='))
            choices.kinds[text.section(u'=', 0, -2).toStdString()] = kind.value.word();
        else
            choices.subject = kind.value.word();
    }
    if (arguments.has("decimal"))
        choices.decimalMark
            = arguments.value(FieldSpec::choice("decimal", {}, {{"point", {}, {"."}}, {"comma", {}, {","}}})).word()
                == "point"
            ? '.'
            : ',';
    const std::array all{&Headings::of(schema).ofCatalogue(), &Headings::of(schema).ofRoster()};
    for (const QString& text : arguments.texts("column")) {
        const std::string key = text.section(u'=', -1).trimmed().toStdString();
        if (!text.contains(u'='))
            arguments.refuse(TR("cli", "--column cannot be %1. Write it as HEADING=FIELD.").with(cited(key)));
        if (!key.empty() && !all[0]->find(key) && !all[1]->find(key)) {
            std::vector<std::string> keys;
            for (const Targets* targets : all)
                std::ranges::transform(targets->all(), std::back_inserter(keys), &Target::key);
            arguments.refuse(TR("cli", "This game has no field %1. %2").with(cited(key), nearestFew(key, keys)));
        }
        choices.columns[text.section(u'=', 0, -2).toStdString()] = key;
    }
    return choices;
}

Fields settingsOf(const Arguments& arguments, const Schema& schema)
{
    Plan given;
    for (const QString& text : arguments.texts("setting"))
        given.settings.set(text.section(u'=', 0, 0).trimmed().toStdString(), text.section(u'=', 1).toStdString());
    Problems problems;
    coerceFields(given.settings, schema.settings, {}, Place::setting({}), problems);
    refuse(problems, Severity::Warning, given, "--setting");
    return given.settings;
}

} // namespace

void runExport(const Arguments& arguments, Console& console)
{
    OpenedPlan opened;
    if (arguments.has("game")) {
        arguments.operands(0);
        opened.game = &gameNamed(arguments.text("game").toStdString());
        opened.plan.catalogue = builtInCatalogue(*opened.game).entries();
    } else {
        opened = openPlan(arguments.operands(1).front());
        warnAbout(opened, opened.warnings, console);
    }
    std::vector<const Entry*> entries;
    for (const Entry& entry : opened.plan.catalogue)
        entries.push_back(&entry);
    const Schema& schema = opened.game->schema();
    deliver(arguments, console,
        arguments.has("game") || arguments.has("catalogue") ? catalogueCsv(entries, schema)
                                                            : rosterCsv(opened.plan, *opened.game));
}

void runShare(const Arguments& arguments, Console& console)
{
    const OpenedPlan opened = openPlan(arguments.operands(1).front());
    warnAbout(opened, opened.warnings, console);
    console.print(shareCodeOf(opened.plan, *opened.game).toLatin1() + '\n');
}

void runImport(const Arguments& arguments, Console& console)
{
    if (!arguments.has("game"))
        arguments.refuse(TR("cli", "Say which game the files are from, with --game GAME."));
    const Game& game = gameNamed(arguments.text("game").toStdString());
    const ImportWatch unwatched;
    ImportRequest request{game, builtInCatalogue(game), unwatched};
    request.choices[{}] = choicesOf(arguments, game.schema());
    request.settings = settingsOf(arguments, game.schema());
    Findings findings = importPaths(request, arguments.operands(1, true));
    refuseOrWarn(findings, arguments.has("skip-bad"), console);

    Plan plan{.game = game.schema().id, .settings = request.settings, .catalogue = std::move(findings.entries)};
    const Merged merged = mergeImports(plan, game, findings.reports);
    for (const Import& found : findings.reports)
        plan.name = plan.name.empty() || (!found.isOwn && !found.plan.name.empty() && merged.listed == 0)
            ? found.plan.name
            : plan.name;
    for (const Text& note : notesOf(findings.reports))
        console.warn(say(note));
    for (const Text& note : merged.notes)
        console.warn(say(note));
    keepBestNamesakes(plan, game, console);
    complete(plan, game, builtInCatalogue(game));
    const QByteArray written = writePlan(plan);
    // Files that are each sound may not be so together.
    readPlanJson(written, say(TR("cli", "The plan that these files make")).toStdString());
    for (const Problem& problem : game.review(plan)->problems()) {
        if (problem.severity < Severity::Obstacle)
            console.warn(say(describe(problem, plan)));
    }
    deliver(arguments, console, written);
}

} // namespace muster
