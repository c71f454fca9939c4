// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/views/views.h"

#include "models/games/ogame/rules/units.h"
#include "models/plan/local_names.h"

namespace muster::ogame {

std::vector<Table> referenceTables(const Plan& plan, const fleet::Setup& setup)
{
    Table table{TR("ogame", "Rapid fire"),
        {{"shooter", TR("ogame", "Shooter")}, {"target", TR("ogame", "Target")},
            {"rapidFire", TR("ogame", "Rapid fire"), {}, true}},
        {}, TR("ogame", "For the types in this plan, against any target.")};
    std::vector<std::string> listed;
    for (const fleet::UnitRow& unit : setup.rows) {
        if (std::ranges::find(listed, unit.type) != listed.end())
            continue;
        listed.push_back(unit.type);
        for (const auto& [id, name] : unitNames()) {
            if (const std::uint32_t rate = unit.rapidFireAgainst(name); rate > 1)
                table.rows.push_back({{localName(plan, unit.type), localName(plan, name), rate}});
        }
    }
    return {table};
}

} // namespace muster::ogame
