// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/sheets/desk.h"

#include <utility>

namespace muster {

Desk::Desk(const ReportRequest& request, const Workings& workings)
    : m_request(request)
    , m_workings(workings)
    , m_review(game().review(plan()))
    , m_summaries(m_review->summaries())
{
    m_draft.isFinal = !request.odds || request.odds->status != Odds::Status::Refining;
}

bool Desk::hasSettledOdds()
{
    if (odds().status == Odds::Status::Refining)
        wait();
    return odds().status != Odds::Status::Refining;
}

std::optional<std::int64_t> Desk::trial()
{
    return m_request.trial || !hasSettledOdds() ? m_request.trial : odds().typicalTrial();
}

void Desk::say(Text text, Paragraph::Style style)
{
    if (!text.empty())
        add(Paragraph{std::move(text), style});
}

void Desk::addTable(Table table)
{
    if (!table.rows.empty())
        add(std::move(table));
}

void Desk::head(Text text)
{
    endSection();
    add(Heading{std::move(text)});
}

void Desk::addWorked(const std::string& key, const std::function<Blocks(const Advisor&, const Plan&)>& work)
{
    if (const auto* blocks = worked<Blocks>(key, work))
        std::ranges::copy(*blocks, std::back_inserter(m_draft.report.blocks));
}

void Desk::endSection()
{
    Blocks& blocks = m_draft.report.blocks;
    if (!blocks.empty() && std::holds_alternative<Heading>(blocks.back()))
        blocks.pop_back();
    m_isWaiting = false;
}

const Working* Desk::find(
    const std::string& key, const std::function<Working(const Advisor&, const Plan&)>& work, bool isSlow)
{
    if (const auto found = m_workings.find(key); found != m_workings.end())
        return found->second.get();
    const auto run = [work, plan = m_request.plan, usual = m_request.advisor](const std::stop_token& stop) {
        Advisor advisor = usual;
        advisor.stop = stop;
        return work(advisor, *plan);
    };
    std::vector<Task>& pending = m_draft.pending;
    if (std::ranges::count(pending, key, &Task::key) == 0)
        pending.insert(isSlow ? pending.end() : std::ranges::find_if(pending, &Task::isSlow), {key, run, isSlow});
    wait();
    return nullptr;
}

void Desk::wait()
{
    m_draft.isFinal = false;
    if (!std::exchange(m_isWaiting, true))
        say(TR("report", "Working this out…"), Paragraph::Style::Note);
}

std::optional<Chart> worthPrinting(const Chart& chart)
{
    if (chart.heat)
        return chart;
    Chart kept = chart;
    kept.series.clear();
    kept.facets.clear();
    kept.handles.clear();
    std::map<int, int> numbers{{-1, -1}};
    for (const int index : chart.chosenSeries()) {
        const std::vector<Point>& points = chart.series[index].points;
        const bool varies = std::ranges::any_of(
            points, [&](const Point& point) { return std::abs(point.y - points.front().y) > 1e-9; });
        if (chart.style == Chart::Style::Bars ? points.size() > 2 : varies) {
            numbers[index] = static_cast<int>(kept.series.size());
            kept.series.emplace_back(chart.series[index]).facets.clear();
        }
    }
    if (kept.series.empty())
        return std::nullopt;
    std::ranges::copy_if(chart.series, std::back_inserter(kept.series), &Series::isGhost);
    const auto renumber = [&](auto& parts) {
        std::erase_if(parts, [&](const auto& part) { return !numbers.contains(part.series); });
        for (auto& part : parts)
            part.series = numbers[part.series];
    };
    renumber(kept.markers);
    renumber(kept.strips);
    return kept;
}

} // namespace muster
