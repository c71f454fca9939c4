// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/views/views.h"

#include "models/games/battletech/views/explain.h"
#include "models/text/cancelling.h"

#include <set>
#include <utility>

namespace muster::battletech {
namespace {

/// The least chance a round for which a strip or a sentence says that sensors reach.
constexpr double fairChance = 0.1;

struct Reading
{
    double distance = 0;
    std::vector<double> values;
};
using Readings = std::vector<Reading>;
using Sampler = std::function<std::vector<double>(double distance)>;

/// The values of a reading of contact.
enum ContactValue : std::uint8_t { AnyContact, InSight, OnSensors, MeanLevel };

void addUpTo(Readings& readings, Reading next, const Sampler& sampler)
{
    constexpr double visibleStep = 0.02;
    const Reading& last = readings.back();
    const double middle = std::floor((last.distance + next.distance) / 2);
    const auto isLevel = [](double one, double other) { return std::abs(one - other) < visibleStep; };
    if (middle > last.distance && !std::ranges::equal(last.values, next.values, isLevel)) {
        addUpTo(readings, {middle, sampler(middle)}, sampler);
        addUpTo(readings, std::move(next), sampler);
    } else {
        readings.push_back(std::move(next));
    }
}

/// The distances that a chart reads: a grid, the plan's range, and each step in a value to the metre.
struct Distances
{
    double furthest = 0;
    double step = 0;
    double range = 0;

    Distances(const Lineup& lineup, double longest)
        : range(lineup.setup().range)
    {
        constexpr double furthestDrawn = 10'000;
        constexpr std::size_t manyDuels = 200;
        furthest = hexMetres * (1 + std::ceil(std::min(furthestDrawn, std::max(longest, range)) / hexMetres));
        step = furthest > 2500 || lineup.duels().size() > manyDuels ? hexMetres : 10;
    }

