// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/luck/result_sheet.h"

#include "models/analysis/luck/real_result.h"
#include "models/plan/local_names.h"

#include <cmath>

namespace muster {
namespace {

constexpr std::int64_t mostUnitsListed = 50;

/// One remnant for each unit of the row, the fallen too.
std::vector<Remnant> unitsOf(const Row& row, const Aftermath& real)
{
    const auto told = real.rows.find(row.id);
    if (told == real.rows.end())
        return std::vector<Remnant>(row.count, {1});
    std::vector<Remnant> units;
    for (const Remnant& remnant : told->second) {
        if (!remnant.isRepaired)
            units.insert(units.end(), std::clamp<std::int64_t>(remnant.count, 1, mostUnitsListed),
                {std::min<std::int64_t>(1, remnant.count), remnant.fields});
    }
    units.resize(row.count);
    return units;
}

} // namespace

bool takesOnlySurvivors(const Row& row)
{
    return row.hasUnknownCount() || row.count > mostUnitsListed;
}

std::vector<SheetLine> sheetLines(const Plan& plan, const std::vector<GroupSummary>& summaries)
{
    std::vector<RowRef> rows = plan.rows();
    std::ranges::stable_partition(rows, [&](RowRef ref) { return plan.sideOf(ref) == plan.viewpoint(); });
    std::vector<SheetLine> lines;
    for (const RowRef ref : rows) {
        const Row& row = plan.row(ref);
        const std::optional<Vital>& vital = summaries[ref.group].rows[ref.row].vital;
        if (row.fielded() == 0)
            continue;
        if (!vital || takesOnlySurvivors(row)) {
            const auto count = static_cast<double>(row.count);
            lines.push_back({ref, 0,
                vital ? TR("report", "%1 × %2").with(countText(row), localLabel(plan, row)) : localLabel(plan, row), {},
                row.hasUnknownCount() ? row.countSpan->to : count, count});
            continue;
        }
        for (int unit = 0; unit < row.count; ++unit)
            lines.push_back(
                {ref, unit, Text::join({localLabel(plan, row), row.count > 1 ? Text(unit + 1) : Text()}, " "), vital,
                    vital->most, vital->pointsLeft(row.fields.at(vital->key))});
    }
    return lines;
}

std::vector<std::optional<SheetLine>> linesOfPieces(const Cast& cast, const std::vector<SheetLine>& lines)
{
    std::map<RowRef, std::vector<const SheetLine*>> linesOfRow;
    for (const SheetLine& line : lines)
        linesOfRow[line.ref].push_back(&line);
    std::map<RowRef, std::size_t> taken;
    std::vector<std::optional<SheetLine>> found;
    for (const Piece& piece : cast.pieces) {
        const std::vector<const SheetLine*>& own = linesOfRow[piece.row];
        const std::size_t place = taken[piece.row]++;
        const bool isSame = place < own.size() && own[place]->vital.has_value() != cast.hasStacks;
        found.push_back(isSame ? std::optional(*own[place]) : std::nullopt);
    }
    return found;
}

std::optional<double> leftIn(const Plan& plan, const SheetLine& line)
{
    const Row& row = plan.row(line.ref);
    if (!plan.result || !plan.result->rows.contains(row.id))
        return std::nullopt;
    if (!line.vital)
        return static_cast<double>(survivorsOf(row, *plan.result));
    const Remnant unit = unitsOf(row, *plan.result)[line.unit];
    const Value* field = unit.fields.find(line.vital->key);
    if (unit.count == 0)
        return 0;
    return field ? std::optional(line.vital->pointsLeft(*field)) : std::nullopt;
}

void setLeft(Plan& plan, const SheetLine& line, std::optional<double> left)
{
    const Row& row = plan.row(line.ref);
    Aftermath& real = *plan.result;
    // What a report said of the whole no longer holds.
    real = {real.rounds, std::move(real.rows)};
    if (!line.vital) {
        real.rows.erase(row.id);
        if (left)
            real.rows[row.id] = {{std::llround(*left)}};
        return;
    }
    std::vector<Remnant> units = unitsOf(row, real);
    units[line.unit] = {left && *left <= 0 ? 0 : 1};
    if (left && *left > 0)
        units[line.unit].fields.append(line.vital->key, line.typed(*left));
    real.rows[row.id] = std::move(units);
}

} // namespace muster
