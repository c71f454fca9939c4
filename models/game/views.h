// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/presentation/briefing.h"
#include "models/presentation/chart.h"

namespace muster {

/// The charts and tables of one plan that can be fought. Each is worked out when it is asked for, and may take long.
/// A game gives those that it has.
class Views
{
public:
    virtual ~Views() = default;

    virtual std::vector<Chart> charts(const ChartRequest& /*request*/) const { return {}; }
    /// One point of a chart that explains its points.
    virtual Explanation explainPoint(const Chart& /*chart*/, int /*series*/, double /*x*/) const { return {}; }
    virtual DamageTable damageTable(const DamageRequest& /*request*/) const { return {}; }
    /// One cell of the damage table.
    virtual Explanation explainCell(int /*row*/, int /*measure*/) const { return {}; }
    /// The pages that Vocabulary::briefings names.
    virtual Briefing briefing(int /*page*/, const ChartRequest& /*request*/) const { return {}; }
    /// The game's own tables.
    virtual std::vector<Table> referenceTables() const { return {}; }
};

/// For views that are worked out from the plan and the game's Setup.
template<typename Setup>
class ViewsOf : public Views
{
public:
    ViewsOf(const Plan& plan, Setup setup)
        : m_plan(plan)
        , m_setup(std::move(setup))
    {
    }

protected:
    const Plan& m_plan;
    Setup m_setup;
};

} // namespace muster
