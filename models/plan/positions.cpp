// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/plan/positions.h"

#include <algorithm>
#include <cmath>

namespace muster {
namespace {

/// Nothing if neither coordinate is given.
std::optional<Point> positionOf(const Row& row)
{
    const Value* x = row.fields.find(eastKey);
    const Value* y = row.fields.find(southKey);
    if (!x && !y)
        return std::nullopt;
    return Point{x ? x->number() : 0, y ? y->number() : 0};
}

/// To a thousandth, which keeps files readable and sines of right angles exact.
double tidied(double coordinate)
{
    return std::round(coordinate * 1000) / 1000 + 0.0;
}

void setPosition(const Plan& plan, const Schema& schema, Row& row, Point at)
{
    const Entry* type = plan.findEntry(row.type);
    const FieldSpec* spec = type ? findField(schema.kindOf(*type).rowFields, eastKey) : nullptr;
    if (!spec)
        return;
    row.fields.set(eastKey, std::clamp(tidied(at.x), spec->minimum, spec->maximum));
    row.fields.set(southKey, std::clamp(tidied(at.y), spec->minimum, spec->maximum));
}

/// A prop leads only a side that has nothing else.
const Row* leadOf(const Plan& plan, const Schema& schema, Side side)
{
    const Row* prop = nullptr;
    for (const RowRef ref : plan.rows()) {
        const Row& row = plan.row(ref);
        if (plan.sideOf(ref) != side || row.fielded() == 0)
            continue;
        const Entry* type = plan.findEntry(row.type);
        if (!type || !schema.kindOf(*type).isProp)
            return &row;
        prop = prop ? prop : &row;
    }
    return prop;
}

struct Leads
{
    std::array<const Row*, 2> rows{};
    std::array<Point, 2> places;
    bool areBothPlaced = false;

    /// From the attackers to the defenders.
    double heading() const
    {
        return distanceBetween(places[0], places[1]) > 0 ? headingBetween(places[0], places[1]) : 90;
    }
};

Leads leadsOf(const Plan& plan, const Schema& schema)
{
    Leads leads{{leadOf(plan, schema, Side::Attacker), leadOf(plan, schema, Side::Defender)}};
    const Row unplaced;
    const std::optional<Point> attacker = positionOf(leads.rows[0] ? *leads.rows[0] : unplaced);
    const std::optional<Point> defender = positionOf(leads.rows[1] ? *leads.rows[1] : unplaced);
    const double range = FieldReader(schema.settings, plan.settings).value(schema.rangeKey).number();
    const Point centre = schema.formation.value_or(Formation()).centre;
    const Point east = defender.value_or(Point{centre.x + range / 2, centre.y});
    leads.places[0] = attacker.value_or(Point{east.x - range, east.y});
    leads.places[1] = defender.value_or(Point{leads.places[0].x + range, leads.places[0].y});
    leads.areBothPlaced = attacker && defender;
    return leads;
}

} // namespace

FieldSpecs positionFields(double limit, bool turns)
{
    const Text byRange = TR("map", "by range");
    FieldSpecs fields{FieldSpec::real(eastKey, TR("map", "East"), -limit, limit, {}).whenAbsent(byRange),
        FieldSpec::real(southKey, TR("map", "South"), -limit, limit, {}).whenAbsent(byRange)};
    if (turns) {
        fields.push_back(FieldSpec::real(courseKey, TR("map", "Heading"), 0, 360, {})
                .explained(TR("map", "Degrees clockwise from north."))
                .whenAbsent(TR("map", "at the enemy")));
    }
    return fields;
}

std::vector<RowRef> propsOf(const Plan& plan, const Schema& schema)
{
    std::vector<RowRef> rows = plan.rows();
    std::erase_if(rows, [&](RowRef ref) { return !schema.kindOf(plan.entry(plan.row(ref).type)).isProp; });
    return rows;
}

std::vector<Station> stationsOf(const Plan& plan, const Schema& schema)
{
    const Leads leads = leadsOf(plan, schema);
    const double spacing = schema.formation.value_or(Formation()).spacing;
    const double abreast = leads.heading() + 90;
    // The lead has the first places of its side, wherever it comes in the plan.
    std::array<std::int64_t, 2> taken{};
    for (const int side : {0, 1})
        taken[side] = leads.rows[side] ? leads.rows[side]->fielded() : 0;

    std::vector<Station> stations;
    for (const RowRef ref : plan.rows()) {
        const Row& row = plan.row(ref);
        const int side = indexOf(plan.sideOf(ref));
        std::optional<Point> first = &row == leads.rows[side] ? leads.places[side] : positionOf(row);
        if (!first) {
            first = stepFrom(leads.places[side], abreast, spacing * static_cast<double>(taken[side]));
            taken[side] += row.fielded();
        }
        Station station;
        for (std::int64_t unit = 0; unit < row.fielded(); ++unit) {
            const Point at = stepFrom(*first, abreast, spacing * static_cast<double>(unit));
            station.places.push_back({tidied(at.x), tidied(at.y)});
        }
        const Value* heading = row.fields.find(courseKey);
        station.heading
            = heading ? std::fmod(heading->number(), 360) : tidied(headingBetween(*first, leads.places[1 - side]));
        stations.push_back(std::move(station));
    }
    return stations;
}

void placeRow(Plan& plan, const Schema& schema, RowRef ref, Point at)
{
    const std::vector<Station> stations = stationsOf(plan, schema);
    const std::vector<RowRef> rows = plan.rows();
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (!stations[index].places.empty())
            setPosition(plan, schema, plan.row(rows[index]), stations[index].places.front());
    }
    setPosition(plan, schema, plan.row(ref), at);
    measureRange(plan, schema);
}

void standApart(Plan& plan, const Schema& schema, double range)
{
    const Leads leads = leadsOf(plan, schema);
    if (!leads.areBothPlaced)
        return;
    const double closer = distanceBetween(leads.places[0], leads.places[1]) - range;
    for (const RowRef ref : plan.rows()) {
        const std::optional<Point> at = positionOf(plan.row(ref));
        if (at && plan.sideOf(ref) == Side::Attacker)
            setPosition(plan, schema, plan.row(ref), stepFrom(*at, leads.heading(), closer));
    }
}

void measureRange(Plan& plan, const Schema& schema)
{
    const Leads leads = leadsOf(plan, schema);
    const FieldSpec* spec = findField(schema.settings, schema.rangeKey);
    if (leads.areBothPlaced && spec) {
        const double distance = std::round(distanceBetween(leads.places[0], leads.places[1]));
        plan.settings.set(schema.rangeKey, std::clamp(distance, spec->minimum, spec->maximum));
    }
}

} // namespace muster
