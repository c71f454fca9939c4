// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/answers.h"
#include "models/document/commands.h"
#include "models/formats/output/table_text.h"
#include "models/formats/wording.h"
#include "models/library/library.h"
#include "models/plan/coerce.h"
#include "models/plan/profile.h"
#include "models/text/failure.h"
#include "models/text/names.h"

#include <QFileInfo>

namespace muster {
namespace {

Shelf shelfOf(const Arguments& arguments)
{
    return arguments.has("profiles") ? Shelf::Profiles : Shelf::Plans;
}

/// Only adding to a library makes one.
QList<LibraryItem> plansIn(const QString& path, const Arguments& arguments)
{
    return QFileInfo::exists(path) ? Library(path).list(shelfOf(arguments), arguments.text("search"))
                                   : QList<LibraryItem>();
}

void listLibrary(const Arguments& arguments, Console& console, const QString& path)
{
    Value::List plans;
    Table table{.columns
        = {{{}, TR("cli", "Name")}, {{}, TR("cli", "Game")}, {{}, TR("cli", "Tags")}, {{}, TR("cli", "Saved")}}};
    for (const LibraryItem& item : plansIn(path, arguments)) {
        std::vector<std::string> tags;
        std::ranges::transform(item.tags, std::back_inserter(tags), &QString::toStdString);
        const std::string saved = item.saved.toStdString();
        plans.emplace_back(fieldsOf({{"name", item.name.toStdString()}, {"game", item.game.toStdString()},
            {"tags", listOf(tags)}, {"saved", saved}}));
        table.rows.push_back(
            {{item.name.toStdString(), item.game.toStdString(), Text::join({tags.begin(), tags.end()}), saved}});
    }
    answer(
        arguments, console, [&] { return fieldsOf({{"plans", plans}}); }, listUnder("plans"),
        [&] { return alignedText(table); });
}

void addToLibrary(const Arguments& arguments, Console& console, const QString& path)
{
    // Every plan is read before any is stored.
    std::vector<OpenedPlan> plans;
    for (const QString& location : arguments.operands(2, true).mid(1)) {
        plans.push_back(openPlan(location));
        warnAbout(plans.back(), plans.back().warnings, console);
    }
    Library library(path);
    Value::List added;
    std::vector<Text> remarks;
    for (const OpenedPlan& opened : plans) {
        const QString name = trimmed(opened.plan.name).empty() ? QFileInfo(toQt(opened.source)).completeBaseName()
                                                               : toQt(opened.plan.name);
        const QString earlier = library.add(shelfOf(arguments), name,
            arguments.has("profiles") ? profileOf(opened.plan, *opened.game, builtInCatalogue(*opened.game))
                                      : opened.plan,
            arguments.texts("tag"));
        added.emplace_back(fieldsOf(
            {{"name", name.toStdString()}, {"earlier", earlier.isEmpty() ? Value() : Value(earlier.toStdString())}}));
        remarks.push_back(keptRemark(name.toStdString(), earlier.toStdString()));
    }
    answer(
        arguments, console, [&] { return fieldsOf({{"added", added}}); }, listUnder("added"),
        [&] { return say(Text::join(remarks, "\n")) + u'\n'; });
}

} // namespace

void runLibrary(const Arguments& arguments, Console& console)
{
    const QString action = arguments.operands(1, true).front();
    const QString path = arguments.has("library") ? arguments.text("library") : Library::defaultPath();
    if (action == u"add") {
        addToLibrary(arguments, console, path);
    } else if (action == u"list") {
        arguments.operands(1);
        if (arguments.has("library") && !QFileInfo::exists(path))
            console.warn(say(TR("cli", "There is no library %1. Check the name.").with(path.toStdString())));
        listLibrary(arguments, console, path);
    } else if (action == u"export") {
        const QString name = arguments.operands(2).back();
        if (!QFileInfo::exists(path))
            throw BadInput(TR("cli", "There is no library %1. Check the name.").with(path.toStdString()));
        const Library library(path);
        const std::optional<LibraryItem> item = library.find(shelfOf(arguments), name);
        if (!item) {
            std::vector<std::string> names;
            for (const LibraryItem& other : library.list(shelfOf(arguments)))
                names.push_back(other.name.toStdString());
            throw BadInput(TR("cli", "The library has no plan %1. %2 See muster library list.")
                    .with(cited(name.toStdString()), suggestion(name.toStdString(), names)));
        }
        console.print(library.content(item->id));
    } else {
        arguments.refuse(
            TR("cli", "The library cannot %1. Use add, list or export.").with(cited(action.toStdString())));
    }
}

} // namespace muster
