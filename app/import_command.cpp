// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/import_command.h"

#include "models/core/conform.h"
#include "models/core/edits.h"
#include "models/core/failure.h"
#include "models/formats/importers.h"
#include "models/formats/plan_file.h"
#include "models/formats/wording.h"
#include "models/games/games.h"

namespace muster {
namespace {

/// A pack of data files always has some that are of no use, but a battle with a report missing would be another battle.
void refuseOrWarn(const Findings& findings, Console& console)
{
    if (findings.entries.empty() && (findings.reports.empty() || findings.hasGaps())) {
        Problems problems;
        for (const Omission& omission : findings.omissions)
            problems.push_back({Severity::Error, {}, omission.inFull()});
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
    const Scopes scopes = game.scopesOf(plan);
    std::erase_if(plan.catalogue, [&](const Entry& entry) {
        const Entry* best = found.find(entry.name, scopes);
        return best && best->name == entry.name && best->scope != entry.scope;
    });
}

} // namespace

void runImport(const Arguments& arguments, Console& console)
{
    if (!arguments.has("game"))
        arguments.refuse(TR("cli", "Say which game the files are from, with --game GAME."));
    const Game& game = gameNamed(arguments.text("game").toStdString());
    if (importableFormats(game).empty())
        throw BadInput(TR("cli", "Muster reads no files of %1. Enter the forces in the window, or write a plan.")
                .with(game.schema().name));
    Findings findings = importPaths({game, builtInCatalogue(game)}, arguments.operands(1, true));
    refuseOrWarn(findings, console);

    Plan plan{.game = game.schema().id, .catalogue = std::move(findings.entries)};
    for (const Import& found : findings.reports) {
        for (const Field& setting : found.plan.settings)
            plan.settings.set(setting.key, setting.value);
        for (const Group& group : found.plan.groups)
            addGroup(plan, group);
        plan.name = plan.name.empty() || !found.isOwn ? found.plan.name : plan.name;
        for (const Text& note : found.notes)
            console.warn(say(note));
    }
    keepBestNamesakes(plan, game);
    complete(plan, game, builtInCatalogue(game));
    for (const Problem& problem : game.check(plan)) {
        if (problem.severity == Severity::Warning)
            console.warn(say(describe(problem, plan)));
    }
    console.out = writePlan(plan);
}

} // namespace muster
