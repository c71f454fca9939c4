// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/plan/review.h"
#include "models/plan/grids.h"

namespace muster::ogame {

std::vector<GroupSummary> summariesOf(const Plan& plan, const Setup& setup)
{
    std::vector<GroupSummary> summaries = fleet::summariesOf(plan, setup, [&](const Group& group) {
        const FieldReader fields(schema().groupFields, group.fields);
        const auto [weapons, shielding, armour] = Classes{fields, settingsOf(plan)}.levels();
        const auto chosen = [&]<typename Class>(const Key<Class>& key) {
            return fields[key] == Class::None ? Text() : fields.shown(key);
        };
        return Text::join({TR("ogame", "fights at levels %1 / %2 / %3").with(weapons, shielding, armour),
                              chosen(keys::playerClass), chosen(keys::allianceClass), fields[keys::coordinates]},
            " · ");
    });
    for (const RowRef ref : plan.rows())
        put(summaries[ref.group].rows[ref.row].derived, keys::lifeform,
            gridFigures(plan.groups[ref.group], lifeformGrid(), plan.row(ref)));
    return summaries;
}

} // namespace muster::ogame
