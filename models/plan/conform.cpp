// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/plan/conform.h"

#include "models/plan/edits.h"
#include "models/plan/grids.h"
#include "models/plan/group_links.h"
#include "models/plan/opponents.h"
#include "models/plan/stock.h"
#include "models/text/names.h"

#include <algorithm>
#include <span>
#include <utility>

namespace muster {
namespace {

FieldSpec kindSpecOf(const Schema& schema)
{
    std::vector<Choice> kinds;
    for (const KindSpec& kind : schema.kinds)
        kinds.push_back({kind.id, kind.label});
    return FieldSpec::choice("kind", TR("plan", "The kind"), kinds);
}

/// Plans and libraries of release 0.1 may hold names that differ only in the case of a letter beyond ASCII.
void tellNamesakesApart(Plan& plan, const Schema& schema, Problems& problems)
{
    std::map<std::pair<std::string, std::string>, std::string> seen;
    for (const Entry& entry : plan.catalogue) {
        if (std::ranges::all_of(entry.name, [](char letter) { return static_cast<unsigned char>(letter) < 0x80; }))
            continue;
        const auto [first, isNew] = seen.try_emplace({folded(entry.name), entry.scope}, entry.name);
        if (isNew || first->second == entry.name)
            continue;
        const std::string name = entry.name;
        std::string other = name;
        for (int number = 2; plan.findEntry(other) || seen.contains({folded(other), entry.scope}); ++number)
            other = name + " (" + std::to_string(number) + ")";
        seen[{folded(other), entry.scope}] = other;
        renameEntry(plan, schema, name, other);
        problems.push_back({Severity::Warning, Place::ofEntry(other, "name"),
            TR("plan", "“%1” and “%2” are one name to Muster, so the second is now “%3”.")
                .with(first->second, name, other)});
    }
}

/// Checks one plan, gathering every problem rather than stopping at the first.
class Conformer
{
public:
    enum class Names : std::uint8_t { Unique, UniqueInScope };

    Conformer(Plan& plan, const PlanRules& game, const Catalogue& known, Names names = Names::Unique)
        : m_plan(plan)
        , m_game(game)
        , m_schema(game.schema())
        , m_kinds(kindSpecOf(m_schema))
        , m_names(names)
        , m_resolver(m_schema, m_own, known, m_scopes)
    {
    }

    Problems run()
    {
        coerceFields(m_plan.settings, m_schema.settings, {}, Place::setting({}), m_problems);
        if (std::ranges::all_of(m_plan.catalogue, [this](const Entry& entry) { return m_schema.findKind(entry.kind); }))
            tellNamesakesApart(m_plan, m_schema, m_problems);
        for (Entry& entry : m_plan.catalogue)
            checkEntry(entry);
        if (anyOf(m_problems, Severity::Error))
            return m_problems;

        m_scopes = m_game.scopesOf(m_plan);
        for (Entry& entry : m_plan.catalogue) {
            const KindSpec& kind = m_schema.kindOf(entry);
            resolveFields(entry.fields, kind.fields, Place::ofEntry(entry.name));
            resolveEquipment(entry.equipment, kind, Place::ofEntry(entry.name));
        }
        checkGroups(m_plan.groups);
        checkOpponents();
        resolveStock(m_plan.stock, m_resolver, m_problems);
        checkExplorer(m_plan.explorer);
        return m_problems;
    }

private:
    void fail(Place place, Text text) { m_problems.push_back({Severity::Error, std::move(place), std::move(text)}); }

