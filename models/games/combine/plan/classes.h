// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/combine/rules/rules.h"
#include "models/plan/schema.h"

// The classes into which the game sorts its types, and who may have a weapon of each.

namespace muster::combine {

constexpr const char* classKey = "category";

FieldSpec weaponClassField();
/// The game gives creatures a size in place of a class.
FieldSpec unitClassField(UnitKind kind);

/// A stand-in for no type of the game in particular.
bool isGeneric(const Entry& entry);
bool isNatural(const Entry& weapon);
/// Whether it exists as an item that hands can hold.
bool canBeCarried(const Entry& weapon);
bool canBeBuiltInto(UnitKind kind, const Entry& weapon);

} // namespace muster::combine
