// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/planets4/views/views.h"

namespace muster::planets4 {
namespace {

Table marshallingTable()
{
    Table table{TR("planets4", "What each mode marshals"), {{"mode", TR("planets4", "Attack mode")}}, {},
        TR("planets4", "Shares are rounded down for each kind. Colonists and guns never march.")};
    const std::array kinds{Troop, Crew, HighGuard, Fighter1, Assault1};
    for (const Kind kind : kinds) {
        const Text vehicles = isFighter(kind) ? TR("planets4", "Fighters") : TR("planets4", "Assault units");
        table.columns.push_back({kindId(kind), isPersonnel(kind) ? kindName(kind) : vehicles});
    }
    for (const Mode mode : allModes) {
        table.rows.push_back({{modeName(mode)}});
        for (const Kind kind : kinds)
            table.rows.back().cells.push_back(percent(marchingPercent(mode, kind) / 100.0));
    }
    return table;
}

Table ratingsTable(const Entry& entry, const Plan& plan)
{
    const Race race = raceOf(entry, plan);
    Table table{TR("planets4", "Strength and fire: %1").with(entry.name),
        {{"kind", TR("planets4", "Kind")}, {.key = "strength", .label = TR("planets4", "Strength"), .figures = true}},
        {}, TR("planets4", "For one unit. Fire against each class is assumed, and so is the strength of fighters.")};
    for (int targetClass = 0; targetClass < classCount; ++targetClass)
        table.columns.push_back({classId(targetClass), className(targetClass)});
    for (int kind = 0; kind < kindCount; ++kind) {
        table.rows.push_back({{kindName(kind, race.special), strengthText(isGun(kind) ? 0 : race.power[kind])}});
        for (const std::int64_t rating : race.rating[kind])
            table.rows.back().cells.push_back(plain(static_cast<double>(rating) / ratingScale, 6));
    }
    return table;
}

} // namespace

std::vector<Table> referenceTables(const Plan& plan)
{
    std::vector<Table> tables{marshallingTable()};
    for (const Entry& entry : plan.catalogue) {
        if (entry.kind == raceKindId)
            tables.push_back(ratingsTable(entry, plan));
    }
    return tables;
}

} // namespace muster::planets4
