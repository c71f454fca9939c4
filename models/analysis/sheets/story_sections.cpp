// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/sheets/desk.h"
#include "models/analysis/story.h"

#include <utility>

namespace muster {
namespace {

void addReplayed(Desk& desk, const std::string& name, Desk::Blocks (*write)(const Advisor&, const Plan&, const Replay&))
{
    if (const std::optional<std::int64_t> trial = desk.trial())
        desk.addWorked(
            name + " " + std::to_string(*trial), [trial = *trial, write](const Advisor& advisor, const Plan& plan) {
                return write(
                    advisor, plan, Replay(plan, advisor.game->prepare(plan), advisor.seed, trial, advisor.stop));
            });
}

} // namespace

void writeStory(Desk& desk)
{
    if (desk.request().sheet != SheetKind::Story)
        desk.head(TR("report", "Story of a battle"));
    addReplayed(desk, "story", [](const Advisor& advisor, const Plan& plan, const Replay& replay) {
        Story story = storyOf(plan, replay, advisor.stop);
        Desk::Blocks blocks{Paragraph{replay.describe(replay.size() - 1).sentence, Paragraph::Style::Strong},
            Paragraph{
                TR("report", "This is simulated battle %1 of seed %2, and only one of the ways in which it can go.")
                    .with(std::to_string(replay.trial()), std::to_string(replay.seed())),
                Paragraph::Style::Note}};
        if (!replay.frames().empty()) {
            MapPicture map = aftermathOf(replay);
            map.title = {};
            blocks.emplace_back(MapFigure{std::move(map), true});
        }
        for (Table* table : {&story.rounds, &story.units}) {
            if (!table->rows.empty())
                blocks.emplace_back(std::move(*table));
        }
        return blocks;
    });
}

void writeLog(Desk& desk)
{
    addReplayed(desk, "log", [](const Advisor& /*advisor*/, const Plan& /*plan*/, const Replay& replay) {
        constexpr int mostEvents = 10'000;
        Table log = logTable(replay, mostEvents);
        Desk::Blocks blocks{Heading{std::exchange(log.title, {})}};
        blocks.emplace_back(std::move(log));
        return blocks;
    });
}

} // namespace muster
