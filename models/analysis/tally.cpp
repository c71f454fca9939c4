// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/tally.h"

#include "models/text/assert.h"

namespace muster {
namespace {

void mergeEach(std::span<Sample> into, std::span<const Sample> from)
{
    for (std::size_t index = 0; index < into.size(); ++index)
        into[index].merge(from[index]);
}

} // namespace

Tally::Tally(const Plan& plan, const ResultLayout& layout)
    : m_objectives(plan, layout)
    , m_endings(layout.endings.size())
    , m_survivors(plan.rows().size())
    , m_figures(layout.figures.size())
{
    for (const RowRef ref : plan.rows()) {
        m_rowSides.emplace_back();
        if (std::ranges::find(layout.props, ref) == layout.props.end()) {
            m_rowSides.back() = plan.sideOf(ref);
            m_fielded[indexOf(plan.sideOf(ref))] += plan.row(ref).fielded();
        }
    }
    for (const Ending& ending : layout.endings)
        m_outcomes.push_back(ending.outcome);
}

std::int64_t Tally::add(const Result& result, std::int64_t trial)
{
    MUSTER_ASSERT(
        result.ending >= 0 && result.ending < std::ssize(m_endings) && result.rounds >= 0 && result.work >= 0);
    MUSTER_ASSERT(std::ranges::all_of(result.survivors, [](std::int64_t left) { return left >= 0; }));
    m_endings[result.ending].add(result.margin, trial);
    m_rounds.add(result.rounds, trial);
    std::array<std::int64_t, 2> lost = result.fielded.empty() ? m_fielded : std::array<std::int64_t, 2>();
    for (std::size_t row = 0; row < result.fielded.size(); ++row) {
        if (m_rowSides[row])
            lost[indexOf(*m_rowSides[row])] += result.fielded[row];
    }
    const std::array<std::int64_t, 2> fielded = lost;
    for (std::size_t row = 0; row < m_survivors.size(); ++row) {
        m_survivors[row].add(result.survivors[row], trial);
        if (m_rowSides[row])
            lost[indexOf(*m_rowSides[row])] -= result.survivors[row];
    }
    MUSTER_ASSERT(lost[0] >= 0 && lost[1] >= 0);
    for (const Side side : bothSides) {
        const int index = indexOf(side);
        m_lost[index].add(lost[index], trial);
        const bool isMet = m_objectives.isMet(side, result, lost[index] < fielded[index]);
        m_successes[index] += isMet ? 1 : 0;
        m_strands[index].add(result.strand, isMet ? 1 : 0);
    }
    for (std::size_t figure = 0; figure < m_figures.size(); ++figure) {
        if (result.figures[figure] != Result::noFigure)
            m_figures[figure].add(result.figures[figure], trial);
    }
    m_work += result.allWork();
    return result.allWork();
}

void Tally::merge(const Tally& other)
{
    mergeEach(m_endings, other.m_endings);
    m_rounds.merge(other.m_rounds);
    mergeEach(m_lost, other.m_lost);
    mergeEach(m_survivors, other.m_survivors);
    mergeEach(m_figures, other.m_figures);
    for (std::size_t side = 0; side < m_successes.size(); ++side) {
        m_successes[side] += other.m_successes[side];
        m_strands[side].merge(other.m_strands[side]);
    }
    m_work += other.m_work;
}

std::int64_t Tally::count(Outcome outcome) const
{
    std::int64_t total = 0;
    for (std::size_t index = 0; index < m_endings.size(); ++index)
        total += m_outcomes[index] == outcome ? m_endings[index].count() : 0;
    return total;
}

Sample Tally::margins(Outcome outcome) const
{
    Sample all;
    for (std::size_t index = 0; index < m_endings.size(); ++index) {
        if (m_outcomes[index] == outcome)
            all.merge(m_endings[index]);
    }
    return all;
}

} // namespace muster
