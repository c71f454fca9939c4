// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/tables.h"

#include "models/plan/conform.h"
#include "models/plan/grids.h"
#include "models/plan/local_names.h"

#include <algorithm>
#include <utility>

namespace muster {
namespace {

Text cellOf(std::optional<double> value, NumberFormat format)
{
    return value ? Text(*value, format) : Text(std::string("–"));
}

Table tableOfHeat(const Chart& chart, const HeatMap& heat)
{
    Table table{chart.title, {{"y", heat.rows.label}}};
    for (const double x : heat.xs)
        table.columns.push_back({.label = Text::join({chart.x.label, chart.x.show(x)}, " "), .shaded = true});
    for (std::size_t cell = 0; cell < heat.cells.size(); ++cell) {
        if (cell % heat.xs.size() == 0)
            table.rows.push_back({{heat.rows.show(heat.ys[cell / heat.xs.size()])}});
        table.rows.back().cells.emplace_back(heat.cells[cell].value, chart.y.format);
    }
    return table;
}

} // namespace

Table tabulate(const Plan& plan, const DamageTable& damage)
{
    Table table{TR("tables", "Damage"),
        {{"unit", TR("tables", "Shooter")},
            {"weapon", damage.weaponHeading.empty() ? TR("tables", "Weapon") : damage.weaponHeading},
            {"target", TR("tables", "Target")}},
        {}, Text::join({damage.note, damage.greyNote}, " ")};
    if (damage.isCutShort)
        table.note = Text::join(
            {TR("tables",
                 "Only the first %1 rows are shown, which is the limit here. The command “muster table” lists them all.")
                    .with(damage.rows.size()),
                table.note},
            " ");
    for (const Measure& measure : damage.measures)
        table.columns.push_back(measure.column);
    for (const DamageRow& row : damage.rows) {
        TableRow line{{row.shooter, row.weapon, row.target}, plan.sideOf(row.pairing.shooter), !row.fires};
        for (std::size_t measure = 0; measure < damage.measures.size(); ++measure)
            line.cells.push_back(cellOf(row.values[measure], damage.measures[measure].format));
        table.rows.push_back(std::move(line));
    }
    return table;
}

Table tabulate(const Chart& chart, const std::vector<int>& series)
{
    if (chart.heat)
        return tableOfHeat(chart, *chart.heat);
    Table table{chart.title, {{"x", chart.x.label}}};
    std::map<double, std::vector<Text>> lines;
    for (const int index : series) {
        for (const Point& point : chart.series[index].points) {
            std::vector<Text>& cells = lines[point.x];
            cells.resize(series.size() + 1);
            cells.front() = chart.x.show(point.x);
            cells[table.columns.size()] = Text(point.y, chart.y.format);
        }
        table.columns.push_back({{}, chart.series[index].label});
    }
    for (auto& [x, cells] : lines)
        table.rows.push_back({std::move(cells)});
    return table;
}

Table tabulate(const Matrix& matrix)
{
    Table table{matrix.title, {{"choice", matrix.corner}}, {},
        Text::join({matrix.note,
                       std::ranges::any_of(matrix.cells, &Matrix::Cell::isCurrent) ? TR("tables", "▸ marks the plan.")
                                                                                   : Text()},
            " ")};
    for (const Text& label : matrix.columns)
        table.columns.push_back({.label = label, .figures = true});
    for (std::size_t row = 0; row < matrix.rows.size(); ++row) {
        const auto cells = std::span(matrix.cells).subspan(row * matrix.columns.size(), matrix.columns.size());
        Text label = matrix.rows[row];
        for (std::size_t line = 0; line < matrix.measures.size(); ++line) {
            if (std::ranges::all_of(cells, [&](const Matrix::Cell& cell) { return cell.lines[line].empty(); }))
                continue;
            table.rows.push_back({{std::exchange(label, {})}});
            for (const Matrix::Cell& cell : cells) {
                const bool marked = cell.isCurrent && !cell.lines[line].empty();
                table.rows.back().cells.push_back(
                    marked ? TR("tables", "▸ %1").with(cell.lines[line]) : cell.lines[line]);
            }
        }
    }
    return table;
}

Table tabulate(const std::vector<Step>& steps)
{
    Table table{.columns
        = {{"step", TR("tables", "Step")}, {"working", TR("tables", "Working")}, {"result", TR("tables", "Result")}}};
    for (const Step& step : steps)
        table.rows.push_back({{step.what, step.working, step.result}});
    if (!table.rows.empty())
        table.rows.back().strong = true;
    return table;
}

Table rosterTable(const Plan& plan, const Schema& schema, int group, const GroupSummary& summary)
{
    const Group& force = plan.groups[group];
    Table table{force.name,
        {{"unit", TR("tables", "Unit")}, {"count", TR("tables", "Count")}, {"details", TR("tables", "Details")},
            {"cost", schema.words.cost}},
        {},
        Text::join(
            {sideName(force.side), summary.details,
                summary.cost() > 0 ? TR("tables", "%1: %2").with(schema.words.cost, plain(summary.cost(), 0)) : Text()},
            " · ")};
    for (std::size_t index = 0; index < force.units.size(); ++index) {
        const Row& row = force.units[index];
        const RowSummary& about = summary.rows[index];
        const Text name = markedIf(about.estimated,
            row.name.empty() || row.type.starts_with(row.name + " ")
                ? localName(plan, row.type)
                : TR("tables", "%1 (%2)").with(row.name, localName(plan, row.type)));
        const Text count = row.isDead ? TR("roster", "dead") : countText(row);
        table.rows.push_back(
            {{name, row.benched ? TR("tables", "benched") : count,
                 Text::join({about.details,
                                figuresIn(schema.kindOf(plan.entry(row.type)).fieldsOfRow(), row.fields, about.told)},
                     " · "),
                 about.cost > 0 ? plain(about.cost, 0) : Text()},
                force.side, row.fielded() == 0});
    }
    // Where units are priced by the head, the last column would repeat their count.
    const auto countOf = [](const Row& row) { return static_cast<double>(row.fielded()); };
    if (std::ranges::equal(summary.rows, force.units, {}, &RowSummary::cost, countOf))
        dropColumn(table, table.columns.size() - 1);
    return table;
}

Table gridTable(const Plan& plan, const Group& group, const FieldSpec& grid)
{
    Table table{Text::join({group.name, grid.label}, ": "), {{"type", TR("tables", "Unit")}}};
    for (const FieldSpec& column : grid.columns)
        table.columns.push_back({.key = column.key, .label = column.label, .figures = true});
    const auto add = [&](Text label, const Row& row, bool isFielded) {
        TableRow line{{std::move(label)}, group.side, !isFielded};
        const Fields figures = gridFigures(group, grid, row);
        for (const FieldSpec& column : grid.columns) {
            const Value& figure = figures.at(column.key);
            line.cells.push_back(figure == column.fallback ? Text(std::string("–")) : column.show(figure));
        }
        table.rows.push_back(std::move(line));
    };
    for (const Field& line : group.fields.at(grid.key).fields()) {
        const auto isFielded = [&](const Row& row) { return row.type == line.key && row.fielded() > 0; };
        add(localName(plan, line.key), {.type = line.key}, std::ranges::any_of(group.units, isFielded));
    }
    for (const Row& row : group.units) {
        if (differsFromGrid(row, grid))
            add(TR("advice", "%1 (row %2)").with(localLabel(plan, row), &row - group.units.data() + 1), row,
                row.fielded() > 0);
    }
    return table;
}

Text settingsIn(const FieldSpecs& specs, const Fields& fields)
{
    std::vector<Text> settings;
    for (const FieldSpec& spec : specs) {
        const Value& value = fields.at(spec.key);
        const Text figure = figuresIn({spec}, fields);
        settings.push_back(
            value.isNumber() && !figure.empty() ? TR("tables", "%1: %2").with(spec.label, spec.show(value)) : figure);
    }
    return Text::join(settings, "; ");
}

Text figuresIn(const FieldSpecs& specs, const Fields& fields, const std::vector<std::string>& told)
{
    std::vector<Text> figures;
    for (const FieldSpec& spec : specs) {
        const Value& value = fields.at(spec.key);
        const bool isBlank
            = value.isNull() || value == Value(std::string()) || (value.isList() && value.list().empty());
        if (isBlank || spec.isHidden || spec.type == FieldType::Grid || spec.type == FieldType::Groups
            || std::ranges::count(told, spec.key) > 0)
            continue;
        const bool isWorded = !value.isNumber();
        figures.push_back(value == Value(true) ? spec.label
                : isWorded                     ? TR("tables", "%1: %2").with(spec.label, spec.show(value))
                                               : Text::join({spec.label, spec.show(value)}, " "));
    }
    return Text::join(figures);
}

void dropColumn(Table& table, std::size_t column)
{
    table.columns.erase(table.columns.begin() + static_cast<std::ptrdiff_t>(column));
    for (TableRow& row : table.rows)
        row.cells.erase(row.cells.begin() + static_cast<std::ptrdiff_t>(column));
}

void dropEmptyColumns(Table& table)
{
    for (std::size_t column = table.columns.size(); column-- > 1;) {
        if (std::ranges::all_of(table.rows, [column](const TableRow& row) { return row.cells[column].empty(); }))
            dropColumn(table, column);
    }
}

Table entriesTable(const Plan& plan, const Game& game)
{
    Table table{TR("tables", "Catalogue entries in use"),
        {{"name", TR("tables", "Name")}, {"kind", TR("tables", "Kind")}, {"figures", TR("tables", "Figures")}}, {}, {}};
    for (const std::string& name : entriesInUse(plan, game, true)) {
        if (const Entry* entry = plan.findEntry(name))
            table.rows.push_back({{localName(plan, name), game.schema().kindOf(*entry).label, game.summaryOf(*entry)}});
    }
    if (std::ranges::any_of(plan.catalogue, [](const Entry& entry) { return !entry.estimated.empty(); }))
        table.note = TR("tables", "≈ marks an estimate, which is not the game's figure.");
    return table;
}

} // namespace muster
