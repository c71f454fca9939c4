// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/colony/plan/review.h"

namespace muster::colony {

std::vector<GroupSummary> summariesOf(const Plan& plan, const Setup& setup)
{
    return fleet::summariesOf(plan, setup, [&](const Group& group) {
        std::vector<Text> levels;
        for (const Research& research : researches())
            levels.push_back(Text::join({research.name, levelOf(plan, group, research)}, " "));
        return Text::join(levels);
    });
}

} // namespace muster::colony
