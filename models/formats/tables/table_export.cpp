// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/json.h"
#include "models/formats/output/table_text.h"
#include "models/formats/plan_file.h"
#include "models/formats/plan_json.h"
#include "models/formats/tables/mapped_table.h"
#include "models/formats/tables/table_import.h"
#include "models/plan/conform.h"
#include "models/plan/grids.h"
#include "models/text/failure.h"

namespace muster {
namespace {

std::string joinedBy(const std::vector<std::string>& parts, const char* separator)
{
    std::string text;
    for (const std::string& part : parts)
        text.append(text.empty() ? "" : separator).append(part);
    return text;
}

Value cellOf(const Value& value, const FieldSpec* spec)
{
    if (!value.isList())
        return value.isSpan() ? Value(plainFigure(value)) : value;
    std::vector<std::string> items;
    for (const Value& item : value.list()) {
        std::vector<std::string> cells;
        for (const FieldSpec& column : spec ? spec->columns : FieldSpecs())
            cells.push_back(textOf(item.at(column.key)));
        items.push_back(cells.empty() ? textOf(item) : joinedBy(cells, " "));
    }
    return joinedBy(items, spec && spec->type == FieldType::Records ? "\n" : "; ");
}

void addCells(
    Fields& record, const std::string& prefix, const std::string& stem, const Fields& fields, const FieldSpecs& specs)
{
    for (const auto& [key, value] : fields) {
        if (value.isFields())
            addCells(record, prefix, stem + key + ".", value.fields(), specs);
        else
            record.append(std::string(prefix).append(stem).append(key), cellOf(value, findField(specs, stem + key)));
    }
}

void addEquipment(Fields& record, const Equipment& equipment)
{
    for (const auto& [slot, names] : equipment) {
        const std::string listed = names.empty() ? "none" : joinedBy(names, "; ");
        const bool readsBack = !listed.starts_with('[') && MappedTable::namesIn(listed) == names;
        record.append("equipment." + slot, readsBack ? listed : writeJsonLine(listOf(names)).toStdString());
    }
}

/// The entries that another Muster would lack, or have other figures for.
Value::List ownEntries(const Plan& plan, const Game& game)
{
    Value::List entries;
    const std::vector<std::string> used = entriesInUse(plan, game);
    for (const Entry& entry : plan.catalogue) {
        if (std::ranges::count(used, entry.name) > 0
            && (entry.origin != Origin::BuiltIn || !builtInCatalogue(game).find(entry.name, game.scopesOf(plan))))
            entries.push_back(toValue(entry));
    }
    return entries;
}

/// The settings that say whose edition the names are of, if that is not the usual one.
Fields editionOf(const Plan& plan, const Game& game)
{
    Fields edition;
    const Scopes scopes = game.scopesOf(plan);
    for (const FieldSpec& spec : scopes.empty() ? FieldSpecs() : game.schema().settings) {
        Plan without{.settings = plan.settings};
        without.settings.set(spec.key, {});
        if (game.scopesOf(without) != scopes)
            edition.set(spec.key, plan.settings.at(spec.key));
    }
    return edition;
}

/// With the mark by which a spreadsheet knows UTF-8.
QByteArray spreadsheetOf(const Value::List& records)
{
    if (records.empty())
        throw BadInput(TR("files", "There is nothing to export. Add some forces to the plan first."));
    return "\xEF\xBB\xBF" + csvOf(records);
}

} // namespace

QByteArray catalogueCsv(const std::vector<const Entry*>& entries, const Schema& schema)
{
    Value::List records;
    for (const Entry* entry : entries) {
        Fields record = fieldsOf({{"kind", entry->kind}, {"name", entry->name}});
        for (const auto& [key, word] :
            {std::pair("id", entry->id), {"scope", entry->scope}, {"estimated", joinedBy(entry->estimated, "; ")}}) {
            if (!word.empty())
                record.append(key, word);
        }
        addCells(record, {}, {}, entry->fields, schema.kindOf(*entry).fields);
        addEquipment(record, entry->equipment);
        records.emplace_back(std::move(record));
    }
    return spreadsheetOf(records);
}

QByteArray rosterCsv(const Plan& plan, const Game& game)
{
    const Schema& schema = game.schema();
    std::vector<Fields> lines;
    for (const Group& group : plan.groups) {
        Fields shared = group.fields;
        for (const FieldSpec& spec : schema.groupFields) {
            if (spec.type == FieldType::Grid && shared.find(spec.key))
                shared.set(spec.key, gridText(shared.at(spec.key)));
            const Value* links = spec.type == FieldType::Groups ? group.fields.find(spec.key) : nullptr;
            std::vector<std::string> names;
            for (const Value& id : links ? links->list() : Value::List())
                names.push_back(plan.groups[plan.locate(id.word()).group].name);
            if (links)
                shared.set(spec.key, names.empty() ? Value("none") : listOf(names));
        }
        if (group.units.empty()) {
            lines.push_back(fieldsOf(
                {{"side", keyOf(group.side)}, {"group", group.name}, {"type", ""}, {"name", ""}, {"count", ""}}));
            addCells(lines.back(), "group.", {}, shared, schema.groupFields);
        }
        for (const Row& row : group.units) {
            Fields record = fieldsOf({{"side", keyOf(group.side)}, {"group", group.name}, {"type", row.type},
                {"name", row.name}, {"count", cellOf(row.countValue(), nullptr)}});
            if (row.benched)
                record.append("benched", true);
            addEquipment(record, row.equipment);
            addCells(record, {}, {}, row.fields, schema.kindOf(plan.entry(row.type)).fieldsOfRow());
            if (&row == &group.units.front())
                addCells(record, "group.", {}, shared, schema.groupFields);
            lines.push_back(std::move(record));
        }
    }
    if (const Fields edition = editionOf(plan, game); !edition.empty() && !lines.empty())
        lines.front().append("plan.settings", edition);
    // A spreadsheet's cell holds only so much, so the entries are dealt out over the lines.
    Value::List records;
    const Value::List entries = ownEntries(plan, game);
    for (Fields& line : lines) {
        Value::List share;
        for (std::size_t index = records.size(); index < entries.size(); index += lines.size())
            share.push_back(entries[index]);
        if (!share.empty())
            line.append("plan.entries", share);
        records.emplace_back(std::move(line));
    }
    return spreadsheetOf(records);
}

} // namespace muster
