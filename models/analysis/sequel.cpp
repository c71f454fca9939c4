// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/sequel.h"

#include "models/plan/unknowns.h"

#include <cmath>
#include <utility>

namespace muster {
namespace {

/// A fight may take a figure a little past what a player could enter.
Value fitted(const FieldSpec& spec, const Value& value)
{
    if (!spec.isNumeric() || !value.isNumber() || value.isSpan())
        return value;
    return std::clamp(spec.isWhole() ? std::round(value.number()) : std::round(value.number() * 100) / 100,
        spec.minimum, spec.maximum);
}

std::vector<Row> rowsOf(Row whole, const KindSpec& kind, const std::vector<Remnant>& remnants)
{
    if (remnants.size() > 1)
        tieUnknowns(whole);
    std::vector<Row> rows;
    for (const Remnant& remnant : remnants) {
        Row row = whole;
        row.setCount(remnant.count);
        for (const auto& [key, value] : remnant.fields) {
            if (const FieldSpec* spec = kind.findRowField(key))
                row.fields.set(key, fitted(*spec, value));
        }
        if (const auto like = std::ranges::find(rows, row.fields, &Row::fields); like != rows.end())
            like->count += row.count;
        else if (row.count > 0)
            rows.push_back(std::move(row));
    }
    return rows;
}

/// Parts of one row may have become alike again, as by healing. The first keeps the row's id.
void rejoin(std::vector<Row>& rows)
{
    std::vector<Row> joined;
    std::string id;
    for (Row& row : rows) {
        const bool isPart = !joined.empty() && row.id == id;
        id = row.id;
        if (isPart && joined.back().fields == row.fields) {
            joined.back().count += row.count;
            continue;
        }
        row.id = isPart ? std::string() : id;
        joined.push_back(std::move(row));
    }
    rows = std::move(joined);
}

} // namespace

Aftermath aftermathOfTrial(const Plan& plan, const Battle& battle, std::uint64_t seed, std::int64_t trial, int rounds,
    const std::stop_token& stop)
{
    const ResultLayout& layout = battle.layout();
    const std::unique_ptr<Fight> fight = battle.newFight();
    Result result = Result::blank(plan, layout);
    fight->draw(seed, trial, stop);
    runRounds(*fight, diceFor(seed, trial, layout.cases), rounds, result, stop);

    std::vector<std::vector<Remnant>> byRow;
    for (const std::int64_t survivors : result.survivors)
        byRow.push_back({{survivors}});
    fight->describeLeft(byRow);
    Aftermath left{fight->isOver() ? 0 : result.rounds};
    for (std::size_t index = 0; const RowRef ref : plan.rows()) {
        if (!plan.row(ref).benched)
            left.rows[plan.row(ref).id] = std::move(byRow[index]);
        ++index;
    }
    if (!left.isOver())
        return left;
    left.outcome = layout.endings[result.ending].outcome;
    left.length = result.rounds;
    for (std::size_t index = 0; index < layout.figures.size(); ++index) {
        if (result.figures[index] != Result::noFigure)
            left.figures[layout.figures[index].key]
                = static_cast<double>(result.figures[index]) * layout.figures[index].scale;
    }
    return left;
}

Plan planAfter(const Plan& plan, const Game& game, const Aftermath& left)
{
    Plan next = plan;
    next.result.reset();
    for (Group& group : next.groups) {
        for (Row& row : std::exchange(group.units, {})) {
            const auto told = left.rows.find(row.id);
            std::ranges::move(told == left.rows.end()
                    ? std::vector{row}
                    : rowsOf(row, game.schema().kindOf(plan.entry(row.type)), told->second),
                std::back_inserter(group.units));
        }
    }
    game.carryForward(left, next);
    for (Group& group : next.groups)
        rejoin(group.units);
    return next;
}

} // namespace muster
