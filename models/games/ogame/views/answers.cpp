// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/plan/raiding.h"
#include "models/games/ogame/plan/schema.h"
#include "models/games/ogame/rules/moons.h"
#include "models/games/ogame/views/raid.h"
#include "models/plan/local_names.h"
#include "models/plan/lookup.h"

#include <cmath>

namespace muster::ogame {

Table missileTable(const Plan& plan, const Catalogue& known)
{
    Plan armed = plan;
    const Entry* missile = entryFor(plan, unitNames().at(Missile), known, {});
    if (!plan.findEntry(missile->name))
        armed.catalogue.push_back(*missile);
    const auto leader = std::ranges::find(armed.groups, Side::Attacker, &Group::side);
    leader->units = {{.type = missile->name}};
    const Setup setup = readSetup(armed);
    const fleet::UnitRow& salvo = *std::ranges::find(
        setup.rows, leader - armed.groups.begin(), [](const fleet::UnitRow& unit) { return unit.ref.group; });
    const std::int64_t damage = salvo.values[fleet::Attack];

    std::int64_t interceptors = 0;
    std::vector<const fleet::UnitRow*> defences;
    for (const fleet::UnitRow& unit : setup.rows) {
        if (unit.ref.group != setup.planet || unit.isShip)
            continue;
        interceptors += unit.id == Interceptor ? unit.count : 0;
        if (unit.fights())
            defences.push_back(&unit);
    }
    if (defences.empty() || damage <= 0)
        return {};
    Table table{TR("ogame", "Missiles needed"),
        {{{}, TR("ogame", "To destroy")}, figureColumn(TR("ogame", "Number")),
            figureColumn(TR("ogame", "One missile destroys")), figureColumn(TR("ogame", "Missiles")),
            figureColumn(TR("ogame", "Their cost"))}};
    const auto add = [&](Text label, std::int64_t count, Text each, double hulls) {
        const double missiles = static_cast<double>(interceptors) + std::ceil(hulls / static_cast<double>(damage));
        table.rows.push_back({{std::move(label), count, std::move(each), plain(missiles, 0),
            abridged(missiles * static_cast<double>(salvo.worth()))}});
    };
    double allHulls = 0;
    std::int64_t all = 0;
    for (const fleet::UnitRow* unit : defences) {
        const std::int64_t hull = unit->values[fleet::Hull];
        const double hulls = static_cast<double>(unit->count) * static_cast<double>(hull);
        add(localName(plan, unit->type), unit->count,
            damage < hull ? plain(static_cast<double>(damage) / static_cast<double>(hull))
                          : Text(std::min(unit->count, damage / hull)),
            hulls);
        allHulls += hulls;
        all += unit->count;
    }
    if (defences.size() > 1) {
        add(TR("ogame", "All defences"), all, {}, allHulls);
        table.rows.back().strong = true;
    }
    table.note = Text::join(
        {TR("ogame", "Each line is for missiles aimed at that type, which deal %1 each.").with(damage),
            interceptors > 0 ? TR_N("ogame", "It includes %n for the interceptors.").count(interceptors)
                : fieldsOfFleet(plan, setup.planet)[keys::atMoon]
                ? TR("ogame", "A moon's scan does not show the interceptors on its planet, so enter those too.")
                : Text()},
        " ");
    return table;
}

Table moonShotTable(const Plan& plan, const Setup& setup, const Catalogue& known)
{
    constexpr int cruiser = 206;
    constexpr int battleship = 207;
    if (!readTerms(plan, setup).canMakeMoon || settingsOf(plan)[keys::debrisShare] == 0)
        return {};
    Table table{TR("ogame", "Ships to lose for a moon shot"), {}, {{}}};
    for (const int id : std::array<int, 6>{LightFighter, SmallCargo, cruiser, battleship, Satellite, Probe}) {
        const Entry& type = *entryFor(plan, unitNames().at(id), known, {});
        const FieldReader stats(schema().kindOf(type).fields, type.fields);
        std::int64_t cost = 0;
        for (std::size_t good = 0; good < (settingsOf(plan)[keys::deuteriumDebris] ? 3U : 2U); ++good)
            cost += stats[keys::cost.of(setup.resources[good].key)];
        table.columns.push_back(figureColumn(localName(plan, type.name)));
        table.rows.front().cells.emplace_back(unitsForMoonShot(cost, settingsOf(plan)[keys::debrisShare]));
    }
    const auto within = [](int attempts) { return percent(1 - std::pow(1 - fullMoonChance, attempts)); };
    table.note = TR("ogame",
        "Any one of these leaves the %1 debris that give the full %2. Five attempts then succeed with %3, and eleven with %4.")
                     .with(debrisForFullChance, percent(fullMoonChance), within(5), within(11));
    return table;
}

Table moonDestructionTable(const Plan& plan, const Setup& setup, const fleet::Accounts& accounts)
{
    constexpr int usualWaves = 6;
    const FieldReader moon = fieldsOfFleet(plan, setup.planet);
    if (!moon[keys::atMoon])
        return {};
    const int diameter = moon.find(keys::moonSize).value_or(largestUsualMoon);
    double left = 0;
    for (std::size_t row = 0; row < setup.rows.size(); ++row)
        left += setup.rows[row].id == Deathstar && setup.rows[row].side == Side::Attacker ? accounts.survivors[row] : 0;
    const std::int64_t own = std::llround(left);

    Table table{TR("ogame", "Destroying the moon"),
        {figureColumn(TR("ogame", "Deathstars")), figureColumn(TR("ogame", "Waves")),
            figureColumn(TR("ogame", "Moon destroyed")), figureColumn(TR("ogame", "Deathstars lost"))}};
    const auto add = [&](std::int64_t deathstars, int waves) {
        const Attempt attempt = attemptInWaves(diameter, deathstars, waves);
        table.rows.push_back({{deathstars, waves, percent(attempt.chance, 2), fixed(attempt.lost, 2)}});
    };
    const std::int64_t certain = deathstarsForCertain(diameter);
    for (int waves = 1;
        waves <= std::min<std::int64_t>(own, std::clamp(attacksLeft(plan).value_or(usualWaves), 1, usualWaves));
        ++waves)
        add(own, waves);
    for (const std::int64_t deathstars : {1, 10, 25, 100}) {
        if (own == 0 && deathstars < certain)
            add(deathstars, 1);
    }
    table.note = Text::join(
        {moon.has(keys::moonSize) ? Text()
                                  : TR("ogame", "Its size is not entered, so %1 km is assumed.").with(diameter),
            TR("ogame",
                "Each wave must first win its battle, and then loses all its Deathstars with %1. It takes %2 in one wave to be certain.")
                .with(percent(deathstarRisk(diameter), 2), certain),
            own > 0
                ? TR("ogame",
                      "These are the Deathstars that survive this battle on average, which they win with %1. The mission takes no loot and no allies.")
                      .with(percent(accounts.attackersWin))
                : Text()},
        " ");
    return table;
}

} // namespace muster::ogame
