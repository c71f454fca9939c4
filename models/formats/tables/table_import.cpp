// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/tables/table_import.h"

#include "models/formats/json.h"
#include "models/formats/limits.h"
#include "models/formats/plan_json.h"
#include "models/formats/tables/mapped_table.h"
#include "models/formats/tables/spellings.h"
#include "models/formats/wording.h"
#include "models/plan/grids.h"
#include "models/text/failure.h"
#include "models/text/names.h"

#include <set>

namespace muster {
namespace {

using Part = Target::Role;

TableChoices choicesFor(const ImportRequest& request, const std::string& name)
{
    for (const std::string& key : {name, std::string()}) {
        if (request.choices.contains(key))
            return request.choices.at(key);
    }
    return {};
}

class TableReader
{
public:
    TableReader(const ImportRequest& request, Findings& findings)
        : m_request(request)
        , m_schema(request.game.schema())
        , m_scopes(request.game.scopesOf({.settings = request.settings}))
        , m_findings(findings)
        , m_resolver(m_schema, m_entries, request.known, m_scopes)
    {
    }

    /// Rosters come last, since they may name what the other tables bring.
    void read(std::vector<NamedSheet> sheets)
    {
        const MappedTable::Finder known = [this](const std::string& name) { return findEntry(name); };
        std::vector<MappedTable> rosters;
        for (NamedSheet& each : sheets) {
            for (const Text& part : each.sheet.leftOut)
                m_findings.omissions.push_back({Omission::Kind::Part, each.name, part});
            if (each.sheet.rows.empty())
                continue;
            MappedTable table(std::move(each.sheet), each.name, m_schema, choicesFor(m_request, each.name), known);
            if (sheets.size() > 1 && table.mayBeRoster())
                rosters.push_back(std::move(table));
            else
                readTable(table, true);
        }
        for (MappedTable& table : rosters) {
            if (!m_entries.entries().empty())
                table.map(known);
            readTable(table, false);
        }
        std::ranges::copy(m_entries.entries(), std::back_inserter(m_findings.entries));
    }

private:
    void note(const MappedTable& table, Text text)
    {
        m_findings.omissions.push_back({Omission::Kind::Part, table.layout().name, std::move(text)});
    }

    void readTable(const MappedTable& table, bool mustBeUsable)
    {
        const TableLayout& layout = table.layout();
        m_findings.tables.push_back(layout);
        if (!table.hasHeader()) {
            m_findings.omissions.push_back({mustBeUsable ? Omission::Kind::Unusable : Omission::Kind::Part, layout.name,
                TR("import",
                    "No header was found. A catalogue needs a column headed Name and one for a figure; a roster needs Type and Count.")});
            return;
        }
        std::vector<Text> extras;
        for (const TableLayout::Column& column : layout.columns)
            extras.push_back(column.key.empty() && !column.example.empty() ? cited(column.heading) : Text());
        if (const Text listed = Text::join(extras); !listed.empty())
            note(table, TR("import", "These columns were passed over: %1.").with(listed));
        m_strays.clear();
        if (table.isRoster())
            readRoster(table);
        else
            readCatalogue(table);
        for (const auto& [kind, key] : m_strays)
            note(table,
                TR("import", "%1 have no %2, so that column was passed over for them.")
                    .with(m_schema.findKind(kind)->plural, cited(key)));
    }

    const Entry* findEntry(const std::string& name, const Scopes& scopes = {}) const
    {
        const Entry* imported = m_entries.find(name, scopes);
        return imported ? imported : m_request.known.find(name, scopes);
    }

    /// Lays a row's figures and equipment over those given, and returns the keys of what it set.
    std::vector<std::string> readFigures(const MappedTable& table, const SheetRow& row, const KindSpec& kind,
        bool ofRow, Fields& fields, Equipment& equipment)
    {
        std::vector<std::string> given;
        Equipment carried;
        if (ofRow && !m_rowFields.contains(kind.id))
            m_rowFields[kind.id] = kind.fieldsOfRow();
        const FieldSpecs& specs = ofRow ? m_rowFields[kind.id] : kind.fields;
        for (const auto& [target, cell] : table.filled(row)) {
            const FieldSpec* spec = findField(specs, target->path);
            if (target->role == Part::Field && spec) {
                if (Value value = table.valueOf(*target, *spec, *cell); !value.isNull()) {
                    if (ofRow && spec->type == FieldType::Reference && m_schema.findKind(spec->referredKind))
                        entryNamed(value.word(), m_schema.findKind(spec->referredKind)->role);
                    fields.set(target->path, std::move(value));
                    given.push_back(target->path);
                }
            } else if (target->role == Part::Slot && kind.findSlot(target->path)) {
                std::ranges::copy(MappedTable::namesIn(*cell), std::back_inserter(carried[target->path]));
                given.emplace_back("equipment");
            } else if (target->role == Part::Field || target->role == Part::Slot) {
                m_strays.emplace(kind.id, target->key);
            }
        }
        for (auto& [slot, names] : carried)
            equipment[slot] = std::move(names);
        return given;
    }

