// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/combine/views/charts.h"

#include "models/games/combine/plan/expected_damage.h"
#include "models/games/combine/plan/schema.h"
#include "models/games/combine/views/matchup.h"

#include <set>
#include <utility>

namespace muster::combine {
namespace {

int furthestWorthDrawing(const Forces& forces)
{
    constexpr int atLeast = 20;
    int furthest = std::max(atLeast, forces.conditions.ranges.front() + 2);
    for (const Fighter& fighter : forces.fighters) {
        for (const Gun& gun : fighter.guns)
            furthest = std::max(
                furthest, fighter.count > 0 ? gun.weapon.optimumRange + static_cast<int>(gun.weapon.dropOff) + 3 : 0);
    }
    return std::min(furthest, longestRange);
}

Chart emptyChart(const Forces& forces, std::string id, Text title, Axis y)
{
    return {.id = std::move(id),
        .title = std::move(title),
        .x = {TR("combine", "Range")},
        .y = std::move(y),
        .marksCrossovers = true,
        .cursor = forces.conditions.ranges.front(),
        .cursorSetting = "range"};
}

/// One stretch for each run of ranges in which a row fires its weaker slot.
void markWeakerSlots(Chart& chart, const Forces& forces, int furthest)
{
    for (const Fighter& fighter : forces.fighters) {
        const std::vector<WeakerSlot> weaker = weakerSlots(forces, fighter, furthest);
        for (auto first = weaker.begin(); first != weaker.end();) {
            auto last = first;
            while (
                last + 1 != weaker.end() && (last + 1)->range == last->range + 1 && (last + 1)->fired == first->fired)
                ++last;
            const Text where = first == last ? TR("combine", "At range %1").with(first->range)
                                             : TR("combine", "At ranges %1 to %2").with(first->range, last->range);
            chart.stretches.push_back({first->range - 0.5, last->range + 0.5,
                TR("combine", "%1 the game has %2 fire %3, though %4 would do more.")
                    .with(where, fighter.label, first->fired->weapon.name, first->idle->weapon.name),
                fighter.side});
            first = last + 1;
        }
    }
}

void addPartyDamage(std::vector<Point>& points, const Forces& forces, const Party& party, const Party& enemy)
{
    for (const int index : party.fighters) {
        const Fighter& fighter = forces.fighters[index];
        for (const Gun& gun : fighter.guns) {
            const Expectation expectation(forces, gun, enemy);
            for (int range = 0; range < std::ssize(points) && fighter.startsAble(); ++range)
                points[range].y += fires(fighter, gun, range, forces.conditions.fullAtOptimum)
                    ? fighter.count * expectation.at(range)
                    : 0;
        }
    }
}

Chart squadChart(const Forces& forces, Side own, int furthest)
{
    Chart chart = emptyChart(forces, "squads", TR("combine", "Both sides"),
        {TR("combine", "Expected damage next round"), {NumberStyle::Fixed, 1}});
    for (const Side side : bothSides) {
        chart.series.push_back({sideName(side), side});
        for (int range = 0; range <= furthest; ++range)
            chart.series.back().points.push_back({static_cast<double>(range), 0});
    }
    for (const Clash& clash : openingClashes(forces)) {
        addPartyDamage(chart.series[0].points, forces, *clash.attacker, *clash.defender);
        addPartyDamage(chart.series[1].points, forces, *clash.defender, *clash.attacker);
    }

    const std::vector<Point>& dealt = chart.series[indexOf(own)].points;
    const std::vector<Point>& taken = chart.series[indexOf(opposite(own))].points;
    const auto lead = [&](int range) { return dealt[range].y - taken[range].y; };
    const auto sentence = [&](Text frame, int range) {
        return std::move(frame).with(range, plain(dealt[range].y, 1), plain(taken[range].y, 1));
    };
    const int now = forces.conditions.ranges.front();
    int best = now;
    for (int range = 0; range <= furthest; ++range)
        best = lead(range) > lead(best) + 1e-9 ? range : best;
    if (lead(best) > 1e-9) {
        chart.markers.push_back({static_cast<double>(best), TR("combine", "best")});
        chart.findings.push_back(sentence(TR("combine", "Best range %1: you deal %2, you take %3."), best));
    } else {
        chart.findings.push_back(TR("combine", "At no range do you deal more than you take."));
    }
    if (best != now || chart.markers.empty())
        chart.findings.push_back(sentence(TR("combine", "At range %1 you deal %2 and take %3."), now));
    return chart;
}

/// Adds the overlay's weapons to one row and its units to that row's enemies. They have no place in the plan.
Forces withOverlay(const Plan& plan, Forces forces, const Overlay& overlay)
{

    auto chosen = std::ranges::find_if(
        forces.fighters, [&](const Fighter& fighter) { return fighter.ref == overlay.row && fighter.count > 0; });
    if (chosen == forces.fighters.end())
        chosen = std::ranges::find_if(forces.fighters,
            [&](const Fighter& fighter) { return fighter.side == plan.viewpoint() && fighter.count > 0; });
    Fighter tester = *chosen;
    tester.ref = {};
    tester.guns.clear();
    for (const Entry& entry : overlay.entries) {
        if (entry.kind == "weapon") {
            tester.guns.push_back(tester.arm(readWeapon(entry), WeaponSlot::Primary, false));
        } else if (schema().kindOf(entry).role == Role::Unit) {
            forces.fighters.push_back(readFighter(plan, {.type = entry.name}));
            forces.fighters.back().side = opposite(tester.side);
            forces.fighters.back().guns.clear();
        }
    }
    forces.fighters.push_back(std::move(tester));
    return forces;
}

/// The choices of weapon and target, and each matchup's place among them.
class Facets
{
public:
    std::vector<int> place(const Matchup& matchup)
    {
        const Fighter& shooter = *matchup.shooter;
        const Fighter& target = *matchup.target;
        if (const auto [known, isNew] = m_guns.try_emplace(matchup.gun, m_guns.size()); isNew) {
            // At first, a few weapons of each side that differ, against one target each.
            constexpr std::size_t fewPerSide = 3;
            std::set<std::string>& shown = m_shownWeapons[indexOf(shooter.side)];
            const bool chosen
                = !shooter.ref.isRow() || (shown.size() < fewPerSide && shown.insert(matchup.gun->weapon.name).second);
            m_weapons.options.push_back(
                {TR("combine", "%1 (%2)").with(gunName(*matchup.gun), shooter.label), shooter.side, chosen});
        }
        if (const auto [known, isNew] = m_bodies.try_emplace(&target, m_bodies.size()); isNew) {
            const bool chosen = !target.ref.isRow() || !std::exchange(m_hasTarget[indexOf(target.side)], true);
            m_targets.options.push_back({markedIf(target.estimated, target.label), target.side, chosen});
        }
        return {m_guns[matchup.gun], m_bodies[&target]};
    }