    Readings read(const Sampler& sampler) const
    {
        Readings readings{{0, sampler(0)}};
        for (int index = 1; index * step <= furthest; ++index) {
            const double distance = index * step;
            if (range > distance - step && range < distance)
                addUpTo(readings, {range, sampler(range)}, sampler);
            addUpTo(readings, {distance, sampler(distance)}, sampler);
        }
        return readings;
    }
};

std::vector<Point> lineOf(const Readings& readings, std::size_t value, double factor = 1)
{
    std::vector<Point> points;
    for (const Reading& reading : readings)
        points.push_back({reading.distance, reading.values[value] * factor});
    return points;
}

Strip stripOf(const Readings& readings, Text label, Side side, int series)
{
    Strip strip{.label = std::move(label), .side = side, .series = series};
    int current = -1;
    for (const Reading& reading : readings) {
        const int state = (reading.values[InSight] > 0 ? 2 : 0) + (reading.values[OnSensors] >= fairChance ? 1 : 0);
        if (std::exchange(current, state) != state) {
            strip.bands.push_back({strip.bands.empty() ? 0 : strip.bands.back().to, 0,
                std::array{TR("battletech", "neither"), TR("battletech", "sensors"), TR("battletech", "sight"),
                    TR("battletech", "both")}[state],
                std::array{0.0, 0.3, 0.65, 1.0}[state]});
        }
        strip.bands.back().to = reading.distance;
    }
    return strip;
}

Chart blankChart(const Lineup& lineup, std::string id, Text title, Axis y)
{
    return {.id = std::move(id),
        .title = std::move(title),
        .x = {TR("battletech", "Distance (m)")},
        .y = std::move(y),
        .explainsPoints = true,
        .cursor = lineup.setup().range,
        .cursorSetting = keys::range};
}

/// The furthest distance at which a value is at least this; -1 if there is none.
double edgeOf(const Readings& readings, ContactValue value, double least)
{
    double edge = -1;
    for (const Reading& reading : readings)
        edge = reading.values[value] >= least ? reading.distance : edge;
    return edge;
}

std::vector<Text> whoSeesWhom(const Readings& own, const Readings& theirs, double range)
{
    const auto at = [](double edge) {
        return edge < 0 ? TR("battletech", "nowhere") : TR("battletech", "at %1").with(metres(edge));
    };
    const std::array finds{edgeOf(own, AnyContact, fairChance), edgeOf(theirs, AnyContact, fairChance)};
    const std::array sees{edgeOf(own, InSight, 1), edgeOf(theirs, InSight, 1)};
    std::vector<Text> sentences;
    if (finds[0] == finds[1])
        sentences.push_back(TR("battletech", "Both sides first have a contact %1.").with(at(finds[0])));
    else if (finds[0] > finds[1])
        sentences.push_back(
            TR("battletech", "You have the first contact, %1; they have one %2.").with(at(finds[0]), at(finds[1])));
    else
        sentences.push_back(
            TR("battletech", "They have the first contact, %1; you have one %2.").with(at(finds[1]), at(finds[0])));
    if (sees[0] == sees[1])
        sentences.push_back(TR("battletech", "You see each other %1.").with(at(sees[0])));
    else if (sees[0] > sees[1])
        sentences.insert(sentences.begin(),
            TR("battletech", "You see them first, %1; they see you %2.").with(at(sees[0]), at(sees[1])));
    else
        sentences.insert(sentences.begin(),
            TR("battletech", "They see you first, %1; you see them %2.").with(at(sees[1]), at(sees[0])));
    const auto now = [range](const Readings& readings) {
        return chance(std::ranges::find(readings, range, &Reading::distance)->values[AnyContact], 0);
    };
    sentences.push_back(TR("battletech", "At %1 your chance of a contact is %2 a round, and theirs %3.")
            .with(metres(range), now(own), now(theirs)));
    return sentences;
}

Chart sidesChart(Lineup& lineup, const Distances& distances, Side own)
{
    Chart chart = blankChart(lineup, "contact", TR("battletech", "Who sees whom"),
        {TR("battletech", "Chance of any contact"), {NumberStyle::Chance, 1}});
    const Battlefield& field = lineup.field();
    std::array<Readings, 2> readings;
    for (const Side side : bothSides) {
        const auto byAnyone = [&](bool (*counts)(const Contact&)) {
            double noneDoes = 1;
            for (const int observer : field.of(side))
                noneDoes *= noneDoes > 0 ? 1 - lineup.anyContact(observer, counts) : 0;
            return 1 - noneDoes;
        };
        Readings& found = readings[indexOf(side)];
        found = distances.read([&](double distance) {
            lineup.standApart({field.of(side).front(), field.of(opposite(side)).front()}, distance);
            const double seen = byAnyone([](const Contact& contact) { return contact.isSeen; });
            const double sensed = byAnyone([](const Contact& contact) { return contact.isOnSensors; });
            return std::vector{std::max(seen, sensed), seen, sensed, sensed >= fairChance ? 1.0 : 0.0};
        });
        const Text label = side == Side::Attacker ? TR("battletech", "Attackers find defenders")
                                                  : TR("battletech", "Defenders find attackers");
        chart.series.push_back({label, side, lineOf(found, AnyContact)});
        chart.strips.push_back(stripOf(found, label, side, -1));
    }
    chart.findings = whoSeesWhom(readings[indexOf(own)], readings[indexOf(opposite(own))], distances.range);
    if (lineup.rules().detection != Detection::Vanilla)
        chart.note = TR("battletech", "Sensors count as reaching where they have at least a 1 in 10 chance a round.");
    return chart;
}

/// The options of a facet, in the order that they are met.
class FacetOptions
{
public:
    explicit FacetOptions(Text label)
        : m_facet{std::move(label)}
    {
    }

    /// `describe` is called for a new one.
    int placeOf(int key, const std::function<FacetOption()>& describe)
    {
        const auto [known, isNew] = m_places.try_emplace(key, m_places.size());
        if (isNew)
            m_facet.options.push_back(describe());
        return known->second;
    }

