// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/document/commands.h"

#include "models/document/collection.h"
#include "models/document/document.h"
#include "models/document/keep_entries.h"
#include "models/formats/import/merging.h"
#include "models/formats/plan_file.h"
#include "models/formats/plan_json.h"
#include "models/formats/wording.h"
#include "models/plan/conform.h"
#include "models/plan/edits.h"
#include "models/plan/grids.h"
#include "models/plan/local_names.h"
#include "models/text/failure.h"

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

/// `findPlace` gives the group or row at which they go.
Text addForces(Document& document, Plan excerpt, const std::function<RowRef(Plan&)>& findPlace)
{
    if (excerpt.game != document.plan().game)
        throw BadInput(TR("commands", "These forces belong to another game. Paste them into a plan of that game."));
    std::vector<std::string> differing;
    document.editAndSelect(say(TR("commands", "Paste")), [&](Plan& plan) {
        differing = adoptEntries(plan, document.schema(), excerpt);
        RowRef last = findPlace(plan);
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

} // namespace

std::optional<RowRef> giveEntry(Plan& plan, const Game& game, const Entry& entry, RowRef target)
{
    const Schema& schema = game.schema();
    const Role role = schema.kindOf(entry).role;
    if (role == Role::Unit)
        return addUnit(plan, schema, {destination(plan, target).group}, entry);
    bool taken = target.group >= 0 && giveTrait(plan.groups[target.group].fields, schema.groupFields, entry);
    for (const RowRef ref : rowsAmong(plan, {plan.idOf(target)})) {
        Row& row = plan.row(ref);
        if (giveTrait(row.fields, schema.kindOf(plan.entry(row.type)).fields, entry)
            || (role == Role::Equipment && game.loadout() && game.loadout()->equip(plan, row, entry)))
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
        const bool isUnit = document.schema().kindOf(entry).role == Role::Unit;
        bool isTaken = false;
        for (const RowRef other : isUnit ? std::vector<RowRef>() : document.editedWith(target))
            isTaken = (other != target && giveEntry(plan, document.game(), entry, other)) || isTaken;
        taker = giveEntry(plan, document.game(), entry, target);
        taker = isTaken ? target : taker;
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

void changeCounts(Document& document, RowRef row, const std::function<Value(std::int64_t)>& change)
{
    const std::vector<RowRef> rows = document.editedWith(row);
    const auto changeAll = [&](Plan& plan) {
        for (const RowRef ref : rows) {
            Row& changed = plan.row(ref);
            changed.setCount(change(changed.count));
            changed.count = std::clamp<std::int64_t>(changed.count, 0, document.schema().mostInRow);
        }
    };
    document.edit(say(TR("commands", "Change Count")), changeAll, mergeKeyOf(document.plan(), rows, "count"));
}

void setCount(Document& document, RowRef row, const Value& count)
{
    changeCounts(document, row, [&count](std::int64_t) { return count; });
}

QString mergeKeyOf(const Plan& plan, const std::vector<RowRef>& edited, const std::string& field)
{
    std::string key = field;
    for (const RowRef ref : edited)
        key += "/" + plan.idOf(ref);
    return toQt(key);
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
        // In a count list the cell stays, and the cursor with it.
        if (group < 0 || document.schema().builder == Builder::CountList)
            return RowRef{group};
        return RowRef{group, std::min(was.row, static_cast<int>(plan.groups[group].units.size()) - 1)};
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

void splitRows(Document& document, const std::vector<std::string>& ids)
{
    constexpr std::int64_t mostSplit = 200;
    std::vector<RowRef> rows = rowsAmong(document.plan(), ids);
    document.edit(say(TR("commands", "Split")), [&](Plan& plan) {
        std::ranges::reverse(rows);
        for (const RowRef ref : rows) {
            if (plan.row(ref).count > mostSplit)
                throw BadInput(
                    TR("commands", "A row of more than %1 cannot be split. Duplicate it, and share out the count.")
                        .with(mostSplit));
            splitRow(plan, document.schema(), ref);
        }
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
    return addForces(document, std::move(excerpt), [target](Plan& plan) { return destination(plan, target); });
}

Text addSavedGroup(Document& document, const Plan& excerpt, Side side)
{
    Plan turned = excerpt;
    for (Group& group : turned.groups) {
        if (group.name == keyOf(group.side) || toQt(group.name) == say(sideName(group.side)))
            group.name = say(sideName(side)).toStdString();
        group.side = side;
    }
    return addForces(document, std::move(turned), [&](Plan& plan) {
        const auto empty = std::ranges::find_if(
            plan.groups, [&](const Group& group) { return group.side == side && group.units.empty(); });
        return empty != plan.groups.end() ? RowRef{static_cast<int>(empty - plan.groups.begin())}
                                          : addGroup(plan, {.side = side});
    });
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
    auto step = std::make_unique<KeepEntries>(document.collection(), game, alone.catalogue);
    step->setText(say(TR("commands", "Edit %1").with(entry.name)));
    document.undoStack().push(step.release());
}

Merged applyImport(Document& document, const std::vector<Entry>& entries, std::span<const Import> imports)
{
    const QString label = say(TR("commands", "Import"));
    Catalogue imported;
    imported.putAll(entries);
    Plan changed = document.plan();
    for (const Entry& copy : document.plan().catalogue) {
        const Entry* newer = imported.find(copy.name, document.scopes());
        if (newer && newer->kind == copy.kind && copy.origin != Origin::Edited)
            putEntry(changed, *newer);
    }
    const auto named
        = std::ranges::find_if(imports, [](const Import& found) { return !found.isOwn && !found.plan.name.empty(); });
    const bool isUnnamed = changed.name.empty() || std::ranges::count(changed.groups, changed.name, &Group::name) > 0;
    const Merged merged = mergeImports(changed, document.game(), imports, document.selection());
    if (named != imports.end() && isUnnamed && merged.listed == 0)
        changed.name = named->plan.name;
    refuse(pastLimits(changed.groups.size(), changed.rows().size(), 0), Severity::Error, {}, {});

    if (!entries.empty()) {
        auto keep = std::make_unique<KeepEntries>(document.collection(), document.game(), entries);
        document.undoStack().beginMacro(label);
        document.undoStack().push(keep.release());
    }
    document.editAndSelect(label, [&](Plan& plan) {
        plan = std::move(changed);
        return merged.last;
    });
    if (!entries.empty())
        document.undoStack().endMacro();
    return merged;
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
