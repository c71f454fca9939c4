// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

// Setting up a battle takes longer than fighting it, so the trials of a plan with unknowns share each draw of them in
// blocks. Draws are dealt to strands in turn. How far the strands' results differ shows what the sharing has cost.

namespace muster {

constexpr int strandCount = 16;

struct TrialBlock
{
    std::int64_t number = 0;
    bool isFirstTrial = false;

    int strand() const { return static_cast<int>(number % strandCount); }
};

/// Blocks start one trial long, and double each time that every strand has had one, up to `longest`.
TrialBlock blockOf(std::int64_t trial, std::int64_t longest);

/// A block's place in [0, 1) along each of several spans. Any sixteen blocks in a row fall one in each sixteenth of a
/// span, and those of a strand spread evenly over all spans together.
void spreadEvenly(std::uint64_t seed, std::int64_t block, std::span<double> places);

/// What a figure adds up to in each strand.
class Strands
{
public:
    /// A negative strand is that of a trial that shares nothing.
    void add(int strand, double value)
    {
        if (strand >= 0) {
            ++m_runs[strand];
            m_sums[strand] += value;
            m_squares += value * value;
        }
    }
    void merge(const Strands& other);
    /// How many trials are worth one independent one; at least 1.
    double overlap() const;

private:
    std::array<std::int64_t, strandCount> m_runs{};
    std::array<double, strandCount> m_sums{};
    double m_squares = 0;
};

} // namespace muster