    /// Only each side's first is chosen.
    int placeOf(const Lineup& lineup, int unit)
    {
        const Side side = lineup.field()[unit].side;
        return placeOf(
            unit, [&] { return FacetOption{unitName(lineup, unit), side, lineup.field().of(side).front() == unit}; });
    }

    const Facet& facet() const { return m_facet; }

private:
    Facet m_facet;
    std::map<int, int> m_places;
};

std::array<Chart, 2> contactCharts(Lineup& lineup, const Distances& distances, const std::stop_token& stop)
{
    std::array charts{blankChart(lineup, "detection", TR("battletech", "Detection"),
                          {TR("battletech", "Chance of a contact"), {NumberStyle::Chance, 1}}),
        blankChart(lineup, "information", TR("battletech", "Information"),
            {TR("battletech", "Mean level of information"), {NumberStyle::Plain, 2}})};
    FacetOptions observers(TR("battletech", "Observers"));
    FacetOptions targets(TR("battletech", "Targets"));
    for (const Duel duel : lineup.duels()) {
        throwIfCancelled(stop);
        const Readings readings = distances.read([&](double distance) {
            lineup.standApart(duel, distance);
            const ContactOdds look = lineup.look(duel);
            const double sensed = look.chanceThat(&Contact::isOnSensors);
            return std::vector{look.chanceThat(&Contact::exists), look.sighting.isSeen ? 1.0 : 0.0, sensed,
                look.meanLevel(), sensed >= fairChance ? 1.0 : 0.0};
        });
        Series series{
            .label = TR("battletech", "%1 → %2").with(unitName(lineup, duel.shooter), unitName(lineup, duel.target)),
            .side = lineup.field()[duel.shooter].side,
            .facets = {observers.placeOf(lineup, duel.shooter), targets.placeOf(lineup, duel.target)},
            .pairing = lineup.pairingOf(duel, -1)};
        for (Chart& chart : charts) {
            series.quantity = chart.id;
            series.points = lineOf(readings, &chart == charts.data() ? AnyContact : MeanLevel);
            chart.strips.push_back(
                stripOf(readings, series.label, *series.side, static_cast<int>(chart.series.size())));
            chart.series.push_back(series);
        }
    }
    std::vector<Text> levels;
    const Detection detection = lineup.rules().detection;
    for (int level = 1; level <= Contact::fullLevel; ++level) {
        if (detection != Detection::Book || level == 1 || level == Contact::fullLevel)
            levels.push_back(TR("battletech", "%1 is %2").with(level, levelName(detection, level)));
    }
    charts[0].note = TR("battletech", "One unit's own chance in a round, by sight or sensors.");
    charts[1].note = TR("battletech", "Level %1.").with(Text::join(levels, "; "));
    for (Chart& chart : charts)
        chart.facets = {observers.facet(), targets.facet()};
    return charts;
}

std::array<Chart, 2> shotCharts(Lineup& lineup, const std::stop_token& stop)
{
    std::array charts{blankChart(lineup, "hitChance", TR("battletech", "Hit chance"),
                          {TR("battletech", "Chance that a shot lands"), {NumberStyle::Chance, 1}}),
        blankChart(lineup, "damage", TR("battletech", "Damage"),
            {TR("battletech", "One weapon's damage a round"), {NumberStyle::Fixed, 1}})};
    const Battlefield& field = lineup.field();
    // A weapon that deals no damage, such as TAG, has its curve too.
    const auto reachOf = [](const Unit& unit) {
        return unit.weapons.empty() ? 0 : std::ranges::max_element(unit.weapons, {}, &Ballistics::maxRange)->maxRange;
    };
    const Distances distances(lineup, reachOf(*std::ranges::max_element(field.units(), {}, reachOf)));
    FacetOptions weapons(TR("battletech", "Weapons"));
    FacetOptions targets(TR("battletech", "Targets"));
    std::array<std::set<std::string>, 2> shown;
    for (const Duel duel : lineup.duels()) {
        throwIfCancelled(stop);
        const Unit& shooter = field[duel.shooter];
        const std::vector<int> guns = lineup.distinctGuns(duel.shooter);
        const Readings readings = distances.read([&](double distance) {
            std::vector<double> chances(guns.size());
            if (distance > reachOf(shooter))
                return chances;
            lineup.standApart(duel, distance);
            const ContactOdds look = lineup.look(duel);
            const double spotting = look.sighting.isSeen ? 0 : lineup.spotting(duel);
            std::ranges::transform(
                guns, chances.begin(), [&](int gun) { return lineup.prospect(duel, look, spotting, gun).hitChance; });
            return chances;
        });
        const ContactOdds anyLook = lineup.look(duel);
        for (std::size_t place = 0; place < guns.size(); ++place) {
            const int gun = guns[place];
            const Text name
                = TR("battletech", "%1 (%2)").with(gunName(lineup, duel.shooter, gun), unitName(lineup, duel.shooter));
            const auto describe = [&] {
                // At first, a few weapons of each side that differ.
                constexpr std::size_t fewASide = 3;
                std::set<std::string>& names = shown[indexOf(shooter.side)];
                return FacetOption{name, shooter.side,
                    names.size() < fewASide && names.insert(shooter.design->itemOf(gun).name).second};
            };
            Series series{.label = TR("battletech", "%1 → %2").with(name, unitName(lineup, duel.target)),
                .side = shooter.side,
                .facets
                = {weapons.placeOf(duel.shooter * mostGuns + gun, describe), targets.placeOf(lineup, duel.target)},
                .pairing = lineup.pairingOf(duel, gun)};
            const ShotOdds prospect = lineup.prospect(duel, anyLook, 0, gun);
            for (Chart& chart : charts) {
                series.quantity = chart.id;
                series.points
                    = lineOf(readings, place, &chart == charts.data() ? 1 : prospect.damagePerHit * prospect.shots);
                chart.series.push_back(series);
            }
        }
    }
    for (Chart& chart : charts) {
        chart.facets = {weapons.facet(), targets.facet()};
        if (!lineup.setup().showsSpotter)
            chart.note = TR("battletech",
                "Without a contact by its side, a weapon has no shot. The battle's settings can give it a spotter.");
    }
    return charts;
}

} // namespace

std::vector<Chart> chartsOf(const Setup& setup, Side viewpoint, const std::stop_token& stop)
{
    Lineup lineup(setup);
    double longest = 0;
    for (const Duel duel : lineup.duels()) {
        // Far from every hostile bubble.
        lineup.standApart(duel, 1e5);
        longest = std::max(longest, lineup.longestReach(duel));
    }
    const Distances distances(lineup, longest);
    std::vector<Chart> charts{sidesChart(lineup, distances, viewpoint)};
    std::ranges::move(contactCharts(lineup, distances, stop), std::back_inserter(charts));
    std::ranges::move(shotCharts(lineup, stop), std::back_inserter(charts));
    return charts;
}

Explanation explainChartPoint(const Setup& setup, const Chart& chart, int series, double distance)
{
    Lineup lineup(setup);
    const Series& line = chart.series.at(series);
    if (!line.pairing) {
        lineup.standApart(
            {lineup.field().of(*line.side).front(), lineup.field().of(opposite(*line.side)).front()}, distance);
        return explainSide(lineup, *line.side);
    }
    const Duel duel = lineup.duelOf(*line.pairing);
    lineup.standApart(duel, distance);
    for (const int gun : lineup.distinctGuns(duel.shooter)) {
        if (const Pairing pairing = lineup.pairingOf(duel, gun);
            pairing.weapon == line.pairing->weapon && pairing.slot == line.pairing->slot)
            return explainShot(lineup, duel, gun, chart.id == "damage");
    }
    return explainContact(lineup, duel, chart.id == "information");
}

} // namespace muster::battletech
