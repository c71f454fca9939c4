// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/plan/unit.h"

// The damage that a unit brings from an earlier fight.

namespace muster::battletech {

FieldSpecs wearFields(Chassis chassis);
/// The design's equipment is mounted. False if the unit could not have survived so much.
bool readWear(const FieldReader& fields, UnitDesign& design);
/// The row fields that make a unit start as this one now stands.
Fields wearOf(const Unit& unit, bool goesOn);

} // namespace muster::battletech
