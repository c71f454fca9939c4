// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/advisor.h"
#include "models/analysis/map_picture.h"
#include "models/analysis/summary.h"

#include <variant>

namespace muster {

struct Advice;

struct Heading
{
    Text text;
};

struct Paragraph
{
    Text text;
    bool isBullet = false;
};

/// Drawn side by side.
struct Charts
{
    std::vector<Chart> charts;
};

using Block = std::variant<Heading, Paragraph, Verdict, Table, Charts, MapPicture>;

/// What a report says, whether it ends up on paper, in HTML or as plain text.
struct Report
{
    Text title;
    Text subtitle;
    std::vector<Block> blocks;
    bool onePage = false;
};

struct ReportOptions
{
    bool brief = false;
    bool withLog = false;
    std::optional<std::int64_t> trial; ///< the one to log; a typical one if none
    std::optional<Advisor> advisor; ///< a full report with one has advice
    std::shared_ptr<const Plan> pinned; ///< the advice compares the plan with it
};

Report composeReport(const Plan& plan, const Game& game, const Odds& odds, const ReportOptions& options,
    const std::stop_token& stop = {});

void addAdvice(Report& report, const Advice& advice);

/// The game, its main settings, and whose side the verdict is from.
Text subtitleOf(const Plan& plan, const Schema& schema);

/// A few lines to paste into a chat.
Text chatSummary(const Plan& plan, const Game& game, const Odds& odds);

/// Up to `mostRows` events, indented by depth.
Table logTable(const Replay& replay, int mostRows);

} // namespace muster
