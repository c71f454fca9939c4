// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/battle.h"
#include "models/games/combine/fight/prepared.h"
#include "models/presentation/table.h"

namespace muster::combine {

enum class Happening : std::uint8_t { Round, Attack, Volley, Miss, Hit, Wasted, Down, Exposed, Recovery };
enum class PoolGauge : std::uint8_t { Health, Shield, Ionic };

Cast castOf(const Prepared& prepared);
EventText describeEvent(const Prepared& prepared, const Cast& cast, const Event& event, std::span<const double> values);
std::vector<Step> explainEvent(const Prepared& prepared, const Event& event, std::span<const double> values);

/// The rolls behind one shot, and what they came to.
struct ShotRecord
{
    int gun = 0;
    int range = 0;
    double needed = 0;
    double rolled = 0;
    bool critical = false;
    int damageRoll = 0;
    int damage = 0;
    int shieldLost = 0;
    int poolLost = 0;
    int poolLeft = 0;
};

void logShot(Log& log, int shooter, int target, const ShotRecord& shot);
/// Records a unit's pools and status as they now stand.
void logUnit(Log& log, int piece, const Unit& unit);

} // namespace muster::combine
