// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/document/kit_commands.h"

#include "models/document/collection.h"
#include "models/document/commands.h"
#include "models/document/document.h"
#include "models/formats/import/stock_import.h"
#include "models/formats/plan_file.h"
#include "models/formats/wording.h"
#include "models/game/lab.h"
#include "models/plan/conform.h"
#include "models/plan/edits.h"
#include "models/text/failure.h"

namespace muster {

namespace {

Text keepOn(Document& document, Shelf shelf, const QString& name, const Plan& plan)
{
    QString earlier;
    document.collection().change([&](Library& library) { earlier = library.add(shelf, name, plan); });
    return keptRemark(name.toStdString(), earlier.toStdString());
}

Plan contentOf(const Document& document, const LibraryItem& item)
{
    return readPlanJson(document.collection().library().content(item.id), item.name.toStdString()).plan;
}

} // namespace

Text keepKit(Document& document, RowRef row, const QString& name)
{
    const Plan& plan = document.plan();
    Plan kit = excerpt(plan, document.game(), {plan.idOf(row)});
    kit.groups.front() = {.name = keyOf(Side::Attacker),
        .units = {{.type = plan.row(row).type, .equipment = plan.equipmentOf(plan.row(row))}}};
    if (const Lab* lab = document.game().lab()) {
        for (const std::string& key : lab->fieldsOfFit())
            kit.row({0, 0}).fields.set(key, plan.row(row).fields.at(key));
    }
    return keepOn(document, Shelf::Kits, name, kit);
}

Text giveKit(Document& document, const LibraryItem& kit)
{
    Plan saved = contentOf(document, kit);
    const RowRef selected = document.selection();
    std::vector<RowRef> rows = selected.isRow() ? document.editedWith(selected) : document.plan().rows();
    std::erase_if(rows, [&](RowRef ref) { return !selected.isRow() && ref.group != selected.group; });

    std::int64_t given = 0;
    Plan changed = document.plan();
    adoptEntries(changed, document.schema(), saved);
    const Row& model = saved.groups.at(0).units.at(0);
    const Lab* lab = document.game().lab();
    for (const RowRef ref : rows) {
        Row& row = changed.row(ref);
        // A fit is made for one type, so the row becomes of that type, and keeps its pilot and orders.
        const bool takesFit = lab && changed.entry(row.type).kind == changed.entry(model.type).kind;
        if (takesFit) {
            row.type = model.type;
            for (const std::string& key : lab->fieldsOfFit())
                row.fields.set(key, model.fields.at(key));
        }
        const bool takesItems = (takesFit || !lab) && takeKit(changed, document.schema(), ref, model.equipment);
        given += takesFit || takesItems ? row.count : 0;
    }
    if (given == 0)
        return TR("commands", "Select the units that are to have %1.").with(kit.name.toStdString());
    document.edit(say(TR("commands", "Give %1").with(kit.name.toStdString())), [&](Plan& plan) { plan = changed; });
    return TR_N("commands", "%n unit(s) got %1.").with(kit.name.toStdString()).count(given);
}

Text keepStock(Document& document, const QString& name)
{
    const Plan& plan = document.plan();
    Plan kept = excerpt(plan, document.game(), {});
    kept.stock = plan.stock;
    Catalogue own;
    own.putAll(plan.catalogue);
    complete(kept, document.game(), own);
    return keepOn(document, Shelf::Stocks, name, kept);
}

Text useStock(Document& document, const LibraryItem& stock)
{
    const Plan saved = contentOf(document, stock);
    document.edit(say(TR("commands", "Change %1").with(document.schema().words.stock)), [&](Plan& plan) {
        plan.stock.clear();
        takeStock(plan, document.schema(), saved);
    });
    return TR("commands", "This plan now draws on %1.").with(stock.name.toStdString());
}

std::vector<Text> importStock(Document& document, std::span<const ImportFile> files)
{
    const Plan& before = document.plan();
    const Catalogue& catalogue = document.collection().catalogue(document.game());
    const bool knowsAll = std::ranges::all_of(
        before.catalogue, [&](const Entry& entry) { return catalogue.find(entry.name) != nullptr; });
    Catalogue both = knowsAll ? Catalogue() : catalogue;
    both.putAll(before.catalogue);
    const ImportWatch unwatched;
    StockFindings found
        = importStock({document.game(), knowsAll ? catalogue : both, unwatched, {}, before.settings}, files);

    // One bare name is one more. A list of them is an inventory, with a line for each item.
    if (StockList& counts = found.owned.stock; !found.hasCounts && counts.size() == 1 && counts.begin()->second == 1
        && before.stock.contains(counts.begin()->first))
        counts.begin()->second += before.stock.at(counts.begin()->first);
    document.edit(say(TR("commands", "Change %1").with(document.schema().words.stock)),
        [&](Plan& plan) { takeStock(plan, document.schema(), found.owned); });
    return found.faults;
}

void setOwned(Document& document, const std::string& name, std::optional<std::int64_t> count)
{
    document.edit(say(TR("commands", "Change %1").with(document.schema().words.stock)), [&](Plan& plan) {
        if (count)
            plan.stock[name] = *count;
        else
            plan.stock.erase(name);
    });
}

QList<LibraryItem> shelved(const Document& document, Shelf shelf)
{
    QList<LibraryItem> items
        = document.collection().hasLibrary() ? document.collection().library().list(shelf) : QList<LibraryItem>();
    items.removeIf([&](const LibraryItem& item) { return item.game.toStdString() != document.schema().id; });
    return items;
}

} // namespace muster
