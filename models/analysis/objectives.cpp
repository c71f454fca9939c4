// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/objectives.h"

namespace muster {

Objectives::Objectives(const Plan& plan, const ResultLayout& layout)
    : m_isGoodEnding(layout.endings.size())
    , m_attackersProfit(layout.profitWithDebris[indexOf(Side::Attacker)])
{
    for (const Side side : bothSides) {
        const Objective wanted = objectiveOf(plan, side);
        // A plan can be compared with one of a game that counts no profit.
        m_objectives[indexOf(side)]
            = wanted == Objective::Deny && m_attackersProfit.index < 0 ? Objective::Win : wanted;
        for (std::size_t index = 0; const Ending& ending : layout.endings)
            m_isGoodEnding[index++][indexOf(side)] = of(side) == Objective::Win
                ? ending.outcome == winFor(side)
                : std::ranges::count(ending.wipesOut, side) == 0;
    }
}

} // namespace muster
