// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/battle.h"
#include "models/plan/schema.h"

namespace muster {

/// What each side of one battle is out to do.
class Objectives
{
public:
    Objectives(const Plan& plan, const ResultLayout& layout);

    Objective of(Side side) const { return m_objectives[indexOf(side)]; }
    /// `hasUnitsLeft` does not count the props.
    bool isMet(Side side, const Result& result, bool hasUnitsLeft) const
    {
        if (of(side) == Objective::Deny)
            return result.get(m_attackersProfit) <= 0;
        return m_isGoodEnding[result.ending][indexOf(side)] && (hasUnitsLeft || of(side) == Objective::Win);
    }

private:
    std::array<Objective, 2> m_objectives{};
    std::vector<std::array<bool, 2>> m_isGoodEnding;
    FigureId m_attackersProfit; ///< with the debris
};

} // namespace muster
