// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/game/game.h"
#include "models/game/views.h"
#include "models/plan/unknowns.h"

#include <cmath>

// The charts and tables of a plan with unknowns: those of the middle, which say so, with a band round each curve.

namespace muster {
namespace {

bool isSameCurve(const Series& one, const Series& other)
{
    if (one.quantity != other.quantity || one.row != other.row || one.pairing.has_value() != other.pairing.has_value())
        return false;
    if (!one.pairing)
        return one.facets == other.facets && (one.label == other.label || one.row.isRow());
    const auto partsOf = [](const Pairing& each) {
        return std::tie(each.shooter, each.weapon, each.slot, each.target, each.condition);
    };
    return partsOf(*one.pairing) == partsOf(*other.pairing);
}

/// Nothing beyond the curve's ends.
std::optional<double> heightAt(const std::vector<Point>& points, double x)
{
    const auto after = std::ranges::lower_bound(points, x, {}, &Point::x);
    if (after == points.end() || (after == points.begin() && after->x != x))
        return std::nullopt;
    return after->x == x ? after->y : std::lerp(after[-1].y, after->y, (x - after[-1].x) / (after->x - after[-1].x));
}

/// Returns whether it has a band now.
bool widen(Series& series, const Series& other)
{
    for (std::size_t index = 0; index < series.points.size(); ++index) {
        const std::optional<double> y = heightAt(other.points, series.points[index].x);
        if (!y || !std::isfinite(*y)
            || (index < other.points.size() && other.points[index].x == series.points[index].x
                && other.points[index].y == series.points[index].y))
            continue;
        if (series.low.empty())
            series.low = series.high = series.points;
        series.low[index].y = std::min(series.low[index].y, *y);
        series.high[index].y = std::max(series.high[index].y, *y);
    }
    return !series.low.empty();
}

class UnsureViews final : public Views
{
public:
    UnsureViews(const Game& game, const Plan& plan)
        : m_game(game)
        , m_plan(plan)
        , m_middle(game.viewsOf(plan))
    {
    }

    std::vector<Chart> charts(const ChartRequest& request) const override
    {
        std::vector<Chart> charts = m_middle->charts(request);
        std::vector<bool> hasBand(charts.size());
        for (const Plan& corner : corners()) {
            for (const Chart& other : m_game.viewsOf(corner)->charts(request)) {
                const auto chart = std::ranges::find(charts, other.id, &Chart::id);
                if (chart != charts.end() && chart->style == Chart::Style::Lines && widenAll(*chart, other))
                    hasBand[chart - charts.begin()] = true;
            }
        }
        for (std::size_t index = 0; Chart & chart : charts)
            chart.note = Text::join({chart.note, middleNote(), hasBand[index++] ? bandNote() : Text()}, " ");
        return charts;
    }

    DamageTable damageTable(const DamageRequest& request) const override
    {
        DamageTable table = m_middle->damageTable(request);
        table.note = Text::join({table.note, middleNote()}, " ");
        return table;
    }

    Briefing briefing(int page, const ChartRequest& request) const override
    {
        Briefing briefing = m_middle->briefing(page, request);
        if (!m_game.schema().briefingsNeedOdds)
            briefing.findings.push_back(middleNote());
        return briefing;
    }

    Explanation explainPoint(const Chart& chart, int series, double x) const override
    {
        return m_middle->explainPoint(chart, series, x);
    }
    Explanation explainCell(int row, int measure) const override { return m_middle->explainCell(row, measure); }
    std::vector<Table> referenceTables() const override { return m_middle->referenceTables(); }

private:
    static bool widenAll(Chart& chart, const Chart& other)
    {
        bool hasBand = false;
        // Curves come in the same order, though one plan may lack some.
        auto from = other.series.begin();
        for (Series& series : chart.series) {
            const auto same
                = std::find_if(from, other.series.end(), [&](const Series& each) { return isSameCurve(series, each); });
            if (same == other.series.end())
                continue;
            hasBand = widen(series, *same) || hasBand;
            from = same + 1;
        }
        return hasBand;
    }

    /// One side's unknowns often work against the other's, so each side goes to its ends by itself.
    std::vector<Plan> corners() const
    {
        const std::vector<Unknown> unknowns = unknownsOf(m_plan, m_game.schema());
        std::vector<std::vector<Value>> seen;
        std::vector<Plan> plans;
        for (const std::array<bool, 2> isHigh :
            {std::array{false, false}, {false, true}, {true, false}, {true, true}}) {
            std::vector<Value> values;
            for (const Unknown& unknown : unknowns)
                values.emplace_back(
                    isHigh[indexOf(m_plan.sideOf(unknown.place.ref))] ? unknown.span.to : unknown.span.from);
            if (std::optional<Plan> plan
                = std::ranges::count(seen, values) == 0 ? planWith(m_plan, m_game, values) : std::nullopt)
                plans.push_back(std::move(*plan));
            seen.push_back(std::move(values));
        }
        return plans;
    }

    const Game& m_game;
    const Plan& m_plan;
    std::unique_ptr<const Views> m_middle;
};

} // namespace

std::unique_ptr<Views> Game::views(const Plan& plan) const
{
    return hasUnknowns(plan) ? std::make_unique<UnsureViews>(*this, plan) : viewsOf(plan);
}

} // namespace muster
