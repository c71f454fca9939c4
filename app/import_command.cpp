// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/import_command.h"

#include "app/answering.h"
#include "models/core/coerce.h"
#include "models/core/conform.h"
#include "models/core/edits.h"
#include "models/core/failure.h"
#include "models/core/names.h"
#include "models/formats/files.h"
#include "models/formats/importers.h"
#include "models/formats/plan_file.h"
#include "models/formats/plan_json.h"
#include "models/formats/share_code.h"
#include "models/formats/tables/headings.h"
#include "models/formats/tables/table_import.h"
#include "models/formats/wording.h"
#include "models/games/games.h"

namespace muster {
namespace {

/// A pack of data files always has some that are of no use, but a battle with a report missing would be another battle.
/// Nor is a table imported with lines missing, unless the player says so.
void refuseOrWarn(const Findings& findings, bool skipsFaults, Console& console)
{
    const bool mustBeWhole = !skipsFaults && (findings.entries.empty() || !findings.tables.empty());
    if (findings.empty() || (mustBeWhole && findings.hasGaps())) {
        Problems problems;
        for (const Omission& omission : findings.omissions) {
            if (omission.kind != Omission::Kind::Part || !findings.hasGaps())
                problems.push_back({Severity::Error, {}, omission.inFull()});
        }
        if (problems.empty())
            throw BadInput(
                TR("cli", "There is nothing to import: no line follows the header. Check that it is the right file."));
        refuse(problems, Severity::Error, {}, {});
    }
    for (const Omission& omission : findings.omissions)
        console.warn(say(omission.inFull()));
}

/// A plan holds one entry of each name, where a pack may have one for each mode.
void keepBestNamesakes(Plan& plan, const Game& game)
{
    Catalogue found;
    found.putAll(plan.catalogue);
    const Scopes scopes = game.schema().scopesOf(plan);
    std::erase_if(plan.catalogue, [&](const Entry& entry) {
        const Entry* best = found.find(entry.name, scopes);
        return best && best->name == entry.name && best->scope != entry.scope;
    });
}

TableChoices choicesOf(const Arguments& arguments, const Schema& schema)
{
    TableChoices choices;
    std::vector<Choice> subjects{{rosterSubject}};
    for (const KindSpec& kind : schema.kinds)
        subjects.push_back({kind.id});
    if (arguments.has("kind"))
        choices.subject = arguments.value(FieldSpec::choice("kind", {}, subjects)).word();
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

/// To the file that -o names, or else to standard output.
void deliver(const Arguments& arguments, Console& console, const QByteArray& content)
{
    if (arguments.has("output"))
        writeFile(arguments.text("output"), content);
    else
        console.out = content;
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
                                                            : rosterCsv(opened.plan, schema));
}

void runShare(const Arguments& arguments, Console& console)
{
    const OpenedPlan opened = openPlan(arguments.operands(1).front());
    warnAbout(opened, opened.warnings, console);
    console.out = shareCodeOf(opened.plan, *opened.game).toLatin1() + '\n';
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
    for (const Import& found : findings.reports) {
        for (const Field& setting : found.plan.settings)
            plan.settings.set(setting.key, setting.value);
        // Ids tie groups to each other, and those of a later file give way if they are taken.
        for (const Group& group : found.plan.groups) {
            const std::string id = plan.locate(group.id).isGroup() ? std::string() : group.id;
            plan.groups[addGroup(plan, group).group].id = id;
        }
        plan.name = plan.name.empty() || !found.isOwn ? found.plan.name : plan.name;
        for (const Text& note : found.notes)
            console.warn(say(note));
    }
    keepBestNamesakes(plan, game);
    complete(plan, game, builtInCatalogue(game));
    for (const Problem& problem : game.review(plan)->problems()) {
        if (problem.severity == Severity::Warning)
            console.warn(say(describe(problem, plan)));
    }
    refuse(pastLimits(plan.groups.size(), plan.rows().size(), plan.catalogue.size()), Severity::Error, {}, {});
    deliver(arguments, console, writePlan(plan));
}

} // namespace muster
