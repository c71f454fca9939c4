// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/plan/setup.h"
#include "models/presentation/map.h"

namespace muster::empire {

Shape shapeOf(const ShipClass& type);
Terrain terrainOf(const Setup& setup);
Deployment deploymentOf(const Plan& plan, const Setup& setup);

} // namespace muster::empire
