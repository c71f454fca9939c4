// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/combine/views/views.h"

#include "models/games/combine/plan/expected_damage.h"
#include "models/games/combine/views/matchup.h"

#include <set>
#include <utility>

namespace muster::combine {
namespace {

int furthestWorthDrawing(const Setup& setup)
{
    int furthest = std::max(rangeWorthDrawing({}), setup.conditions.ranges.front() + 2);
    for (const UnitRow& row : setup.rows) {
        for (const Gun& gun : row.guns)
            furthest = std::max(furthest, row.count > 0 ? rangeWorthDrawing(gun.weapon) : 0);
    }
    return std::min(furthest, longestRange);
}

Chart emptyChart(const Setup& setup, std::string id, Text title, Axis y)
{
    return {.id = std::move(id),
        .title = std::move(title),
        .x = {TR("combine", "Range")},
        .y = std::move(y),
        .marksCrossovers = true,
        .cursor = setup.conditions.ranges.front(),
        .cursorSetting = keys::range};
}

/// One stretch for each run of ranges in which a row fires its weaker slot.
void markWeakerSlots(Chart& chart, const Setup& setup, int furthest)
{
    for (const UnitRow& row : setup.rows) {
        const std::vector<WeakerSlot> weaker = weakerSlots(setup, row, furthest);
        for (auto first = weaker.begin(); first != weaker.end();) {
            auto last = first;
            while (
                last + 1 != weaker.end() && (last + 1)->range == last->range + 1 && (last + 1)->fired == first->fired)
                ++last;
            const Text where = first == last ? TR("combine", "At range %1").with(first->range)
                                             : TR("combine", "At ranges %1 to %2").with(first->range, last->range);
            chart.stretches.push_back({first->range - 0.5, last->range + 0.5,
                TR("combine", "%1 the game has %2 fire %3, though %4 would do more.")
                    .with(where, row.label, first->fired->weapon.name, first->idle->weapon.name),
                row.side});
            first = last + 1;
        }
    }
}

void addPartyDamage(std::vector<Point>& points, const Setup& setup, const Party& party, const Party& enemy)
{
    for (const int index : party.rows) {
        const UnitRow& row = setup.rows[index];
        for (const Gun& gun : row.guns) {
            const ExpectedDamage expected(setup, gun, enemy);
            for (int range = 0; range < std::ssize(points) && row.startsAble(); ++range)
                points[range].y
                    += fires(row, gun, range, setup.conditions.fullAtOptimum) ? row.count * expected.at(range) : 0;
        }
    }
}

Chart squadChart(const Setup& setup, Side own, int furthest)
{
    Chart chart = emptyChart(setup, "squads", TR("combine", "Both sides"),
        {TR("combine", "Expected damage next round"), {NumberStyle::Fixed, 1}});
    for (const Side side : bothSides) {
        chart.series.push_back({sideName(side), side});
        for (int range = 0; range <= furthest; ++range)
            chart.series.back().points.push_back({static_cast<double>(range), 0});
    }
    if (const std::vector<const Party*> defenders = ableParties(setup, Side::Defender); !defenders.empty()) {
        for (const Party* attacker : ableParties(setup, Side::Attacker)) {
            addPartyDamage(chart.series[indexOf(Side::Attacker)].points, setup, *attacker, *defenders.front());
            addPartyDamage(chart.series[indexOf(Side::Defender)].points, setup, *defenders.front(), *attacker);
        }
    }

    const std::vector<Point>& dealt = chart.series[indexOf(own)].points;
    const std::vector<Point>& taken = chart.series[indexOf(opposite(own))].points;
    const auto lead = [&](int range) { return dealt[range].y - taken[range].y; };
    const auto sentence = [&](Text frame, int range) {
        return std::move(frame).with(range, plain(dealt[range].y, 1), plain(taken[range].y, 1));
    };
    const int now = setup.conditions.ranges.front();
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

/// The choices of weapon and target, and each matchup's place among them.
class Facets
{
public:
    std::vector<int> place(const Matchup& matchup)
    {
        const UnitRow& shooter = *matchup.shooter;
        const UnitRow& target = *matchup.target;
        if (const auto [known, isNew] = m_guns.try_emplace(matchup.gun, m_guns.size()); isNew) {
            // Chosen by default: a few different weapons of each side, against one target each.
            constexpr std::size_t fewPerSide = 3;
            std::set<std::string>& shown = m_shownWeapons[indexOf(shooter.side)];
            const bool chosen = shown.size() < fewPerSide && shown.insert(matchup.gun->weapon.name).second;
            m_weapons.options.push_back(
                {TR("combine", "%1 (%2)").with(gunName(*matchup.gun), shooter.label), shooter.side, chosen});
        }
        if (const auto [known, isNew] = m_bodies.try_emplace(&target, m_bodies.size()); isNew) {
            const bool chosen = !std::exchange(m_hasTarget[indexOf(target.side)], true);
            m_targets.options.push_back({markedIf(target.estimated, target.label), target.side, chosen});
        }
        return {m_guns[matchup.gun], m_bodies[&target]};
    }

    std::vector<Facet> all() const { return {m_weapons, m_targets}; }

private:
    Facet m_weapons{TR("combine", "Weapons")};
    Facet m_targets{TR("combine", "Targets")};
    std::map<const Gun*, int> m_guns;
    std::map<const UnitRow*, int> m_bodies;
    std::array<std::set<std::string>, 2> m_shownWeapons;
    std::array<bool, 2> m_hasTarget{};
};

std::array<Chart, 2> weaponCharts(const Setup& setup, int furthest)
{
    std::array charts{emptyChart(setup, "hitChance", TR("combine", "Hit chance"),
                          {TR("combine", "Chance that a shot lands"), {NumberStyle::Chance, 1}}),
        emptyChart(setup, "damage", TR("combine", "Damage"),
            {TR("combine", "One weapon's damage a round"), {NumberStyle::Fixed, 2}})};
    Facets facets;
    for (const Matchup& matchup : matchupsOf(setup)) {
        Series hits{.label
            = TR("combine", "%1 (%2) → %3").with(gunName(*matchup.gun), matchup.shooter->label, matchup.target->label),
            .side = matchup.shooter->side,
            .facets = facets.place(matchup),
            .quantity = "hitChance",
            .pairing = matchup.pairing()};
        Series damage = hits;
        damage.quantity = "damage";
        const double ifAllLand = matchup.damagePerHit() * matchup.gun->weapon.hits;
        for (int range = 0; range <= furthest; ++range) {
            hits.points.push_back(
                {static_cast<double>(range), matchup.hitChance(range, setup.conditions.fullAtOptimum)});
            damage.points.push_back({static_cast<double>(range), hits.points.back().y * ifAllLand});
        }
        charts[0].series.push_back(std::move(hits));
        charts[1].series.push_back(std::move(damage));
    }
    for (Chart& chart : charts)
        chart.facets = facets.all();
    return charts;
}

} // namespace

std::vector<Chart> chartsOf(const Setup& setup, Side viewpoint)
{
    const int furthest = furthestWorthDrawing(setup);
    std::vector<Chart> charts{squadChart(setup, viewpoint, furthest)};
    markWeakerSlots(charts.front(), setup, furthest);
    std::ranges::move(weaponCharts(setup, furthest), std::back_inserter(charts));
    charts.back().stretches = charts.front().stretches;
    return charts;
}

} // namespace muster::combine
