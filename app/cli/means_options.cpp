// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/means_options.h"

#include "models/formats/files.h"
#include "models/formats/import/stock_import.h"
#include "models/plan/coerce.h"
#include "models/plan/conform.h"
#include "models/plan/edits.h"

#include <QFileInfo>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace muster {

namespace {

void takeStockFile(const QString& path, OpenedPlan& opened)
{
    Catalogue known = builtInCatalogue(*opened.game);
    known.putAll(opened.plan.catalogue);
    const ImportWatch unwatched;
    StockFindings found = importStock({*opened.game, known, unwatched, {}, opened.plan.settings},
        std::array{ImportFile{path.toStdString(), readFile(path)}});
    Problems problems;
    for (const Text& fault : found.faults)
        problems.push_back({Severity::Error, {}, fault});
    refuse(problems, Severity::Error, {}, {});
    takeStock(opened.plan, opened.game->schema(), std::move(found.owned));
}

} // namespace

std::vector<Offer> takeMeans(const Arguments& arguments, OpenedPlan& opened, bool limitsRows)
{
    const Game& game = *opened.game;
    Plan& plan = opened.plan;
    const Catalogue& known = builtInCatalogue(game);
    if (arguments.has("budget"))
        plan.settings.set(budgetKey, arguments.value(*findField(game.schema().settings, budgetKey)));
    // They are those of whichever side is advised.
    if (arguments.has("side") && (arguments.has("budget") || (arguments.has("stock") && !limitsRows))) {
        FieldSpec side = *findField(game.schema().settings, "viewpoint");
        side.key = "side";
        if (const Value advised = arguments.value(side); advised != plan.settings.at("viewpoint")) {
            const Side other = opposite(plan.viewpoint());
            setObjective(plan, other, objectiveOf(plan, other));
            plan.stock.clear();
        }
    }

    // A comma between digits groups thousands.
    static const QRegularExpression betweenLimits(uR"((?<=\d|\dk|\dM)\s*,(?!\d{3}(?:,|$)))"_s);
    std::vector<Offer> limits;
    for (const QString& list : arguments.texts("stock")) {
        if (QFileInfo(list).isFile()) {
            takeStockFile(list, opened);
            continue;
        }
        for (const QString& limit : list.split(betweenLimits, Qt::SkipEmptyParts)) {
            if (!limit.contains(u'='))
                arguments.refuse(TR("cli", "--stock cannot be %1. Write it as NAME=COUNT, or name a file.")
                        .with(cited(limit.toStdString())));
            const auto count = static_cast<std::int64_t>(
                arguments.number(ownedField(), limit.section(u'=', -1), std::string("--stock")));
            const std::string name = limit.section(u'=', 0, -2).trimmed().toStdString();
            const Entry* entry = entryFor(plan, name, known, game.scopesOf(plan));
            if (limitsRows && (!entry || game.schema().kindOf(*entry).role == Role::Unit))
                limits.push_back({name, count});
            else
                plan.stock[entry ? entry->name : name] = count;
        }
    }
    if (arguments.has("stock"))
        refuse(conform(plan, game, known), Severity::Error, plan, "--stock");
    return limits;
}

} // namespace muster
