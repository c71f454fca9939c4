// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/models/games/planets4/support/bases.h"

#include "tests/support/plans.h"

namespace muster::testing {

std::string basesText(const std::vector<BaseSketch>& sketches, const std::string& settings)
{
    std::string groups;
    for (const BaseSketch& base : sketches) {
        groups += "{'name': '" + base.name + "', 'side': '" + (groups.empty() ? "attacker" : "defender")
            + "', 'race': '" + base.race + "', 'mode': '" + base.mode + "', 'units': [";
        for (const auto& [type, count] : base.units)
            groups += "{'type': '" + type + "', 'count': " + std::to_string(count) + "},";
        groups += "], " + base.fields + "},";
    }
    return "{'format': 1, 'game': 'planets4', 'settings': {" + settings + "}, 'groups': [" + groups + "]}";
}

Plan bases(const std::vector<BaseSketch>& sketches, const std::string& settings)
{
    return planFrom(basesText(sketches, settings));
}

Plan fullFight(const std::string& settings, std::int64_t scale)
{
    Plan plan
        = bases({{"A", "Capture!",
                     {{"Troops", 4000}, {"Crew", 1000}, {"High Guard", 50}, {"Fighter 1", 40}, {"Assault Unit 1", 60}}},
                    {"B", "Crush Kill Destroy!",
                        {{"Colonists", 500'000}, {"Troops", 1800}, {"Crew", 2000}, {"High Guard", 20},
                            {"Fighter 1", 20}, {"Assault Unit 1", 30}, {"Laser Turret", 10}, {"AA Gun", 5}}}},
            settings);
    for (const RowRef ref : plan.rows())
        plan.row(ref).count = std::min<std::int64_t>(50'000'000, plan.row(ref).count * scale);
    return plan;
}

} // namespace muster::testing
