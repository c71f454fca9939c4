// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/rules/body.h"
#include "models/plan/schema.h"

namespace muster::battletech {

constexpr int mostUnitsASide = 24;

/// How a row stands for the charts and tables, in the order of the field's choices.
enum class Stance : std::uint8_t {
    Jumped,
    Sprinted,
    StoodUp,
    Braced,
    Prone,
    ShutDown,
    JustFired,
    Damaged,
    Precise,
    Tracked,
    Locked,
    Marked,
    SensorsOff,
};
constexpr std::size_t stanceCount = ordinal(Stance::SensorsOff) + 1;

const Schema& schema();

/// Nothing for a kind of equipment.
std::optional<Chassis> chassisOf(std::string_view kind);
Text partName(Chassis chassis, int part);
Text groundName(Ground ground);

} // namespace muster::battletech
