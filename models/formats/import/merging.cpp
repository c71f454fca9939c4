// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/import/merging.h"

#include "models/formats/import/fights.h"
#include "models/game/raiding.h"
#include "models/plan/edits.h"
#include "models/plan/local_names.h"
#include "models/plan/opponents.h"
#include "models/plan/stock.h"
#include "models/text/names.h"

#include <algorithm>
#include <map>
#include <set>

namespace muster {
namespace {

void placeGroup(Group& old, Group group, Import::Placing placing)
{
    if (placing == Import::Placing::ReplaceGroup) {
        group.id = old.id;
        old = std::move(group);
        return;
    }
    if (placing == Import::Placing::ReplaceRows)
        old.units.clear();
    std::ranges::move(group.units, std::back_inserter(old.units));
    if (std::ranges::count(bothSides, group.name, [](Side side) { return keyOf(side); }) == 0)
        old.name = group.name;
    for (const auto& [key, value] : group.fields) {
        // A type's name, as a key within a grid, may have dots of its own.
        Fields parts = old.fields.at(key).fields();
        for (const Field& part : value.fields()) {
            parts.take(part.key);
            parts.append(part.key, part.value);
        }
        old.fields.set(key, value.isFields() ? Value(std::move(parts)) : value);
    }
}

/// The links between imported groups, under the ids that those have in the plan.
void relink(Plan& plan, const Schema& schema, const Plan& imported, const std::map<std::string, std::string>& newIds)
{
    for (const Group& group : imported.groups) {
        for (const FieldSpec& spec : schema.groupFields) {
            const Value* links = spec.type == FieldType::Groups ? group.fields.find(spec.key) : nullptr;
            if (!links)
                continue;
            Value::List ids;
            std::ranges::transform(
                links->list(), std::back_inserter(ids), [&](const Value& id) { return newIds.at(id.word()); });
            plan.groups[plan.locate(newIds.at(group.id)).group].fields.set(spec.key, ids);
        }
    }
}

class Merger
{
public:
    Merger(Plan& plan, const Game& game, RowRef preferred)
        : m_plan(plan)
        , m_game(game)
    {
        // Places shift as groups are added, so groups go by their ids.
        for (Group& group : plan.groups)
            giveId(group);
        m_preferred = plan.idOf({preferred.group});
    }

    Merged run(std::span<const Import> imports)
    {
        for (const Import& found : imports) {
            for (const Field& setting : found.plan.settings)
                changeSetting(m_plan, m_game, setting.key, setting.value);
            for (const auto& [name, count] : found.plan.stock)
                m_plan.stock[name] = count;
            for (const Group& group : found.plan.groups)
                m_awaited.emplace(sideOf(group, found), folded(group.name));
        }
        for (const Import& found : imports) {
            std::map<std::string, std::string> newIds;
            for (const Group& group : found.plan.groups)
                newIds[group.id] = place(group, found);
            relink(m_plan, m_game.schema(), found.plan, newIds);
        }
        return m_merged;
    }

private:
    Side sideOf(const Group& group, const Import& found) const
    {
        if (found.isOwn)
            return m_plan.viewpoint();
        return found.isScan() ? opposite(m_plan.viewpoint()) : group.side;
    }

    void giveId(Group& group) const
    {
        for (std::size_t number = 1; group.id.empty(); ++number) {
            if (const std::string id = "g" + std::to_string(number); m_plan.locate(id).group < 0)
                group.id = id;
        }
    }

    /// Null if the group needs a new place.
    Group* placeFor(const Group& group, const Import& found)
    {
        const auto rank = [&](const Group& old) {
            if (old.side != group.side || (m_taken.contains(old.id) && found.placing != Import::Placing::AddRows))
                return 0;
            if (folded(old.name) == folded(group.name))
                return 3;
            if (m_awaited.contains({old.side, folded(old.name)}))
                return 0;
            return found.isOwn && old.id == m_preferred ? 2 : 1;
        };
        const auto best = std::ranges::max_element(m_plan.groups, {}, rank);
        return best != m_plan.groups.end() && rank(*best) > 0 ? &*best : nullptr;
    }

    /// In the place of the side's first group it is the player's own, and anywhere else an ally's.
    void takeAsOwn(Group& group, const Group* old, const Import& found)
    {
        const auto first = std::ranges::find(m_plan.groups, group.side, &Group::side);
        const bool isAllys = first != m_plan.groups.end() && old != &*first;
        if (old && old->fields.find(ownerKey))
            group.fields.set(ownerKey, old->fields.at(ownerKey));
        else if (isAllys && findField(m_game.schema().groupFields, ownerKey))
            group.fields.set(ownerKey, group.name);
        if (isAllys || group.side != Side::Attacker)
            return;
        if (old)
            m_game.raiding()->carryOver(*old, group);
        StockList owned;
        for (const Row& row : group.units) {
            if (std::ranges::count(found.immobileTypes, row.type) == 0)
                owned[row.type] += row.count;
        }
        m_merged.setsStock = !owned.empty();
        m_plan.stock = owned.empty() ? m_plan.stock : owned;
    }

    /// Returns its id in the plan.
    std::string place(Group group, const Import& found)
    {
        group.side = sideOf(group, found);
        std::vector<Text> benched;
        for (Row& row : group.units) {
            row.id.clear();
            if (found.isScan() && group.side == Side::Attacker
                && std::ranges::count(found.immobileTypes, row.type) > 0) {
                row.benched = true;
                benched.push_back(localName(found.plan, row.type));
            }
        }
        if (!benched.empty())
            m_merged.notes.push_back(TR("import", "%1 attacks, since you defend. What cannot leave it is benched: %2.")
                    .with(group.name, Text::join(benched)));
        Group* placed = placeFor(group, found);
        if (found.isOwn && m_game.raiding() && found.placing == Import::Placing::ReplaceGroup)
            takeAsOwn(group, placed, found);
        if (placed)
            placeGroup(*placed, std::move(group), found.placing);
        else
            placed = &m_plan.groups[addGroup(m_plan, std::move(group)).group];
        giveId(*placed);
        m_taken.insert(placed->id);
        m_merged.last = m_plan.locate(placed->id);
        return placed->id;
    }

