// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/map_picture.h"
#include "models/analysis/summary.h"
#include "models/presentation/briefing.h"

#include <cmath>
#include <variant>

namespace muster {

struct Advice;

struct Heading
{
    Text text;
};

struct Paragraph
{
    enum class Style : std::uint8_t { Plain, Bullet, Strong, Note };

    Text text;
    Style style = Style::Plain;
};

/// Drawn side by side.
struct Charts
{
    std::vector<Chart> charts;
};

struct MapFigure
{
    MapPicture picture;
    bool isLarge = false;
};

/// One row of a roster, to be used at the table.
struct Card
{
    /// A pool to tick off.
    struct Boxes
    {
        Text label;
        double most = 0;
        double lost = 0; ///< before the battle
        double each = 1; ///< what a box stands for
        bool startsLine = false;

        int count() const { return static_cast<int>(std::ceil(most / each)); }
        int crossed() const { return static_cast<int>(lost / each); }
        Text caption() const;
    };

    Text title;
    std::vector<Text> lines;
    Table strip; ///< a few lines of figures along the range
    std::vector<std::vector<Boxes>> units;
    Text note;
};

using Block = std::variant<Heading, Paragraph, Verdict, Table, Matrix, Charts, MapFigure, Card>;

/// What a report says, whether it ends up on paper, in a web page, a post or plain text.
struct Report
{
    Text title;
    Text subtitle;
    std::vector<Block> blocks;
    std::size_t briefBlocks = 0; ///< so many at the start are to fit the first page
};

void addAdvice(Report& report, const Advice& advice);

/// The plan's name, or else who fights whom.
Text titleOf(const Plan& plan);
/// The assumptions in two sentences: the rules, and the guessed figures.
std::vector<Text> briefAssumptions(const std::vector<Assumption>& assumptions);
/// The game, its main settings, and whose side the verdict is from.
Text subtitleOf(const Plan& plan, const Schema& schema);

/// A few lines to paste into a chat.
Text chatSummary(const Plan& plan, const Game& game, const Odds& odds);

/// Up to `mostRows` events, indented by depth.
Table logTable(const Replay& replay, int mostRows);

} // namespace muster
