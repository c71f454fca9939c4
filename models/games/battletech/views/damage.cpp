// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/views/views.h"

#include "models/games/battletech/views/explain.h"

namespace muster::battletech {
namespace {

/// A column of the table.
struct ShotMeasure
{
    double ShotOdds::* figure;
    Column column;
    NumberFormat format{NumberStyle::Chance, 1};
};

std::vector<ShotMeasure> shotMeasures()
{
    return {{&ShotOdds::shotChance,
                {"shotChance", TR("battletech", "Has a shot"),
                    TR("battletech", "The chance that it is in range, and that its side has a contact to fire on.")}},
        {&ShotOdds::spottedChance,
            {"spottedHitChance", TR("battletech", "If spotted"),
                TR("battletech", "The hit chance if a lancemate has the target.")}},
        {&ShotOdds::hitChance,
            {"hitChance", TR("battletech", "Hit chance"), TR("battletech", "That there is a shot, and that it lands."),
                true}},
        {&ShotOdds::damagePerHit,
            {"damagePerHit", TR("battletech", "A hit"),
                TR("battletech", "The damage of one shot, after the target's guard.")},
            {NumberStyle::Plain, 2}},
        {&ShotOdds::damage,
            {"damagePerRound", TR("battletech", "A round"), TR("battletech", "The mean damage of one weapon's attack."),
                true},
            {NumberStyle::Fixed, 1}}};
}

bool anyoneHasAShot(Lineup& lineup, std::span<const Duel> duels, double range)
{
    return std::ranges::any_of(duels, [&](Duel duel) {
        lineup.standApart(duel, range);
        const ContactOdds look = lineup.look(duel);
        const double spotting = lineup.spotting(duel);
        return std::ranges::any_of(lineup.distinctGuns(duel.shooter),
            [&](int gun) { return lineup.prospect(duel, look, spotting, gun).shotChance > 0; });
    });
}

/// The plan's range, if anyone has a shot there. Else the longest at which the first unit of each side has one.
double rangeWithShots(Lineup& lineup)
{
    const double range = lineup.setup().range;
    if (anyoneHasAShot(lineup, lineup.duels(), range))
        return range;
    const int attacker = lineup.field().of(Side::Attacker).front();
    const int defender = lineup.field().of(Side::Defender).front();
    double ofEither = 0;
    for (int hexes = ceilOf(range / hexMetres) - 1; hexes > 0; --hexes) {
        const bool attackerHas = anyoneHasAShot(lineup, std::array{Duel{attacker, defender}}, hexes * hexMetres);
        const bool defenderHas = anyoneHasAShot(lineup, std::array{Duel{defender, attacker}}, hexes * hexMetres);
        if (attackerHas && defenderHas)
            return hexes * hexMetres;
        ofEither = std::max(ofEither, attackerHas || defenderHas ? hexes * hexMetres : 0);
    }
    return ofEither > 0 ? ofEither : range;
}

} // namespace

DamageTable damageTable(const Setup& setup, const DamageRequest& request)
{
    Lineup lineup(setup);
    const double range = request.mayCloseIn ? rangeWithShots(lineup) : setup.range;
    const std::vector<ShotMeasure> columns = shotMeasures();
    DamageTable table{{}, {}, TR("battletech", "Exact, for one weapon at %1 from its target.").with(metres(range))};
    if (range != setup.range)
        table.note = TR("battletech", "At %1 nobody has a shot yet, so this is for %2. Exact, for one weapon.")
                         .with(metres(setup.range), metres(range));
    table.greyNote = TR("battletech", "Weapons in grey have no shot there.");
    for (const ShotMeasure& each : columns)
        table.measures.push_back({each.column, each.format});
    for (const Duel duel : lineup.duels()) {
        lineup.standApart(duel, range);
        const ContactOdds look = lineup.look(duel);
        const double spotting = lineup.spotting(duel);
        for (const int gun : lineup.distinctGuns(duel.shooter)) {
            const ShotOdds prospect = lineup.prospect(duel, look, spotting, gun);
            DamageRow row{lineup.pairingOf(duel, gun), unitName(lineup, duel.shooter),
                gunName(lineup, duel.shooter, gun), unitName(lineup, duel.target), prospect.shotChance > 0};
            for (const ShotMeasure& column : columns)
                row.values.emplace_back(prospect.*column.figure);
            if (!table.add(std::move(row), request))
                return table;
        }
    }
    return table;
}

Explanation explainDamage(const Setup& setup, int row, int measure)
{
    Lineup lineup(setup);
    const double range = rangeWithShots(lineup);
    for (const Duel duel : lineup.duels()) {
        for (const int gun : lineup.distinctGuns(duel.shooter)) {
            if (row-- > 0)
                continue;
            lineup.standApart(duel, range);
            return explainShot(lineup, duel, gun, shotMeasures().at(measure).format.style != NumberStyle::Chance);
        }
    }
    return {};
}

} // namespace muster::battletech