    std::vector<Facet> all() const { return {m_weapons, m_targets}; }

private:
    Facet m_weapons{TR("combine", "Weapons")};
    Facet m_targets{TR("combine", "Targets")};
    std::map<const Gun*, int> m_guns;
    std::map<const Fighter*, int> m_bodies;
    std::array<std::set<std::string>, 2> m_shownWeapons;
    std::array<bool, 2> m_hasTarget{};
};

std::array<Chart, 2> weaponCharts(const Forces& forces, int furthest)
{
    std::array charts{emptyChart(forces, "hitChance", TR("combine", "Hit chance"),
                          {TR("combine", "Chance that a shot lands"), {NumberStyle::Chance, 1}}),
        emptyChart(forces, "damage", TR("combine", "Damage"),
            {TR("combine", "One weapon's damage a round"), {NumberStyle::Fixed, 2}})};
    Facets facets;
    for (const Matchup& matchup : matchupsOf(forces)) {
        // The last fighter is the overlay's copy of a row, which is there to shoot and not to be shot at.
        if (matchup.target == &forces.fighters.back())
            continue;
        Series hits{.label
            = TR("combine", "%1 (%2) → %3").with(gunName(*matchup.gun), matchup.shooter->label, matchup.target->label),
            .side = matchup.shooter->side,
            .facets = facets.place(matchup),
            .quantity = "hitChance"};
        if (matchup.shooter->ref.isRow() && matchup.target->ref.isRow())
            hits.pairing = matchup.pairing();
        Series damage = hits;
        damage.quantity = "damage";
        const double ifAllLand = matchup.damagePerHit() * matchup.gun->weapon.hits;
        for (int range = 0; range <= furthest; ++range) {
            hits.points.push_back(
                {static_cast<double>(range), matchup.hitChance(range, forces.conditions.fullAtOptimum)});
            damage.points.push_back({static_cast<double>(range), hits.points.back().y * ifAllLand});
        }
        charts[0].series.push_back(std::move(hits));
        charts[1].series.push_back(std::move(damage));
    }
    for (Chart& chart : charts) {
        chart.facets = facets.all();
        chart.overlayKinds = {"weapon", "character", "npc", "creature", "droid"};
    }
    return charts;
}

} // namespace

std::vector<Chart> rangeCharts(const Plan& plan, const Forces& forces, const Overlay& overlay)
{
    const Forces overlaid = withOverlay(plan, forces, overlay);
    const int furthest = furthestWorthDrawing(overlaid);
    std::vector<Chart> charts{squadChart(forces, plan.viewpoint(), furthest)};
    markWeakerSlots(charts.front(), forces, furthest);
    std::ranges::move(weaponCharts(overlaid, furthest), std::back_inserter(charts));
    charts.back().stretches = charts.front().stretches;
    return charts;
}

} // namespace muster::combine
