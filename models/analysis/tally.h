// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/objectives.h"
#include "models/analysis/sample.h"
#include "models/random/strands.h"

namespace muster {

/// The totals of many trials of one battle.
class Tally
{
public:
    Tally(const Plan& plan, const ResultLayout& layout);

    /// Returns the work that the trial counts for.
    std::int64_t add(const Result& result, std::int64_t trial);
    void merge(const Tally& other);

    std::int64_t runs() const { return m_rounds.count(); }
    std::int64_t work() const { return m_work; }
    std::int64_t count(Outcome outcome) const;
    Objective objective(Side side) const { return m_objectives.of(side); }
    /// The trials in which a side met its objective.
    std::int64_t successes(Side side) const { return m_successes[indexOf(side)]; }
    /// How many trials are worth one independent one: 1, unless they share draws of unknowns.
    double overlap() const { return std::max(m_strands[0].overlap(), m_strands[1].overlap()); }
    /// The margins of the trials that ended this way.
    const Sample& ending(int index) const { return m_endings[index]; }
    Sample margins(Outcome outcome) const;
    const Sample& rounds() const { return m_rounds; }
    /// Without the props, and with each unknown count at its middle.
    std::int64_t fielded(Side side) const { return m_fielded[indexOf(side)]; }
    const Sample& lost(Side side) const { return m_lost[indexOf(side)]; }
    int rows() const { return static_cast<int>(m_survivors.size()); }
    const Sample& survivors(int row) const { return m_survivors[row]; }
    const Sample& figure(int index) const { return m_figures[index]; }

private:
    Objectives m_objectives;
    std::array<std::int64_t, 2> m_successes{};
    std::array<Strands, 2> m_strands; ///< of the successes
    std::vector<std::optional<Side>> m_rowSides; ///< none for a prop
    std::array<std::int64_t, 2> m_fielded{};
    std::vector<Outcome> m_outcomes;
    std::vector<Sample> m_endings;
    Sample m_rounds;
    std::array<Sample, 2> m_lost;
    std::vector<Sample> m_survivors;
    std::vector<Sample> m_figures;
    std::int64_t m_work = 0;
};

} // namespace muster
