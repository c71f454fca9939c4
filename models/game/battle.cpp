// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/game/battle.h"

#include "models/text/cancelling.h"

namespace muster {

int ResultLayout::addEnding(Ending ending)
{
    endings.push_back(std::move(ending));
    return static_cast<int>(endings.size()) - 1;
}

FigureId ResultLayout::add(FigureSpec figure)
{
    figures.push_back(std::move(figure));
    return {static_cast<int>(figures.size()) - 1};
}

Result Result::blank(const Plan& plan, const ResultLayout& layout)
{
    return {.survivors = std::vector<std::int64_t>(plan.rows().size()),
        .figures = std::vector<std::int64_t>(layout.figures.size())};
}

void runTrial(Fight& fight, Dice dice, Result& result, const std::stop_token& stop, Log* log)
{
    runRounds(fight, dice, 0, result, stop, log);
}

void runRounds(Fight& fight, Dice dice, int rounds, Result& result, const std::stop_token& stop, Log* log)
{
    fight.start(dice, log);
    while (!stop.stop_requested() && !fight.isOver() && (rounds == 0 || fight.round() < rounds))
        fight.fightRound(stop);
    throwIfCancelled(stop);
    fight.settle(result);
}

} // namespace muster
