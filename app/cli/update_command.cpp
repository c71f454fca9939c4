// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/answers.h"
#include "models/document/discrepancies.h"
#include "models/formats/output/table_text.h"
#include "models/formats/wording.h"
#include "models/plan/conform.h"

namespace muster {
namespace {

QByteArray csvOfChanges(const std::vector<Discrepancy>& taken)
{
    Value::List records;
    for (const Discrepancy& each : taken)
        records.emplace_back(fieldsOf({{"kind", each.own.kind}, {"name", each.own.name},
            {"newName", each.known.value_or(each.own).name}, {"newToOld", say(each.changes).toStdString()}}));
    return csvOf(records);
}

} // namespace

void runUpdate(const Arguments& arguments, Console& console)
{
    OpenedPlan opened = openPlan(arguments.operands(1).front());
    warnAbout(opened, opened.warnings, console);
    Plan& plan = opened.plan;
    const Game& game = *opened.game;
    const Catalogue& builtIn = builtInCatalogue(game);

    std::vector<Discrepancy> taken;
    for (const Discrepancy& each : discrepanciesOf(plan, game, builtIn)) {
        if (each.isOutdated() || (each.known && arguments.has("all")))
            taken.push_back(each);
        else if (each.known)
            console.warn(say(TR("cli", "%1 was edited or imported, and keeps its figures. --all would replace them.")
                    .with(each.own.name)));
    }
    takeFromCatalogue(plan, game.schema(), taken);
    complete(plan, game, builtIn);
    // A type that has a new weapon leaves its old one behind.
    const std::vector<std::string> used = entriesInUse(plan, game);
    std::erase_if(plan.catalogue, [&](const Entry& entry) {
        return entry.origin == Origin::BuiltIn && std::ranges::count(used, entry.name) == 0;
    });
    warnAbout(opened, game.review(plan)->problems(), console);
    deliver(arguments, console, arguments.has("csv") ? csvOfChanges(taken) : writePlan(plan));
}

} // namespace muster
