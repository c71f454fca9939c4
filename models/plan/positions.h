// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/schema.h"

// Where rows stand, in a game whose schema has a Formation. Each side has a lead, its first fielded row, and the
// schema's range is the distance between the two leads.

namespace muster {

inline const Key<double> eastKey("position.x");
inline const Key<double> southKey("position.y");
inline const Key<double> courseKey("heading");

/// The row fields for a position and, for what can turn, a heading.
FieldSpecs positionFields(double limit, bool turns = true);

/// The rows whose kind is a prop.
std::vector<RowRef> propsOf(const Plan& plan, const Schema& schema);

struct Station
{
    std::vector<Point> places; ///< one for each fielded unit, abreast
    double heading = 0;
};

/// One for each row, in plan order. Rows without a position stand abreast of their lead, and face the other.
std::vector<Station> stationsOf(const Plan& plan, const Schema& schema);

/// Gives a row a position, and every other row the one that it has now, so that none moves with it.
void placeRow(Plan& plan, const Schema& schema, RowRef ref, Point at);
/// Moves the placed rows of the attackers along the line between the leads, until these are `range` apart.
void standApart(Plan& plan, const Schema& schema, double range);
/// Sets `range` to the distance between the leads, if both are placed.
void measureRange(Plan& plan, const Schema& schema);

} // namespace muster
