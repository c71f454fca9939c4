// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/plan/choices.h"
#include "models/plan/schema.h"

namespace muster::battletech {

constexpr int mostUnitsASide = 24;

const Schema& schema();
/// Nothing for a kind of equipment.
std::optional<Chassis> chassisOf(std::string_view kind);

// The parts of the schema.
/// What an item or a unit does to the game's statistics.
const FieldSpec& effectsField();
FieldSpecs battleSettings();
/// One for each figure of the rules. A figure on which the presets disagree is absent until the player sets it.
FieldSpecs constantFields();

} // namespace muster::battletech
