// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/point.h"
#include "models/presentation/damage_table.h"

namespace muster {

struct Series
{
    Text label;
    std::optional<Side> side;
    std::vector<Point> points;
    std::vector<Point> low; ///< with `high`, a band around the line
    std::vector<Point> high;
    std::vector<int> facets; ///< for each of the chart's facets, the option that this series belongs to
    std::string quantity; ///< set on the series that the `curve` command prints
    std::optional<Pairing> pairing;
    RowRef row; ///< for one that is about a row, and not a pairing
    int colour = -1; ///< its place among the curves' colours; -1 leaves that to whoever draws it
    bool isGhost = false; ///< an earlier state of the curve of that colour, drawn faintly and never listed
};

struct FacetOption
{
    Text label;
    std::optional<Side> side;
    bool chosen = false;
};

/// One way to choose among many series, such as by weapon or by target.
struct Facet
{
    Text label;
    std::vector<FacetOption> options;
};

/// A stretch of the x axis that deserves a remark.
struct Stretch
{
    double from = 0;
    double to = 0;
    Text label;
    std::optional<Side> side;
};

struct Marker
{
    double x = 0;
    Text label;
    int series = -1; ///< it shows only with this series, and sits on its line
};

/// A bar under the chart that says, along x, which of a few states holds.
struct Strip
{
    struct Band
    {
        double from = 0;
        double to = 0;
        Text label;
        double strength = 1; ///< from 0, blank, to 1, the side's full colour
        int colour = -1; ///< as a series has it, in place of the side's
    };

    Text label;
    std::optional<Side> side;
    std::vector<Band> bands;
    int series = -1; ///< it shows only with this series
};

struct Axis
{
    Text label;
    NumberFormat format;
    double leastTop = 0; ///< a vertical axis reaches this, however low the figures
    std::vector<Text> names; ///< if any, its values are 0, 1, 2 and so on, and stand for these

    Text show(double value) const;
};

/// A point on a curve that the player can drag along x.
struct Handle
{
    int series = 0;
    double x = 0;
    Text label;
    std::string key; ///< of the figure that it stands for
};

/// A figure for each pair of two inputs' values, drawn in place of the lines.
struct HeatMap
{
    struct Cell
    {
        double value = 0;
        int series = 0; ///< whose it is
    };

    Axis rows;
    std::vector<double> xs;
    std::vector<double> ys;
    std::vector<Cell> cells; ///< row by row
};

struct Chart
{
    enum class Style : std::uint8_t { Lines, Bars };

    std::string id;
    Text title;
    Text subtitle; ///< the conditions that it holds for
    Style style = Style::Lines;
    Axis x;
    Axis y;
    double barWidth = 1;
    std::vector<Series> series;
    std::vector<Facet> facets;
    std::vector<Stretch> stretches;
    std::vector<Marker> markers;
    std::vector<Strip> strips;
    std::vector<Handle> handles;
    std::optional<HeatMap> heat;
    bool explainsPoints = false; ///< through Views::explainPoint()
    bool marksCrossovers = false;
    bool isAside
        = false; ///< of something that nobody in the plan has, so it is printed only if the player is looking at it

    std::optional<double> cursor;
    std::string cursorSetting; ///< the setting that dragging the cursor changes
    std::string cursorRow; ///< or the id of the row whose count it changes
    double cursorScale = 1; ///< what one unit of that row adds to x
    std::vector<Text> findings; ///< what the chart says, in sentences
    Text note; ///< how to read it

    /// The series whose options are all chosen, without the ghosts.
    std::vector<int> chosenSeries() const;
    bool cursorMoves() const { return !cursorSetting.empty() || !cursorRow.empty(); }
};

/// The means of a plan's odds.
struct Averages
{
    std::vector<double> figures; ///< as its layout has them
    std::vector<double> survivors; ///< by row
    double attackersWin = 0;
};

struct ChartRequest
{
    std::uint64_t seed = 1; ///< for charts that are sampled
    std::stop_token stop;
    Averages averages; ///< for briefings that need the odds
};

struct Crossover
{
    Point at;
    int leader = 0; ///< the series that is highest from here on
};

/// Where the highest of the given series changes. They must share their x values.
std::vector<Crossover> crossovers(const Chart& chart, const std::vector<int>& series);

/// How a figure comes about: base value, each modifier in order, result.
struct Explanation
{
    Text title;
    std::vector<Step> steps;
    std::optional<Chart> distribution;
};

class Distribution;
Chart barChart(const Distribution& distribution, Text title, Text amountLabel, Side side);

} // namespace muster
