// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/tally.h"

namespace muster {
namespace {

void mergeEach(std::span<Sample> into, std::span<const Sample> from)
{
    for (std::size_t index = 0; index < into.size(); ++index)
        into[index].merge(from[index]);
}

} // namespace

Tally::Tally(const Plan& plan, const Ledger& ledger)
    : m_endings(ledger.endings.size())
    , m_survivors(plan.rows().size())
    , m_figures(ledger.figures.size())
{
    for (const RowRef ref : plan.rows()) {
        m_rowSides.emplace_back();
        if (std::ranges::find(ledger.props, ref) == ledger.props.end()) {
            m_rowSides.back() = plan.sideOf(ref);
            m_fielded[indexOf(plan.sideOf(ref))] += plan.row(ref).fielded();
        }
    }
    for (const Ending& ending : ledger.endings)
        m_outcomes.push_back(ending.outcome);
}

Result Tally::blankResult() const
{
    return {.survivors = std::vector<std::int64_t>(m_survivors.size()),
        .figures = std::vector<std::int64_t>(m_figures.size())};
}

void Tally::add(const Result& result, std::int64_t trial)
{
    m_endings[result.ending].add(result.margin, trial);
    m_rounds.add(result.rounds, trial);
    std::array<std::int64_t, 2> lost = m_fielded;
    for (std::size_t row = 0; row < m_survivors.size(); ++row) {
        m_survivors[row].add(result.survivors[row], trial);
        if (m_rowSides[row])
            lost[indexOf(*m_rowSides[row])] -= result.survivors[row];
    }
    m_lost[0].add(lost[0], trial);
    m_lost[1].add(lost[1], trial);
    for (std::size_t figure = 0; figure < m_figures.size(); ++figure) {
        if (result.figures[figure] != Result::noFigure)
            m_figures[figure].add(result.figures[figure], trial);
    }
    // Setting up and counting a trial is work too.
    m_work += result.work + std::ssize(m_survivors) + std::ssize(m_figures) + 1;
}

void Tally::merge(const Tally& other)
{
    mergeEach(m_endings, other.m_endings);
    m_rounds.merge(other.m_rounds);
    mergeEach(m_lost, other.m_lost);
    mergeEach(m_survivors, other.m_survivors);
    mergeEach(m_figures, other.m_figures);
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
