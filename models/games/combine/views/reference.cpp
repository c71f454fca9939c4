// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/combine/views/views.h"

namespace muster::combine {

std::vector<Table> referenceTables()
{
    Table types{TR("combine", "Damage types"),
        {{"type", TR("combine", "Damage type")},
            {"soft", TR("combine", "Soft"), TR("combine", "Characters, NPCs and creatures."), true},
            {"mechanical", TR("combine", "Mechanical"), TR("combine", "Droids and doors."), true},
            {"facility", TR("combine", "Facility"), {}, true},
            {"vehicle", TR("combine", "Vehicle, ship, station"), {}, true},
            {"pool", TR("combine", "After the shield")}},
        {},
        TR("combine",
            "The published multipliers. Facilities, vehicles, ships and stations are not targets in ground combat.")};
    for (const DamageType& type : damageTypes()) {
        TableRow row{{std::string(type.name)}};
        for (const double factor : type.factors)
            row.cells.push_back(fixed(factor, 2));
        row.cells.push_back(type.pool == Pool::Ionic ? TR("combine", "ionic") : TR("combine", "HP or hull"));
        types.rows.push_back(std::move(row));
    }

    Table thresholds{TR("combine", "Chance to hit"), {{"dodge", TR("combine", "Dodge")}}, {},
        TR("combine",
            "The published thresholds, before range. The attack value is Dexterity plus half the weapon skill, rounded down.")};
    const int highestAttack = attackValue(highestSkill, highestSkill);
    for (int attack = 0; attack <= highestAttack; ++attack)
        thresholds.columns.push_back({{}, TR("combine", "Attack %1").with(attack), {}, true});
    for (int dodge = 0; dodge <= highestSkill; ++dodge) {
        TableRow row{{dodge}};
        for (int attack = 0; attack <= highestAttack; ++attack)
            row.cells.push_back(percent(threshold(attack, dodge) / 100.0));
        thresholds.rows.push_back(std::move(row));
    }
    return {types, thresholds};
}

} // namespace muster::combine
