// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/views/views.h"

#include "models/games/battletech/views/explain.h"

namespace muster::battletech {
namespace {

/// A column of the table.
struct ShotMeasure
{
    Measure measure;
    double Prospect::* figure;
    bool isOfDamage = false;
};

std::vector<ShotMeasure> shotMeasures()
{
    constexpr NumberFormat asChance{NumberStyle::Chance, 1};
    return {{{{"shotChance", TR("battletech", "Has a shot"),
                  TR("battletech", "The chance that it is in range, and that its side has a contact to fire on.")},
                 asChance},
                &Prospect::shotChance},
        {{{"spottedHitChance", TR("battletech", "If spotted"),
              TR("battletech", "The hit chance if a lancemate has the target.")},
             asChance},
            &Prospect::spottedChance},
        {{{"hitChance", TR("battletech", "Hit chance"), TR("battletech", "That there is a shot, and that it lands."),
              true},
             asChance},
            &Prospect::hitChance},
        {{{"damagePerHit", TR("battletech", "A hit"),
              TR("battletech", "The damage of one shot, after the target's guard.")},
             {NumberStyle::Plain, 2}},
            &Prospect::damagePerHit, true},
        {{{"damagePerRound", TR("battletech", "A round"), TR("battletech", "The mean damage of one weapon's attack."),
              true},
             {NumberStyle::Fixed, 1}},
            &Prospect::damage, true}};
}

} // namespace

DamageTable damageTable(const Forces& forces, const DamageRequest& request)
{
    Survey survey(forces);
    const double range = forces.range;
    const std::vector<ShotMeasure> columns = shotMeasures();
    DamageTable table{{}, {},
        TR("battletech", "Exact, for one weapon at %1 from its target. Weapons in grey have no shot there.")
            .with(metres(range))};
    std::ranges::transform(columns, std::back_inserter(table.measures), &ShotMeasure::measure);
    for (const Duel duel : survey.duels()) {
        survey.standApart(duel, range);
        const Look look = survey.look(duel);
        const double spotting = survey.spotting(duel);
        for (const int gun : survey.distinctGuns(duel.shooter)) {
            const Prospect prospect = survey.prospect(duel, look, spotting, gun);
            DamageRow row{survey.pairingOf(duel, gun), unitName(survey, duel.shooter),
                gunName(survey, duel.shooter, gun), unitName(survey, duel.target), prospect.shotChance > 0};
            for (const ShotMeasure& column : columns)
                row.values.push_back(prospect.*column.figure);
            if (!table.add(std::move(row), request))
                return table;
        }
    }
    return table;
}

Explanation explainDamage(const Forces& forces, int row, int measure)
{
    Survey survey(forces);
    for (const Duel duel : survey.duels()) {
        for (const int gun : survey.distinctGuns(duel.shooter)) {
            if (row-- > 0)
                continue;
            survey.standApart(duel, forces.range);
            return explainShot(survey, duel, gun, shotMeasures().at(measure).isOfDamage);
        }
    }
    return {};
}

} // namespace muster::battletech
