// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/items/commands.h"

#include "models/core/conform.h"
#include "models/core/edits.h"
#include "models/core/failure.h"
#include "models/core/grids.h"
#include "models/core/local_names.h"
#include "models/formats/importers.h"
#include "models/formats/plan_file.h"
#include "models/formats/wording.h"
#include "models/items/collection.h"
#include "models/items/document.h"
#include "models/items/keep_entries.h"

#include <algorithm>

namespace muster {
namespace {

/// A place to add to: the selected group, else the first on the player's side, else a new one.
RowRef destination(Plan& plan, RowRef target)
{
    if (target.group >= 0)
        return target;
    const auto own = std::ranges::find(plan.groups, plan.viewpoint(), &Group::side);
    if (own != plan.groups.end())
        return {static_cast<int>(own - plan.groups.begin())};
    return addGroup(plan, {.name = say(sideName(plan.viewpoint())).toStdString(), .side = plan.viewpoint()});
}

std::vector<RowRef> rowsAmong(const Plan& plan, const std::vector<std::string>& ids)
{
    std::vector<RowRef> rows = plan.rows();
    std::erase_if(rows, [&](RowRef ref) {
        return std::ranges::find(ids, plan.row(ref).id) == ids.end()
            && std::ranges::find(ids, plan.groups[ref.group].id) == ids.end();
    });
    return rows;
}

/// Sets the field that refers to entries of this kind, as a race does.
bool giveTrait(Fields& fields, const FieldSpecs& specs, const Entry& trait)
{
    const auto spec = std::ranges::find_if(
        specs, [&](const FieldSpec& field) { return field.referredKind == trait.kind && !field.isHidden; });
    if (spec != specs.end())
        fields.set(spec->key, trait.name);
    return spec != specs.end();
}

} // namespace

std::optional<RowRef> giveEntry(Plan& plan, const Game& game, const Entry& entry, RowRef target)
{
    const Schema& schema = game.schema();
    const Role role = schema.kindOf(entry).role;
    if (role == Role::Unit)
        return addUnit(plan, schema, {destination(plan, target).group}, entry.name);
    bool taken = target.group >= 0 && giveTrait(plan.groups[target.group].fields, schema.groupFields, entry);
    for (const RowRef ref : rowsAmong(plan, {plan.idOf(target)})) {
        Row& row = plan.row(ref);
        if (giveTrait(row.fields, schema.kindOf(plan.entry(row.type)).fields, entry)
            || (role == Role::Equipment && game.schema().equip(plan, row, entry)))
            taken = true;
    }
    return taken ? std::optional(target) : std::nullopt;
}

Text addEntry(Document& document, const std::string& name, RowRef target)
{
    const Entry* found = document.findEntry(name);
    if (!found)
        return TR("commands", "This game's catalogue has no “%1”.").with(name);
    const Entry entry = *found;
    std::optional<RowRef> taker;
    document.editAndSelect(say(TR("commands", "Add %1").with(localName(document.plan(), entry.name))), [&](Plan& plan) {
        taker = giveEntry(plan, document.game(), entry, target);
        return taker.value_or(target);
    });
    if (taker)
        return {};
    if (target.isRow())
        return TR("commands", "%1 cannot take %2.").with(document.plan().row(target).label(), entry.name);
    return TR("commands", "Select the unit that is to have %1.").with(entry.name);
}

void addEmptyGroup(Document& document, Side side)
{
    document.editAndSelect(say(document.schema().words.addGroup),
        [&](Plan& plan) { return addGroup(plan, {.name = say(sideName(side)).toStdString(), .side = side}); });
}

void setCount(Document& document, RowRef row, std::int64_t count)
{
    document.edit(
        say(TR("commands", "Change Count")),
        [&](Plan& plan) { plan.row(row).count = std::clamp<std::int64_t>(count, 0, document.schema().mostInRow); },
        toQt(document.plan().idOf(row) + "/count"));
}

void setSetting(Document& document, const std::string& key, const Value& value)
{
    const Text label = TR("commands", "Change %1").with(findField(document.schema().settings, key)->label);
    document.edit(
        say(label), [&](Plan& plan) { changeSetting(plan, document.game(), key, value); }, toQt("settings/" + key));
}

void removeSelected(Document& document, const std::vector<std::string>& ids)
{
    const RowRef was = document.selection();
    document.editAndSelect(say(TR("commands", "Remove")), [&](Plan& plan) {
        removeForces(plan, ids);
        const int group = std::min(was.group, static_cast<int>(plan.groups.size()) - 1);
        return RowRef{group, group < 0 ? -1 : std::min(was.row, static_cast<int>(plan.groups[group].units.size()) - 1)};
    });
}

void toggleBench(Document& document, const std::vector<std::string>& ids)
{
    const std::vector<RowRef> rows = rowsAmong(document.plan(), ids);
    const bool bench = std::ranges::any_of(rows, [&](RowRef ref) { return !document.plan().row(ref).benched; });
    document.edit(say(bench ? TR("commands", "Bench") : TR("commands", "Bring Back")), [&](Plan& plan) {
        for (const RowRef ref : rows)
            plan.row(ref).benched = bench;
    });
}

void shift(Document& document, RowRef ref, int step)
{
    const auto swapWithin = [step](auto& items, int index) {
        if (index >= 0 && index + step >= 0 && index + step < std::ssize(items))
            std::swap(items[index], items[index + step]);
    };
    document.edit(say(TR("commands", "Move")), [&](Plan& plan) {
        if (ref.isRow())
            swapWithin(plan.groups[ref.group].units, ref.row);
        else
            swapWithin(plan.groups, ref.group);
    });
}

QByteArray copyOf(const Document& document, const std::vector<std::string>& ids)
{
    Plan part = excerpt(document.plan(), document.game(), ids);
    // A group that was not itself chosen only carries its rows, and is told by having no name.
    for (Group& group : part.groups) {
        if (std::ranges::find(ids, group.id) == ids.end())
            group = {.side = group.side, .units = group.units};
    }
    return writePlan(part);
}

Text paste(Document& document, Plan excerpt, RowRef target)
{
    if (excerpt.game != document.plan().game)
        throw BadInput(TR("commands", "These forces belong to another game. Paste them into a plan of that game."));
    std::vector<std::string> differing;
    document.editAndSelect(say(TR("commands", "Paste")), [&](Plan& plan) {
        differing = adoptEntries(plan, document.schema(), excerpt);
        RowRef last = destination(plan, target);
        const Side side = plan.groups[last.group].side;
        for (Group& group : excerpt.groups) {
            if (group.name == keyOf(group.side)) {
                const int after = last.isRow() ? last.row + 1 : -1;
                last = insertRows(
                    plan, {last.group, after}, rowsWithGrids(group, plan.groups[last.group], document.schema()));
                last.row += last.isRow() ? static_cast<int>(group.units.size()) - 1 : 0;
                continue;
            }
            const bool namedForSide = toQt(group.name) == say(sideName(group.side));
            group.side = excerpt.groups.size() == 1 ? side : group.side;
            group.name = namedForSide ? say(sideName(group.side)).toStdString() : group.name;
            // It takes the place of a group that is still empty.
            if (plan.groups[last.group].units.empty() && plan.groups[last.group].side == group.side)
                plan.groups.erase(plan.groups.begin() + last.group);
            last = addGroup(plan, group);
        }
        return last;
    });
    if (differing.empty())
        return {};
    return TR("commands", "This plan has other figures for %1, and keeps its own.")
        .with(Text::join({differing.begin(), differing.end()}));
}

void storeEntry(Document& document, const Entry& entry, const std::string& formerName)
{
    document.edit(say(TR("commands", "Edit %1").with(entry.name)), [&](Plan& plan) {
        if (!formerName.empty() && formerName != entry.name)
            renameEntry(plan, document.schema(), formerName, entry.name);
        putEntry(plan, entry);
    });
}

void keepEntry(Document& document, const Entry& entry)
{
    const Game& game = document.game();
    Plan alone{.settings = document.plan().settings, .catalogue = {entry}};
    Catalogue visible;
    for (const Entry* other : document.entries())
        visible.put(*other);
    complete(alone, game, visible);
    std::erase_if(alone.catalogue, [&](const Entry& other) {
        return other.name != entry.name && document.collection().catalogue(game).find(other.name, document.scopes());
    });
    auto step = std::make_unique<KeepEntries>(document.collection(), game.schema().id, alone.catalogue);
    step->setText(say(TR("commands", "Edit %1").with(entry.name)));
    document.undoStack().push(step.release());
}

void applyImport(Document& document, const Import& found, bool renames)
{
    document.editAndSelect(say(TR("commands", "Import")), [&](Plan& plan) {
        const auto isNamedAfter = [&](const Group& group) { return group.name == plan.name; };
        if (!found.isOwn && !found.plan.name.empty()
            && (renames || plan.name.empty() || std::ranges::any_of(plan.groups, isNamedAfter)))
            plan.name = found.plan.name;
        return mergeImport(plan, document.game(), found, document.selection());
    });
}

void applyImport(Document& document, const std::vector<Entry>& entries, const Import& found)
{
    if (entries.empty()) {
        applyImport(document, found);
        return;
    }
    auto keep = std::make_unique<KeepEntries>(document.collection(), document.schema().id, entries);
    Catalogue imported;
    imported.putAll(entries);
    document.undoStack().beginMacro(say(TR("commands", "Import")));
    document.undoStack().push(keep.release());
    document.edit({}, [&](Plan& plan) {
        for (const Entry& copy : document.plan().catalogue) {
            const Entry* newer = imported.find(copy.name, document.scopes());
            if (newer && newer->kind == copy.kind && copy.origin != Origin::Edited)
                putEntry(plan, *newer);
        }
    });
    applyImport(document, found);
    document.undoStack().endMacro();
}

void bringIn(const Document& document, Plan& plan, const Entry& entry)
{
    putEntry(plan, entry);
    complete(plan, document.game(), document.collection().catalogue(document.game()));
}

Text keptRemark(const std::string& name, const std::string& earlier)
{
    if (earlier.empty())
        return TR("commands", "“%1” is in the library.").with(name);
    return TR("commands", "“%1” is in the library. The one that had that name is now “%2”.").with(name, earlier);
}

} // namespace muster
