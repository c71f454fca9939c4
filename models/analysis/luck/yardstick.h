// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/advisor.h"

namespace muster {

/// Measures a real result and simulated ones in the same way.
class Yardstick
{
public:
    struct Measure
    {
        enum class Of : std::uint8_t { Survivors, Points, Length, Figure };

        Of of = Of::Survivors;
        FigureSpec spec;
        std::vector<int> rows; ///< whose survivors or points it adds up
        std::optional<double> outOf; ///< set where survivors are read as losses
        bool isDetail = false; ///< it is of one row
    };

    /// One fight.
    struct Marks
    {
        std::vector<double> values; ///< by measure; not a number where it has none
        double standing = 0; ///< more is better for the attackers
        std::vector<double> drawn; ///< by unknown
    };

    Yardstick(const Plan& plan, const Game& game, const ResultLayout& layout, const Aftermath& real);

    const std::vector<Measure>& measures() const { return m_measures; }
    const Marks& real() const { return m_real; }
    /// Beside the survivors, a figure such as the loot says more of the plan's settings than of the fight.
    bool followsFromSurvivors(std::size_t measure) const
    {
        return m_listsUnits && m_measures[measure].of == Measure::Of::Figure;
    }
    /// Fights the plan, or one that differs in a figure, as far as the real fight went. Throws Cancelled.
    std::vector<Marks> simulate(
        const Advisor& advisor, const Plan& plan, std::int64_t mostRuns, std::int64_t budget) const;

private:
    struct Line
    {
        std::optional<Side> side; ///< none for a prop
        std::optional<Vital> vital;
        double share = 0; ///< of its side's worth, for each unit
    };

    void weighRows(const Plan& plan, const Game& game, const ResultLayout& layout, const Aftermath& real);
    void addMeasuresOfRows(const Plan& plan);
    double standingOf(std::optional<Outcome> outcome, std::span<const std::int64_t> survivors,
        std::span<const double> points, int length) const;
    double standingOf(std::optional<Outcome> outcome, std::array<double, 2> kept, int length) const;
    Marks marksOf(std::span<const std::int64_t> survivors, std::span<const double> points, int length) const;

    int m_rounds;
    bool m_knowsOutcome;
    bool m_listsUnits;
    bool m_knowsLosses; ///< if only by their worth
    std::vector<Line> m_lines;
    std::array<double, 2> m_worths{};
    std::vector<Measure> m_measures;
    Marks m_real;
};

} // namespace muster