    void checkEntry(Entry& entry)
    {
        const Place place = Place::ofEntry(entry.name);
        const Coerced kind = coerce(m_kinds, entry.kind);
        if (!kind.complaint.empty()) {
            fail(place.at("kind"), kind.complaint);
            return;
        }
        entry.kind = kind.value.word();
        const Entry* twin = m_own.find(entry.name, m_names == Names::Unique ? Scopes() : Scopes{entry.scope});
        if (twin && folded(twin->name) == folded(entry.name)
            && (m_names == Names::Unique || twin->scope == entry.scope))
            fail(place.at("name"), TR("plan", "Two entries have this name. Rename or remove one."));

        const FieldSpecs& specs = m_schema.kindOf(entry).fields;
        static const std::vector<std::string> ownKeys{
            "kind", "name", "id", "scope", "origin", "estimated", "equipment"};
        Problems problems;
        coerceFields(entry.fields, specs, ownKeys, place, problems);
        m_problems.insert(m_problems.end(), problems.begin(), problems.end());
        if (!anyOf(problems, Severity::Error))
            std::ranges::copy(m_game.faultsOf(entry), std::back_inserter(m_problems));
        for (std::string& key : entry.estimated) {
            if (findField(specs, key))
                continue;
            const auto spec
                = std::ranges::find(specs, folded(key), [](const FieldSpec& field) { return folded(field.key); });
            key = spec == specs.end() ? key : spec->key;
        }
        // Names resolve without the figures, which would be slow to copy.
        m_own.put({entry.kind, entry.name, entry.id, entry.scope});
    }

    void checkGroups(std::vector<Group>& groups)
    {
        for (int index = 0; Group & group : groups) {
            coerceFields(
                group.fields, m_groupFields, {"id", "name", "side", "units"}, Place::force({index}), m_problems);
            resolveFields(group.fields, m_schema.groupFields, Place::force({index}));
            for (int row = 0; row < std::ssize(group.units); ++row)
                checkRow(group.units[row], Place::force({index, row}));
            settleGrids(group, index++, m_schema, m_resolver, m_problems);
        }
    }

    void checkOpponents()
    {
        std::vector<Opponent> checked;
        for (Opponent opponent : m_plan.opponents.all()) {
            const std::size_t before = m_problems.size();
            coerceFields(opponent.settings, m_schema.settings, {}, Place::setting({}), m_problems);
            checkGroups(opponent.groups);
            for (Problem& problem : std::span(m_problems).subspan(before))
                problem.place
                    = {.field = "opponents." + std::to_string(checked.size()) + "." + pathOf(problem.place, m_plan)};
            addOpponent(checked, std::move(opponent));
        }
        m_plan.opponents = std::move(checked);
    }

    void checkRow(Row& row, const Place& place)
    {
        const Entry* type
            = resolve(row.type, place.at("type"), [](const KindSpec& kind) { return kind.role == Role::Unit; });
        if (!type)
            return;
        if (const Coerced count = coerce(m_schema.countField(), row.countValue()); !count.complaint.empty())
            fail(place.at("count"), count.complaint);
        const KindSpec& kind = m_schema.kindOf(*type);
        const FieldSpecs specs = kind.fieldsOfRow();
        coerceFields(row.fields, specs, {"id", "type", "name", "count", "benched", "equipment"}, place, m_problems);
        resolveFields(row.fields, specs, place);
        resolveEquipment(row.equipment, kind, place);
    }

    void checkExplorer(ExplorerState& state)
    {
        if (!m_schema.explorer || state == ExplorerState())
            return;
        coerceFields(state.inputs, m_schema.explorer->allFields(), {"shooter", "target", "drawn", "whatIf"},
            {.field = "explorer"}, m_problems);
        // Some games draw what is no entry, such as a mark of phaser, so a name that is not known is only not drawn.
        const auto find = [this](const std::string& name) { return m_resolver.find(name); };
        for (std::string& name : state.drawn)
            name = find(name) ? find(name)->name : name;
        for (auto& [name, figures] : std::exchange(state.whatIfs, {})) {
            const Entry* weapon = find(name);
            if (weapon)
                coerceFields(
                    figures, m_schema.kindOf(*weapon).fields, {}, {.field = "explorer.whatIf." + name}, m_problems);
            state.whatIfs[weapon ? weapon->name : name] = figures;
        }
    }

    void resolveFields(Fields& fields, const FieldSpecs& specs, const Place& place)
    {
        for (const FieldSpec& spec : specs) {
            const Value* value = spec.type == FieldType::Reference ? fields.find(spec.key) : nullptr;
            if (!value)
                continue;
            std::string name = value->word();
            resolve(name, place.at(spec.key), [&](const KindSpec& kind) { return kind.id == spec.referredKind; });
            fields.set(spec.key, name);
        }
    }

