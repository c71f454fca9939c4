// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/schema.h"

#include <span>

// The spans in a plan's groups and in the rows that are not benched.

namespace muster {

constexpr std::size_t mostUnknowns = 500;

struct Unknown
{
    std::string path; ///< as in the file: groups.1.units.0.dodge
    Text label; ///< with its group and row
    FieldSpec spec;
    Place place;
    Span span;

    /// Its value at a place in [0, 1) along the span.
    double valueAt(double share) const;
    Text show(const Value& value) const { return spec.show(value); }
};

bool hasUnknowns(const Plan& plan);
/// In plan order. Of those that are tied, only the first.
std::vector<Unknown> unknownsOf(const Plan& plan, const Schema& schema);
/// Gives each of unknownsOf() a number or a narrower span. A null value leaves it as it is.
void setUnknowns(Plan& plan, const Schema& schema, std::span<const Value> values);
/// With every unknown at the same end of its span.
Plan planAtEnd(Plan plan, const Schema& schema, double Span::* end);
/// Before a row is split: makes its units go on sharing each draw.
void tieUnknowns(Row& row);
/// "Alpha, Rifleman: Dodge 2; …"
Text listValues(std::span<const Unknown> unknowns, std::span<const Value> values);

/// For what is worked out exactly, and for its curves.
Text middleNote();
Text bandNote();

} // namespace muster