    void readCatalogue(const MappedTable& table)
    {
        std::map<std::pair<std::string, std::string>, int> lines;
        bool guessedKind = false;
        table.forEachRow(m_request.watch, m_findings, [&](const SheetRow& row) {
            const std::string name = nameIn(table.cell(row, Part::Name));
            const std::string scope = textOf(table.cell(row, Part::Scope));
            const Entry* namesake = findEntry(name, scope.empty() ? m_scopes : Scopes{scope});
            // An alias names an entry here, but an id does not.
            namesake
                = namesake && (namesake->id != name || folded(namesake->name) == folded(name)) ? namesake : nullptr;
            const std::string kindName = textOf(table.cell(row, Part::Kind));
            const KindSpec* kind
                = kindName.empty() ? &table.kindFor(namesake, name) : Headings::of(m_schema).kindNamed(kindName);
            if (!kind)
                refuseKind(kindName);
            if (kindName.empty() && !namesake && table.isKindInDoubt()) {
                m_findings.tables.back().newEntries.emplace_back(name, kind->id);
                guessedKind = guessedKind || !table.chosenKind(name);
            }

            Entry entry = namesake && namesake->kind == kind->id ? *namesake : Entry{kind->id, name};
            entry.scope = scope.empty() ? entry.scope : scope;
            if (const Value& id = table.cell(row, Part::Id); !id.isNull())
                entry.id = textOf(id);
            for (const std::string& key : readFigures(table, row, *kind, false, entry.fields, entry.equipment))
                std::erase(entry.estimated, key);
            for (const std::string& key : MappedTable::namesIn(table.cell(row, Part::Estimated))) {
                if (!entry.isEstimated(key))
                    entry.estimated.push_back(key);
            }
            if (const Problems problems = m_request.game.faultsOf(entry); anyOf(problems, Severity::Error))
                throw BadInput(problems.front().text);
            if (const auto [earlier, isNew] = lines.try_emplace({folded(name), entry.scope}, row.line);
                !isNew && namesake && entry.fields != namesake->fields)
                throw BadInput(TR("import", "Line %1 gives other figures under this name. Rename or remove one.")
                        .with(earlier->second));
            m_entries.put(std::move(entry));
        });
        if (guessedKind)
            note(table,
                TR("import",
                    "Its columns fit several kinds, and new entries were taken to be %1. A column headed Kind settles it.")
                    .with(table.kindFor(nullptr).plural));
    }

    [[noreturn]] void refuseKind(const std::string& name) const
    {
        std::vector<Text> kinds;
        std::ranges::transform(m_schema.kinds, std::back_inserter(kinds), &KindSpec::id);
        throw BadInput(TR("import", "The kind cannot be %1. Use one of: %2.").with(cited(name), Text::join(kinds)));
    }

    const Entry& entryNamed(const std::string& name, Role role)
    {
        const bool isLocal = !m_localNames.isEmpty() && !m_entries.find(name) && !m_request.known.find(name);
        const auto [entry, complaint]
            = m_resolver.resolve(isLocal ? m_localNames.value(headingKey(toQt(name)), name) : name,
                [role](const KindSpec& kind) { return kind.role == role; });
        if (!entry)
            throw BadInput(complaint);
        return *entry;
    }

    Row rowFrom(const MappedTable& table, const SheetRow& line)
    {
        const Entry& type = entryNamed(nameIn(table.cell(line, Part::Type)), Role::Unit);
        Row row{.type = type.name, .name = nameIn(table.cell(line, Part::Name))};
        const FieldSpec counts = m_schema.countField();
        const Value& written = table.cell(line, Part::Count);
        // A list of every type leaves those blank of which there are none.
        if (const Value count = written.isNull() ? Value() : table.valueOf(counts, written); !count.isNull())
            row.setCount(count);
        else if (table.has(Part::Count) && m_schema.builder == Builder::CountList)
            row.count = 0;
        else if (!written.isNull())
            throw BadInput(coerce(counts, written).complaint);
        if (const Value& benched = table.cell(line, Part::Benched); !benched.isNull())
            row.benched = table.valueOf(FieldSpec::flag({}, TR("plan", "Benched")), benched).flag();
        readFigures(table, line, m_schema.kindOf(type), true, row.fields, row.equipment);

        Plan holder{.catalogue = {type}};
        for (const auto& [slot, names] : holder.equipmentOf(row)) {
            for (const std::string& name : names)
                holder.catalogue.push_back(entryNamed(name, Role::Equipment));
        }
        for (const auto& [target, cell] : table.filled(line)) {
            for (const std::string& name :
                target->role == Part::Item ? MappedTable::namesIn(*cell) : std::vector<std::string>()) {
                const Entry& item = entryNamed(name, Role::Equipment);
                holder.catalogue.push_back(item);
                if (!m_request.game.loadout() || !m_request.game.loadout()->equip(holder, row, item))
                    throw BadInput(TR("commands", "%1 cannot take %2.").with(row.label(), item.name));
            }
        }
        return row;
    }

