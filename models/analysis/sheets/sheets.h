// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/advice.h"
#include "models/analysis/report.h"
#include "models/analysis/targets/missions.h"

// A report is a list of sections, and a sheet is a usual choice of them.

namespace muster {

enum class SheetKind : std::uint8_t { Brief, Full, Roster, Story, Targets, Record };

/// In the order of the enumeration, without the last where the game has no lab.
std::vector<Option<SheetKind>> sheetKinds(const Game& game);

struct SectionSpec
{
    enum class Needs : std::uint8_t { Forces, Battle, Advice };

    std::string id;
    Text label;
    Needs needs = Needs::Battle;
};

/// All that a report of this game can have, in their usual order.
std::vector<SectionSpec> sectionsOf(const Game& game);
std::vector<std::string> usualSections(SheetKind sheet, const Game& game);

struct ReportRequest
{
    std::shared_ptr<const Plan> plan;
    std::shared_ptr<const Odds> odds; ///< null while there are none; sections that need a battle are then left out
    Advisor advisor;
    SheetKind sheet = SheetKind::Full;
    std::vector<std::string> sections;
    std::optional<std::int64_t> trial; ///< of the story and the log; a typical one if none
    std::shared_ptr<const Plan> pinned;
    std::function<void(std::vector<Chart>&)> chooseCharts; ///< as the player has them; any thread may call it
    Text date;
    std::string now; ///< for the age of a scan
    std::string row; ///< the id of the one row to have a record sheet; empty for all of the player's side
};

/// Something that takes a while to work out. It holds for one plan and seed.
using Working = std::variant<std::vector<Block>, Advice, std::vector<Chart>, Briefing, TargetList, Missions>;
/// A kind of advice is under the id of its section, so the window can hand over what it has.
using Workings = std::map<std::string, std::shared_ptr<const Working>>;

/// It owns all that it reads.
struct Task
{
    std::string key;
    std::function<Working(const std::stop_token&)> run;
    bool isSlow = false;
};

struct Draft
{
    Report report; ///< with a line in place of each part that is still to come
    std::vector<Task> pending; ///< the quick ones first
    bool isFinal = false;
};

/// As much as can be said at once.
Draft draftReport(const ReportRequest& request, const Workings& workings);
/// The whole of it. The odds, if any, are settled.
Report composeReport(const ReportRequest& request);

} // namespace muster
