// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/plan.h"
#include "models/plan/point.h"
#include "models/text/text.h"

// The kinds of view that a game fills with data. The window, the report and the command line each know how to show
// them.

#include <functional>
#include <stop_token>

namespace muster {

struct Column
{
    std::string key;
    Text label;
    Text help;
    bool shaded = false;
    bool lowIsStrong = false; ///< shade small values most, as for shots to kill
    bool figures = false; ///< set like numbers, even where its cells are words
};

struct TableRow
{
    std::vector<Text> cells;
    std::optional<Side> side;
    bool muted = false;
    bool strong = false;
};

struct Table
{
    Text title;
    std::vector<Column> columns;
    std::vector<TableRow> rows;
    Text note;
};

/// One weapon of one row, against one enemy row.
struct Pairing
{
    RowRef shooter;
    std::string weapon;
    std::string slot;
    RowRef target;
    std::string condition;
};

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
};

struct Chart
{
    enum class Style : std::uint8_t { Lines, Bars };

    std::string id;
    Text title;
    Style style = Style::Lines;
    Axis x;
    Axis y;
    double barWidth = 1;
    std::vector<Series> series;
    std::vector<Facet> facets;
    std::vector<Stretch> stretches;
    std::vector<Marker> markers;
    std::vector<Strip> strips;
    bool explainsPoints = false; ///< through Views::explainPoint()
    bool marksCrossovers = false;
    std::vector<std::string> overlayKinds; ///< the kinds of entry that can be drawn beside the plan's own
    std::optional<double> cursor;
    std::string cursorSetting; ///< the setting that dragging the cursor changes
    std::string cursorRow; ///< or the id of the row whose count it changes
    double cursorScale = 1; ///< what one unit of that row adds to x
    std::vector<Text> findings; ///< what the chart says, in sentences
    Text note; ///< how to read it

    /// The series whose options are all chosen.
    std::vector<int> chosenSeries() const;
    bool cursorMoves() const { return !cursorSetting.empty() || !cursorRow.empty(); }
};

/// Entries of the plan's catalogue to draw beside its forces: weapons in the hands of `row`, units as targets.
struct Overlay
{
    std::vector<Entry> entries;
    RowRef row;
};

struct ChartRequest
{
    Overlay overlay;
    std::uint64_t seed = 1; ///< for charts that are sampled
    std::stop_token stop;
};

struct Crossover
{
    Point at;
    int leader = 0; ///< the series that is highest from here on
};

/// Where the highest of the given series changes. They must share their x values.
std::vector<Crossover> crossovers(const Chart& chart, const std::vector<int>& series);

/// A new value for a field of the group with this id.
struct GroupEdit
{
    std::string group;
    std::string key;
    Value value;
};

/// What comes of each choice of one party against each choice of another.
struct Matrix
{
    struct Cell
    {
        std::vector<Text> lines; ///< one for each of the matrix's measures
        double lean = 0; ///< from -1, best for the defenders, to 1, best for the attackers
        bool isCurrent = false;
        std::vector<GroupEdit> edits; ///< what makes it the plan
    };

    Text title;
    Text corner; ///< whose choices the rows and the columns are
    std::vector<Text> rows;
    std::vector<Text> columns;
    std::vector<Text> measures;
    std::vector<Cell> cells; ///< row by row
    Text editLabel; ///< for the undo step
    Text note;
};

/// A page of results that only one game has.
struct Briefing
{
    std::vector<Text> findings;
    std::vector<Matrix> matrices;
    std::vector<Table> tables;
};

struct Measure
{
    Column column;
    NumberFormat format;
};

struct DamageRow
{
    Pairing pairing;
    Text shooter;
    Text weapon;
    Text target;
    bool fires = true;
    std::vector<std::optional<double>> values; ///< one for each measure; infinite for "never"
};

struct DamageTable;

/// Every row of one side meets every row of the other, so the table of a large plan has millions of lines.
struct DamageRequest
{
    std::stop_token stop;
    std::size_t mostRows = 20'000;
    /// If given, it sees the rows whenever there are `mostRows`, and they then make room for the next.
    std::function<void(const DamageTable&)> onPart;
};

struct DamageTable
{
    std::vector<Measure> measures;
    std::vector<DamageRow> rows;
    Text note;
    Text weaponHeading; ///< if the rows' second cell is something other than a weapon's name
    bool isCutShort = false;

    /// False once the table is full, and this row was left out. Throws Cancelled.
    bool add(DamageRow row, const DamageRequest& request);
};

struct Step
{
    Text what;
    Text working;
    Text result;
};

/// How a figure comes about: base value, each modifier in order, result.
struct Explanation
{
    Text title;
    std::vector<Step> steps;
    std::optional<Chart> distribution;
};

class Distribution;
Chart barChart(const Distribution& distribution, Text title, Text amountLabel, Side side);

/// The views of one plan that can be fought. Each is worked out when it is asked for, and may take long.
class Views
{
public:
    virtual ~Views() = default;

    virtual std::vector<Chart> charts(const ChartRequest& request) const = 0;
    /// One point of a chart that explains its points.
    virtual Explanation explainPoint(const Chart& /*chart*/, int /*series*/, double /*x*/) const { return {}; }
    virtual DamageTable damageTable(const DamageRequest& request) const = 0;
    /// One cell of the damage table.
    virtual Explanation explainCell(int row, int measure) const = 0;
    /// The pages that Vocabulary::briefings names.
    virtual Briefing briefing(int /*page*/, const ChartRequest& /*request*/) const { return {}; }
};

} // namespace muster
