// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/plan/edits.h"

#include "models/plan/coerce.h"
#include "models/plan/conform.h"
#include "models/plan/grids.h"
#include "models/plan/positions.h"
#include "models/plan/stock.h"
#include "models/plan/unknowns.h"
#include "models/text/failure.h"
#include "models/text/names.h"
#include "models/text/numbering.h"

#include <algorithm>
#include <cmath>

namespace muster {
namespace {

bool listed(const std::vector<std::string>& words, const std::string& word)
{
    return std::ranges::find(words, word) != words.end();
}

auto entryNamed(Plan& plan, const std::string& name)
{
    return std::ranges::find(plan.catalogue, folded(name), [](const Entry& entry) { return folded(entry.name); });
}

} // namespace

Plan emptyPlan(const PlanRules& game, const std::string& attackers, const std::string& defenders)
{
    Plan plan{.game = game.schema().id,
        .groups = {{.name = attackers, .side = Side::Attacker}, {.name = defenders, .side = Side::Defender}}};
    for (Group& group : plan.groups)
        group.fields = game.schema().startingFields[indexOf(group.side)];
    return plan;
}

void changeSetting(Plan& plan, const PlanRules& game, const std::string& key, Value value)
{
    const Schema& schema = game.schema();
    plan.settings.set(key, std::move(value));
    if (schema.formation && key == schema.rangeKey)
        standApart(plan, schema, FieldReader(schema.settings, plan.settings).value(key).number());
    game.followSetting(plan, key);
}

void swapSides(Plan& plan)
{
    for (Group& group : plan.groups)
        group.side = opposite(group.side);
    std::ranges::stable_sort(plan.groups, {}, &Group::side);
}

RowRef addGroup(Plan& plan, Group group)
{
    group.name = freeName(
        group.name, [&](const std::string& name) { return std::ranges::count(plan.groups, name, &Group::name) > 0; });
    group.id.clear();
    for (Row& row : group.units)
        row.id.clear();
    auto place = plan.groups.end();
    while (place != plan.groups.begin() && std::prev(place)->side > group.side)
        --place;
    place = plan.groups.insert(place, std::move(group));
    return {static_cast<int>(place - plan.groups.begin())};
}

RowRef insertRows(Plan& plan, RowRef before, std::vector<Row> rows)
{
    std::vector<Row>& units = plan.groups[before.group].units;
    const int at
        = before.isRow() ? std::min(before.row, static_cast<int>(units.size())) : static_cast<int>(units.size());
    for (Row& row : rows)
        row.id.clear();
    units.insert(units.begin() + at, rows.begin(), rows.end());
    return {before.group, rows.empty() ? -1 : at};
}

Row newRow(const Schema& schema, const Entry& type, std::int64_t count)
{
    return {.type = type.name, .count = count, .fields = schema.kindOf(type).startingFields};
}

RowRef addUnit(Plan& plan, const Schema& schema, RowRef before, const Entry& type)
{
    const Row fresh = newRow(schema, type);
    std::vector<Row>& units = plan.groups[before.group].units;
    const auto same = std::ranges::find_if(units, [&](const Row& row) {
        return row == Row{.id = row.id, .type = fresh.type, .count = row.count, .fields = fresh.fields}
        && row.count < schema.mostInRow;
    });
    if (same == units.end())
        return insertRows(plan, before, {fresh});
    ++same->count;
    return {before.group, static_cast<int>(same - units.begin())};
}

void removeForces(Plan& plan, const std::vector<std::string>& ids)
{
    std::erase_if(plan.groups, [&](const Group& group) { return listed(ids, group.id); });
    for (Group& group : plan.groups)
        std::erase_if(group.units, [&](const Row& row) { return listed(ids, row.id); });
}

void moveRows(Plan& plan, const std::vector<std::string>& ids, RowRef before)
{
    std::vector<Row>& units = plan.groups[before.group].units;
    auto at = before.isRow() ? std::min<std::ptrdiff_t>(before.row, std::ssize(units)) : std::ssize(units);
    at -= std::count_if(units.begin(), units.begin() + at, [&](const Row& row) { return listed(ids, row.id); });
    std::vector<Row> moved;
    for (Group& group : plan.groups) {
        std::ranges::copy_if(
            group.units, std::back_inserter(moved), [&](const Row& row) { return listed(ids, row.id); });
        std::erase_if(group.units, [&](const Row& row) { return listed(ids, row.id); });
    }
    units.insert(units.begin() + at, moved.begin(), moved.end());
}

void setEquipment(const Plan& plan, Row& row, const std::string& slot, std::size_t place, const std::string& name)
{
    std::vector<std::string> items = plan.equipmentOf(row)[slot];
    if (place >= items.size())
        items.push_back(name);
    else
        items[place] = name;
    setSlot(plan, row, slot, std::move(items));
}

void setSlot(const Plan& plan, Row& row, const std::string& slot, std::vector<std::string> items)
{
    std::erase(items, std::string());
    Equipment ofType = plan.equipmentOf({.type = row.type});
    if (items == ofType[slot])
        row.equipment.erase(slot);
    else
        row.equipment[slot] = std::move(items);
}

void splitRow(Plan& plan, const Schema& schema, RowRef ref)
{
    Row whole = plan.row(ref);
    if (whole.count < 2)
        return;
    tieUnknowns(whole);
    const std::vector<RowRef> refs = plan.rows();
    const std::vector<Point> places = schema.formation && whole.fields.find(eastKey)
        ? stationsOf(plan, schema)[std::ranges::find(refs, ref) - refs.begin()].places
        : std::vector<Point>();

    std::vector<Row> singles;
    for (int number = 0; std::ssize(singles) < whole.count;) {
        Row single = whole;
        single.setCount(1);
        single.name = numbered(whole.label(), ++number);
        if (std::ranges::count(plan.groups[ref.group].units, single.name, &Row::name) > 0)
            continue;
        if (singles.size() < places.size()) {
            put(single.fields, eastKey, std::round(places[singles.size()].x));
            put(single.fields, southKey, std::round(places[singles.size()].y));
        }
        singles.push_back(std::move(single));
    }
    plan.row(ref) = singles.front();
    insertRows(plan, {ref.group, ref.row + 1}, {singles.begin() + 1, singles.end()});
}

bool setRowField(Plan& plan, const Schema& schema, RowRef ref, const std::string& key, const Value& value)
{
    const Entry& type = plan.entry(plan.row(ref).type);
    const FieldSpecs own = schema.kindOf(type).fieldsOfRow();
    const FieldSpec* spec = findField(own, key);
    if (!spec || spec->isHidden || !(value.isNull() || coerce(*spec, value).complaint.empty()))
        return false;
    // One that confirms an estimate is the row's own all the same.
    const bool isInherited = value == FieldReader(own, type.fields).value(key) && !type.isEstimated(key);
    plan.row(ref).fields.set(key, isInherited ? Value() : value);
    return true;
}

void putEntry(Plan& plan, Entry entry)
{
    const auto same = entryNamed(plan, entry.name);
    if (same == plan.catalogue.end()) {
        plan.catalogue.push_back(std::move(entry));
    } else {
        entry.name = same->name;
        *same = std::move(entry);
    }
}

void renameEntry(Plan& plan, const Schema& schema, std::string from, const std::string& to)
{
    const auto inFields = [&](Fields& fields, const FieldSpecs& specs) {
        for (const FieldSpec& spec : specs) {
            if (const Value* value = fields.find(spec.key);
                value && spec.type == FieldType::Reference && value->word() == from)
                fields.set(spec.key, to);
        }
    };
    const auto inEquipment = [&](Equipment& equipment) {
        for (auto& [slot, names] : equipment)
            std::ranges::replace(names, from, to);
    };
    const auto inGroup = [&](Group& group) {
        inFields(group.fields, schema.groupFields);
        renameInGrids(group, schema, from, to);
        for (Row& row : group.units) {
            if (const Entry* type = plan.findEntry(row.type))
                inFields(row.fields, schema.kindOf(*type).fields);
            inEquipment(row.equipment);
            row.type = row.type == from ? to : row.type;
        }
    };
    std::ranges::for_each(plan.groups, inGroup);
    if (std::vector<Opponent> opponents = plan.opponents.all(); !opponents.empty()) {
        for (Opponent& opponent : opponents)
            std::ranges::for_each(opponent.groups, inGroup);
        plan.opponents = std::move(opponents);
    }
    for (Entry& entry : plan.catalogue) {
        inFields(entry.fields, schema.kindOf(entry).fields);
        inEquipment(entry.equipment);
        entry.name = entry.name == from ? to : entry.name;
    }
    if (const auto owned = plan.stock.extract(from))
        plan.stock[to] += owned.mapped();

    ExplorerState& explorer = plan.explorer;
    std::ranges::replace(explorer.drawn, from, to);
    for (std::string* name : {&explorer.shooter, &explorer.target})
        *name = *name == from ? to : *name;
    if (const auto whatIf = explorer.whatIfs.extract(from))
        explorer.whatIfs[to] = whatIf.mapped();
}

Plan excerpt(const Plan& plan, const PlanRules& game, const std::vector<std::string>& ids)
{
    Plan part{.game = plan.game, .catalogue = plan.catalogue};
    // The settings say which edition the entries are of.
    if (!game.scopesOf(plan).empty())
        part.settings = plan.settings;
    for (Group group : plan.groups) {
        const bool whole = listed(ids, group.id);
        std::erase_if(group.units, [&](const Row& row) { return !whole && !listed(ids, row.id); });
        // Links are to groups of this plan, and would mean others elsewhere.
        for (const FieldSpec& spec : game.schema().groupFields) {
            if (spec.type == FieldType::Groups)
                group.fields.set(spec.key, {});
        }
        if (whole || !group.units.empty())
            part.groups.push_back(std::move(group));
    }
    // Each pass drops the entries that only dropped ones named.
    for (std::size_t dropped = 1; dropped > 0;) {
        const std::vector<std::string> used = entriesInUse(part, game);
        dropped = std::erase_if(part.catalogue, [&](const Entry& entry) { return !listed(used, entry.name); });
    }
    return part;
}

void takeStock(Plan& plan, const Schema& schema, Plan owned)
{
    adoptEntries(plan, schema, owned);
    for (const auto& [name, count] : owned.stock)
        plan.stock[name] = count;
    if (plan.stock.size() > mostInStock)
        throw BadInput(tooMuchStock());
}

bool takeKit(Plan& plan, const Schema& schema, RowRef ref, const Equipment& kit)
{
    const std::vector<SlotSpec>& own = schema.kindOf(plan.entry(plan.row(ref).type)).equipmentSlots;
    if (std::ranges::none_of(own, [&](const SlotSpec& slot) { return !slot.isFixed && kit.contains(slot.id); }))
        return false;
    for (const SlotSpec& slot : own) {
        if (!slot.isFixed)
            setSlot(plan, plan.row(ref), slot.id, kit.contains(slot.id) ? kit.at(slot.id) : std::vector<std::string>());
    }
    return true;
}

std::vector<std::string> adoptEntries(Plan& plan, const Schema& schema, Plan& excerpt)
{
    std::vector<std::string> differing;
    for (const Entry& entry : excerpt.catalogue) {
        const auto own = entryNamed(plan, entry.name);
        if (own == plan.catalogue.end())
            continue;
        if (own->kind != entry.kind)
            throw BadInput(
                TR("plan", "This plan already has a “%1” of another kind. Rename one of the two.").with(entry.name));
        if (own->fields != entry.fields)
            differing.push_back(own->name);
        renameEntry(excerpt, schema, entry.name, own->name);
    }
    for (const Entry& entry : excerpt.catalogue) {
        if (!plan.findEntry(entry.name))
            plan.catalogue.push_back(entry);
    }
    return differing;
}

} // namespace muster