    Plan& m_plan;
    const Game& m_game;
    std::string m_preferred;
    std::set<std::pair<Side, std::string>> m_awaited; ///< the names of the imported groups
    std::set<std::string> m_taken;
    Merged m_merged;
};

} // namespace

std::vector<std::string> listScans(
    Plan& plan, const Game& game, std::vector<Opponent>& opponents, std::span<const Import> scans)
{
    const auto scanOf = [&](const Opponent& opponent) {
        return game.raiding() ? game.raiding()->scanOf(opponent.groups.front()) : Scan();
    };
    std::map<std::string, std::size_t> places;
    for (std::size_t index = 0; index < opponents.size(); ++index)
        places.try_emplace(scanOf(opponents[index]).place, index);
    std::vector<std::string> names;
    for (const Import& found : scans) {
        Opponent scouted{found.plan.groups.front().name, found.plan.groups};
        for (const Field& setting : found.plan.settings) {
            if (const FieldSpec* spec = findField(game.schema().settings, setting.key); spec && spec->isPassing)
                scouted.settings.set(setting.key, setting.value);
            else
                changeSetting(plan, game, setting.key, setting.value);
        }
        const Scan scan = scanOf(scouted);
        const auto [place, isNew] = places.try_emplace(scan.place, opponents.size());
        if (isNew || scan.place.empty()) {
            names.push_back(addOpponent(opponents, std::move(scouted)));
            continue;
        }
        Opponent& known = opponents[place->second];
        if (scan.time.empty() || scan.time >= scanOf(known).time) {
            scouted.name = std::ranges::count(opponents, scouted.name, &Opponent::name) > 0 ? known.name : scouted.name;
            std::ranges::replace(names, std::string(known.name), scouted.name);
            known = std::move(scouted);
        }
        names.push_back(known.name);
    }
    return names;
}

std::vector<Text> notesOf(std::span<const Import> imports)
{
    constexpr std::size_t mostNamed = 3;
    const auto isAboutSomeone
        = [](const Text& note) { return note.source() && std::string_view(note.source()) == "%1: %2"; };
    std::vector<std::pair<Text, std::vector<Text>>> said;
    for (const Import& found : imports) {
        for (const Text& note : found.notes) {
            const Text& sentence = isAboutSomeone(note) ? note.arguments().back() : note;
            auto same = std::ranges::find(said, sentence, [](const auto& each) -> const Text& { return each.first; });
            if (same == said.end())
                same = said.insert(same, {sentence, {}});
            if (isAboutSomeone(note))
                same->second.push_back(note.arguments().front());
        }
    }
    std::vector<Text> notes;
    for (auto& [sentence, names] : said) {
        if (const auto more = std::ssize(names) - static_cast<std::int64_t>(mostNamed); more > 1) {
            names.resize(mostNamed);
            names.push_back(TR_N("story", "%n more").count(more));
        }
        notes.push_back(names.empty() ? sentence : TR("import", "%1: %2").with(Text::join(names), sentence));
    }
    return notes;
}

Merged mergeImports(Plan& plan, const Game& game, std::span<const Import> imports, RowRef preferred)
{
    if (const auto fight = std::ranges::find_if(imports, &Import::isFight); fight != imports.end()) {
        std::vector<Import> rest(imports.begin(), imports.end());
        const auto others = static_cast<std::int64_t>(std::erase_if(rest, std::mem_fn(&Import::isFight)));
        // Among scans, a fight is one of the messages that are passed over.
        const bool isTaken = std::ranges::none_of(rest, &Import::isScan);
        Merged merged = mergeImports(plan, game, rest, preferred);
        if (isTaken)
            takeFight(plan, game, *fight);
        merged.hasFight = isTaken;
        if (const std::int64_t left = others - (isTaken ? 1 : 0); left > 0)
            merged.notes.push_back(TR_N("import", "%n combat report(s) left out. Give each by itself.").count(left));
        return merged;
    }
    std::vector<Import> scans;
    std::vector<Import> others;
    std::ranges::partition_copy(imports, std::back_inserter(scans), std::back_inserter(others), &Import::isScan);
    const auto placeOf = [&](const Group& group) { return game.raiding()->scanOf(group).place; };
    const auto enemy = std::ranges::find(plan.groups, opposite(plan.viewpoint()), &Group::side);
    if (!game.raiding() || scans.empty()
        || (scans.size() == 1
            && (plan.viewpoint() == Side::Defender
                || (plan.opponents.all().empty()
                    && (enemy == plan.groups.end() || game.raiding()->scanOf(*enemy).time.empty()
                        || placeOf(*enemy) == placeOf(scans.front().plan.groups.front()))))))
        return Merger(plan, game, preferred).run(imports);

    Merged merged = Merger(plan, game, preferred).run(others);
    std::vector<Opponent> opponents = opponentsWithEnemy(plan, game.schema());
    const std::vector<std::string> names = listScans(plan, game, opponents, scans);
    face(plan, game, std::move(opponents), names.front());
    merged.last = {static_cast<int>(
        std::ranges::find(plan.groups, opposite(plan.viewpoint()), &Group::side) - plan.groups.begin())};
    merged.listed = scans.size();
    return merged;
}

} // namespace muster
