// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/plan/setup.h"

// One ship's weapons against another ship, before the battle.

namespace muster::empire {

Text labelOf(const Plan& plan, const ShipPlan& ship);
bool carries(const ShipPlan& ship, Item item);

Beam phaserOf(const ShipPlan& ship);
Beam hyperPhaserOf(const ShipPlan& ship);
BeamTarget asBeamTarget(const ShipPlan& target, const Beam& beam);
Shield shieldOf(const ShipPlan& ship);
double damageAt(const Rules& rules, const Beam& beam, const ShipPlan& target, double distance);

/// The greatest whole distances at which one shot kills with the shields down, breaks them, or does anything.
std::optional<double> killDistance(const Rules& rules, const Beam& beam, const ShipPlan& target);
std::optional<double> breakDistance(const Rules& rules, const Beam& beam, const ShipPlan& target);
std::optional<double> harmDistance(const Rules& rules, const Beam& beam, const ShipPlan& target);

/// What a hit does, over all its luck.
struct Effect
{
    double mean = 0;
    double most = 0;
    double magnitude = 0; ///< this and the drain are means, and 0 with the shields down
    double drain = 0;
};

/// `raisedMark` is 0 for shields that are down.
Effect beamEffect(const Rules& rules, const Beam& beam, const ShipPlan& target, double distance, int raisedMark);
Effect torpedoEffect(const Rules& rules, const ShipPlan& target, int raisedMark);
Effect missileEffect(const Rules& rules, int chargeOnArrival, const ShipPlan& target, int raisedMark);
Effect mineEffect(const Rules& rules, double distance, const ShipPlan& target, int raisedMark);
Effect ionEffect(const Rules& rules, int raisedMark);

enum class Weapon : std::uint8_t { Phaser, HyperPhaser, Torpedo, Missile, Mine, IonCannon };

const char* weaponKey(Weapon weapon);
const char* conditionKey(bool isShielded);

} // namespace muster::empire
