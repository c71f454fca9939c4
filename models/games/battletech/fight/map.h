// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/plan/unit.h"
#include "models/presentation/map.h"

namespace muster::battletech {

/// After one for each kind of ground.
enum MapLayer : std::uint8_t {
    SightLayer = ordinal(Ground::Open),
    SensorLayer,
    EcmLayer,
    FireLayer,
    IndirectLayer,
    LockLayer,
    KillLayer
};

Terrain terrainOf(const Forces& forces);
/// How far a unit sees and senses a plain target, and its bubbles.
void addRings(std::vector<Mark>& marks, const Rules& rules, const Unit& unit, int owner);
Shape shapeOf(Chassis chassis);
Deployment deploymentOf(const Forces& forces);

} // namespace muster::battletech