    /// The entries and settings that an export carries, as JSON, because its names depend on them.
    void takePlanParts(const MappedTable& table, Import& roster)
    {
        for (const Part part : {Part::Settings, Part::Entries}) {
            for (const auto& [line, json] : table.column(part)) {
                const std::string source = say(TR("import", "Line %1").with(line)).toStdString();
                try {
                    const Value value = readJson(QByteArray::fromStdString(json), source);
                    Problems problems;
                    Fields settings = value.fields();
                    coerceFields(settings, m_schema.settings, {}, Place::setting({}), problems);
                    for (const Value& item : value.list())
                        m_entries.put(entryFromValue(item, {}, problems));
                    refuse(problems, Severity::Warning, {}, source);
                    for (const Field& setting : settings)
                        roster.plan.settings.set(setting.key, setting.value);
                } catch (const BadInput& fault) {
                    m_findings.omissions.push_back({Omission::Kind::Unusable, table.layout().name, fault.text()});
                }
            }
        }
        m_scopes = m_request.game.scopesOf(
            roster.plan.settings.empty() ? Plan{.settings = m_request.settings} : roster.plan);
    }

    void readRoster(const MappedTable& table)
    {
        const FieldSpec sides = FieldSpec::choice("side", TR("plan", "The side"),
            {{keyOf(Side::Attacker), sideName(Side::Attacker), {"attacking", "attack"}},
                {keyOf(Side::Defender), sideName(Side::Defender), {"defending", "defence", "defense"}}});
        Import roster{.isOwn = !table.has(Part::Side), .placing = Import::Placing::ReplaceRows};
        std::vector<Group>& groups = roster.plan.groups;
        std::size_t last = 0;
        takePlanParts(table, roster);
        table.forEachRow(m_request.watch, m_findings, [&](const SheetRow& line) {
            std::optional<Row> row = table.isEmptyGroup(line) ? std::nullopt : std::optional(rowFrom(table, line));
            // A blank group or side is the one above, as under a merged cell.
            Group wanted{.name = textOf(table.cell(line, Part::Group)),
                .side = groups.empty() ? Side::Attacker : groups[last].side};
            if (const Value& side = table.cell(line, Part::Side); !side.isNull())
                wanted.side
                    = table.valueOf(sides, side).word() == keyOf(Side::Defender) ? Side::Defender : Side::Attacker;
            if (wanted.name.empty())
                wanted.name
                    = !groups.empty() && groups[last].side == wanted.side ? groups[last].name : keyOf(wanted.side);
            const auto found = std::ranges::find_if(groups, [&](const Group& group) {
                return group.side == wanted.side && folded(group.name) == folded(wanted.name);
            });
            Fields fields = found == groups.end() ? Fields() : found->fields;
            for (const auto& [target, cell] : table.filled(line)) {
                if (target->role == Part::GroupField)
                    fields.set(
                        target->path, table.valueOf(takingSpan(*findField(m_schema.groupFields, target->path)), *cell));
            }
            last = found - groups.begin();
            if (found == groups.end())
                groups.push_back(std::move(wanted));
            groups[last].fields = std::move(fields);
            if (row && (row->count > 0 || m_schema.builder == Builder::Roster || fillsAGrid(*row, m_schema)))
                groups[last].units.push_back(std::move(*row));
            if (groups.size() > limits::groups || groups[last].units.size() > limits::rows)
                throw Failure(TR("import",
                    "%1 has more than the limit of %2 groups or %3 rows. Give like units one row with a count.")
                        .with(table.layout().name, limits::groups, limits::rows));
        });
        if (!groups.empty())
            m_findings.reports.push_back(std::move(roster));
    }

    const ImportRequest& m_request;
    const Schema& m_schema;
    Scopes m_scopes;
    Findings& m_findings;
    Catalogue m_entries;
    Resolver m_resolver;
    std::map<std::string, FieldSpecs> m_rowFields; ///< by kind
    QHash<QString, std::string> m_localNames = entriesByLocalName(m_request.game);
    std::set<std::pair<std::string, std::string>> m_strays; ///< kinds, with columns that they lack
};

} // namespace

void importTables(const ImportRequest& request, std::vector<NamedSheet> sheets, Findings& findings)
{
    try {
        TableReader(request, findings).read(std::move(sheets));
    } catch (const Failure& pastLimit) {
        throw BadInput(pastLimit.text());
    }
}

} // namespace muster
