// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/plan/grids.h"

#include "models/text/names.h"

#include <algorithm>
#include <sstream>
#include <utility>

namespace muster {
namespace {

/// A type's name may have dots of its own, so it is never used as a path.
const Fields& lineOf(const Fields& lines, const std::string& type)
{
    static const Fields blank;
    const auto found = std::ranges::find(lines, type, &Field::key);
    return found == lines.end() ? blank : found->value.fields();
}

Fields linesFromText(const std::string& text)
{
    Fields lines;
    std::istringstream all(text);
    for (std::string line; std::getline(all, line);) {
        const std::size_t colon = line.rfind(':');
        if (trimmed(line).empty())
            continue;
        if (colon == std::string::npos) {
            lines.append(trimmed(line), line);
            continue;
        }
        Fields cells;
        std::istringstream pairs(line.substr(colon + 1));
        for (std::string pair; pairs >> pair;) {
            const std::size_t sign = pair.find('=');
            cells.append(pair.substr(0, sign), sign == std::string::npos ? pair : pair.substr(sign + 1));
        }
        lines.append(trimmed(line.substr(0, colon)), std::move(cells));
    }
    return lines;
}

bool isUnitKind(const KindSpec& kind)
{
    return kind.role == Role::Unit;
}

void resolveTypes(Group& group, const FieldSpec& grid, const Place& place, Resolver& resolver, Problems& problems)
{
    Fields lines;
    for (const auto& [written, cells] : group.fields.at(grid.key).fields()) {
        const auto [entry, complaint] = resolver.resolve(written, isUnitKind);
        // The type may be one that only the plan's author has, and that the plan does not field.
        if (!entry)
            problems.push_back({Severity::Warning, place, complaint});
        const std::string& type = entry ? entry->name : written;
        if (std::ranges::find(lines, type, &Field::key) != lines.end())
            problems.push_back({Severity::Error, place, TR("plan", "“%1” is given twice. Remove one.").with(type)});
        lines.append(type, cells);
    }
    group.fields.set(grid.key, lines.empty() ? Value() : Value(std::move(lines)));
}

void liftRowFigures(Group& group, const FieldSpec& grid, const Entry& type)
{
    std::vector<std::pair<Row*, Fields>> rows;
    for (Row& row : group.units) {
        if (row.type == type.name)
            rows.emplace_back(&row, gridFigures(group, grid, row));
    }
    for (const FieldSpec& column : grid.columns) {
        if (!hasColumn(type, column))
            continue;
        const Value& common = rows.front().second.at(column.key);
        setGridCell(group, grid, type.name, column, common);
        for (const auto& [row, figures] : rows)
            row->fields.set(
                rowKeyOf(grid, column), figures.at(column.key) == common ? Value() : figures.at(column.key));
    }
}

} // namespace

bool hasColumn(const Entry& type, const FieldSpec& column)
{
    return std::ranges::count(column.kinds, type.kind) > 0;
}

std::string rowKeyOf(const FieldSpec& grid, const FieldSpec& column)
{
    return grid.key + "." + column.key;
}

const Value& gridCell(const Group& group, const FieldSpec& grid, const std::string& type, const FieldSpec& column)
{
    return lineOf(group.fields.at(grid.key).fields(), type).at(column.key);
}

void setGridCell(
    Group& group, const FieldSpec& grid, const std::string& type, const FieldSpec& column, const Value& value)
{
    const Fields& before = group.fields.at(grid.key).fields();
    Fields cells = lineOf(before, type);
    cells.set(column.key, value == column.fallback ? Value() : value);
    Fields lines;
    for (const Field& line : before) {
        if (line.key != type)
            lines.append(line.key, line.value);
        else if (!cells.empty())
            lines.append(type, std::exchange(cells, {}));
    }
    if (!cells.empty())
        lines.append(type, std::move(cells));
    group.fields.set(grid.key, lines.empty() ? Value() : Value(std::move(lines)));
}

Fields gridFigures(const Group& group, const FieldSpec& grid, const Row& row)
{
    const FieldReader reader(
        grid.columns, row.fields.at(grid.key).fields(), &lineOf(group.fields.at(grid.key).fields(), row.type));
    Fields figures;
    for (const FieldSpec& column : grid.columns)
        figures.append(column.key, reader.value(column.key));
    return figures;
}

bool differsFromGrid(const Row& row, const FieldSpec& grid)
{
    return !row.fields.at(grid.key).fields().empty();
}

bool fillsAGrid(const Row& row, const Schema& schema)
{
    return std::ranges::any_of(schema.groupFields,
        [&](const FieldSpec& spec) { return spec.type == FieldType::Grid && differsFromGrid(row, spec); });
}

Coerced coerceGrid(const FieldSpec& grid, const Value& value)
{
    const Fields given = value.isWord() ? linesFromText(value.word()) : value.fields();
    if (!(value.isWord() || value.isFields())
        || !std::ranges::all_of(given, [](const Field& line) { return line.value.isFields(); }))
        return {.complaint = TR("plan", "%1 must give figures for each type of unit, such as %2.")
                    .with(grid.label,
                        value.isWord() ? "TYPE: " + grid.columns.front().key + "=0.1"
                                       : R"({"TYPE": {")" + grid.columns.front().key + R"(": 0.1}})")};
    constexpr std::ptrdiff_t mostTypes = 1000;
    if (std::ranges::distance(given) > mostTypes)
        return {.complaint = TR("plan", "%1 can list at most %2 items.").with(grid.label, mostTypes)};
    std::vector<Text> keys;
    for (const FieldSpec& column : grid.columns)
        keys.emplace_back(column.key);
    Fields lines;
    for (const auto& [type, written] : given) {
        Fields cells;
        for (const auto& [key, figure] : written.fields()) {
            const auto column
                = std::ranges::find(grid.columns, folded(key), [](const FieldSpec& each) { return folded(each.key); });
            if (column == grid.columns.end())
                return {.complaint = TR("plan", "The key “%1” is not known. Use: %2.").with(key, Text::join(keys))};
            const Coerced cell = figure.isNull() ? Coerced() : coerce(*column, figure, value.isWord() ? '.' : '\0');
            if (!cell.complaint.empty())
                return {.complaint = Text::join({type, cell.complaint}, ": ")};
            cells.set(column->key, cell.value == column->fallback ? Value() : cell.value);
        }
        if (!cells.empty())
            lines.append(type, std::move(cells));
    }
    return {lines};
}

std::string gridText(const Value& value)
{
    std::string text;
    for (const auto& [type, cells] : value.fields()) {
        text.append(text.empty() ? "" : "\n").append(type).append(":");
        for (const auto& [key, figure] : cells.fields()) {
            text.append(" ").append(key).append("=").append(plainFigure(figure));
        }
    }
    return text;
}

void settleGrids(Group& group, int index, const Schema& schema, Resolver& resolver, Problems& problems)
{
    for (const FieldSpec& grid : schema.groupFields) {
        if (grid.type != FieldType::Grid)
            continue;
        resolveTypes(group, grid, Place::force({index}, grid.key), resolver, problems);
        std::map<std::string, const Entry*> types;
        for (const Row& row : group.units) {
            if (differsFromGrid(row, grid))
                types[row.type] = resolver.resolve(row.type, isUnitKind).entry;
        }
        for (const auto& [name, type] : types) {
            if (type && type->name == name)
                liftRowFigures(group, grid, *type);
        }
    }
}

std::vector<Row> rowsWithGrids(const Group& from, Group& to, const Schema& schema)
{
    std::vector<Row> rows = from.units;
    for (const FieldSpec& grid : schema.groupFields) {
        for (Row& row : rows) {
            if (grid.type != FieldType::Grid || lineOf(from.fields.at(grid.key).fields(), row.type).empty())
                continue;
            const bool isNewType = lineOf(to.fields.at(grid.key).fields(), row.type).empty()
                && std::ranges::count(to.units, row.type, &Row::type) == 0;
            const Fields had = gridFigures(from, grid, row);
            for (const FieldSpec& column : grid.columns) {
                if (isNewType)
                    setGridCell(to, grid, row.type, column, gridCell(from, grid, row.type, column));
                const bool differs = had.at(column.key) != gridFigures(to, grid, {.type = row.type}).at(column.key);
                row.fields.set(rowKeyOf(grid, column), differs ? had.at(column.key) : Value());
            }
        }
    }
    return rows;
}

void renameInGrids(Group& group, const Schema& schema, const std::string& from, const std::string& to)
{
    for (const FieldSpec& grid : schema.groupFields) {
        if (grid.type != FieldType::Grid || from == to)
            continue;
        const Fields cells = lineOf(group.fields.at(grid.key).fields(), from);
        for (const FieldSpec& column : cells.empty() ? FieldSpecs() : grid.columns) {
            setGridCell(group, grid, from, column, {});
            setGridCell(group, grid, to, column, cells.at(column.key));
        }
    }
}

} // namespace muster