    void resolveEquipment(Equipment& equipment, const KindSpec& carrier, const Place& place)
    {
        std::vector<std::string> slotIds;
        for (const SlotSpec& slot : carrier.equipmentSlots)
            slotIds.push_back(slot.id);
        Equipment result;
        for (auto& [written, names] : equipment) {
            const auto id = std::ranges::find(slotIds, folded(written), folded);
            const SlotSpec* slot = id == slotIds.end() ? nullptr : carrier.findSlot(*id);
            const Place here = place.at("equipment." + written);
            if (!slot) {
                m_problems.push_back({Severity::Warning, here,
                    TR("plan", "%1 have no slot “%2”, so what is in it has no effect. %3")
                        .with(carrier.plural, written, suggestion(written, slotIds))});
            }
            for (std::string& name : names)
                resolve(name, here, [&](const KindSpec& kind) { return !slot || slot->accepts(kind.id); });
            std::vector<std::string>& items = result[slot ? slot->id : written];
            items.insert(items.end(), names.begin(), names.end());
        }
        equipment = std::move(result);
    }

    /// Replaces a name or id, in any spelling, by the entry's own name.
    const Entry* resolve(std::string& name, const Place& place, const Resolver::Fits& fits)
    {
        auto [entry, complaint] = m_resolver.resolve(name, fits);
        if (entry)
            name = entry->name;
        else
            fail(place, std::move(complaint));
        return entry;
    }

    Plan& m_plan;
    const PlanRules& m_game;
    const Schema& m_schema;
    FieldSpecs m_groupFields = m_schema.fieldsOfGroup();
    FieldSpec m_kinds;
    Names m_names;
    Scopes m_scopes;
    Catalogue m_own;
    Resolver m_resolver;
    Problems m_problems;
};

void checkResult(Plan& plan, const PlanRules& game, const Catalogue& known, Problems& problems)
{
    if (!plan.result)
        return;
    const Scopes scopes = game.scopesOf(plan);
    for (auto& [id, remnants] : plan.result->rows) {
        const Place place{.field = "result.rows." + id};
        const RowRef ref = plan.locate(id);
        if (!ref.isRow()) {
            problems.push_back(
                {Severity::Error, place, TR("plan", "No row has the id “%1”. Use the id of one.").with(id)});
            continue;
        }
        // A share code, or a plan written by hand, names built-in types without carrying them.
        const Entry* type = entryFor(plan, plan.row(ref).type, known, scopes);
        const FieldSpecs specs = type ? game.schema().kindOf(*type).fieldsOfRow() : FieldSpecs();
        for (Remnant& remnant : remnants) {
            for (const auto& [key, value] : std::exchange(remnant.fields, {})) {
                const FieldSpec* spec = findField(specs, key);
                Coerced coerced = spec && !value.isNull() ? coerce(*spec, value) : Coerced();
                if (!spec)
                    coerced.complaint = TR("plan", "A row has no field “%1”. Remove it.").with(key);
                if (!coerced.complaint.empty())
                    problems.push_back({Severity::Error, place, coerced.complaint});
                remnant.fields.append(key, std::move(coerced.value));
            }
        }
    }
}

} // namespace

Problems conformEntries(std::vector<Entry>& entries, const PlanRules& game, const Catalogue& known)
{
    Plan holder{.catalogue = std::move(entries)};
    Problems problems = Conformer(holder, game, known, Conformer::Names::UniqueInScope).run();
    entries = std::move(holder.catalogue);
    return problems;
}

Problems conform(Plan& plan, const PlanRules& game, const Catalogue& known)
{
    Problems problems = Conformer(plan, game, known).run();
    assignIds(plan);
    resolveLinks(plan, game.schema(), problems);
    if (!anyOf(problems, Severity::Error))
        checkResult(plan, game, known, problems);
    if (anyOf(problems, Severity::Error))
        return problems;
    game.upgrade(plan);
    complete(plan, game, known);
    const std::string& revision = game.schema().rulesRevision;
    if (const std::string written = plan.settings.at("rulesRevision").word(); written != revision) {
        problems.push_back({Severity::Warning, Place::setting("rulesRevision"),
            TR("plan", "This plan was made for the rules “%1”. It is fought under “%2”.").with(written, revision)});
    }
    return problems;
}

} // namespace muster
