// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/explorer/testbed.h"
#include "models/presentation/chart.h"

// What the explorer shows, for the window, the report and the command line alike.
namespace muster {

constexpr std::size_t mostTicked = 12;

/// The whole catalogue in the hands of a plan's shooter. It serves for any inputs, and any choice of what to draw.
class ExplorerSetup
{
public:
    ExplorerSetup(const Plan& plan, const Game& game, const Catalogue& known);
    ExplorerSetup(const ExplorerSetup&) = delete;

    const Game& game() const { return m_game; }
    const ExplorerSpec& spec() const { return *m_game.schema().explorer; }
    const FieldSpecs& fields() const { return m_fields; }
    const Testbed& testbed() const { return m_testbed; }
    const Arsenal& arsenal() const { return *m_arsenal; }
    /// -1 if the arsenal has none of that name.
    int find(const std::string& name) const;
    /// How many the player owns; nothing if the stock does not say.
    std::optional<std::int64_t> owned(int weapon) const;
    bool namesWeapons() const { return m_namesWeapons; }
    /// Whether its curves run along the range.
    bool hasRanges() const { return spec().mainInput == m_game.schema().rangeKey; }

private:
    const Game& m_game;
    FieldSpecs m_fields;
    Testbed m_testbed;
    std::unique_ptr<const Arsenal> m_arsenal;
    std::map<std::string, int> m_numbers;
    StockList m_stock;
    bool m_namesWeapons = false;
};

/// The weapons that pass the filters, at some inputs.
struct WeaponList
{
    struct Line
    {
        int weapon = 0;
        Shot shot;
        double forCost = 0;
        double bestFrom = 0; ///< where along the main input its damage is highest
        double bestTo = 0;
    };

    std::vector<Line> lines; ///< the best by the chosen measure first
    std::vector<double> steps;
    std::vector<Shot> curves; ///< for each weapon of the arsenal that is listed, from `starts`
    std::vector<std::size_t> starts; ///< by line

    std::span<const Shot> curveOf(std::size_t line) const
    {
        return std::span(curves).subspan(starts[line], steps.size());
    }
};

struct Exploration
{
    std::shared_ptr<const ExplorerSetup> setup;
    Fields inputs; ///< the player's, over the plan's
    Text conditions; ///< shooter, target and all inputs, in words
    WeaponList list;
    Chart chart;
    std::vector<int> drawn; ///< the weapon of each of the chart's series that is no ghost
    BestPair pair;
    Text pairText;
    std::array<int, 2> pairSpan{};

    FieldReader reader() const { return {setup->fields(), inputs}; }
};

/// `plan` is the setup's own, or differs from it only in the explorer's inputs, drawn weapons and what-ifs.
Exploration explore(std::shared_ptr<const ExplorerSetup> setup, const Plan& plan);

/// The values of an input that an axis shows, with the present one among them.
std::vector<double> stepsAlong(
    const ExplorerSetup& setup, const FieldReader& inputs, const std::string& key, std::span<const int> weapons);
double measured(const ExplorerSetup& setup, Gauged measure, int weapon, const Shot& shot);

/// The figures that the explorer works out, which come before the arsenal's own columns.
std::vector<Column> workedColumns(const ExplorerSetup& setup);
/// One for each of those.
std::vector<Text> workedFigures(const ExplorerSetup& setup, const WeaponList::Line& line);
Text weaponLabel(const Arsenal::Item& item);
Text pairSentence(const Exploration& exploration);
/// Of these lines of the list.
Table tabulate(const Exploration& exploration, std::span<const int> lines);

/// Draws a weapon, in the first free colour, or stops drawing it. False if there are too many.
bool setDrawn(ExplorerState& state, const std::string& weapon, bool isDrawn);

} // namespace muster
