// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/rules/presence.h"

// The formulas of the mod LowVisibility 2.0.0.

namespace muster::battletech {

/// The electronic warfare between one observer and one target.
struct Interference
{
    double probe = 0; ///< the observer's own, and any ping on the target
    double shield = 0; ///< each of these is what the probe leaves of it
    double stealthCut = 0;
    double charges = 0;
    double mimeticVisibility = 1;
    double mimeticAttack = 0;
    double narcGain = 0;
    double tagGain = 0;
};

/// What adds to the EW check to give the level of information.
struct Score
{
    double tactics = 0;
    double advancedSensors = 0;
    double ping = 0;
    double ecm = 0;
    double stealth = 0;
    double narc = 0;
    double tag = 0;

    double total() const { return tactics + advancedSensors + ping + ecm + stealth + narc + tag; }
};

/// The chance that the EW check, a normal draw cut toward zero, is at least this.
double checkAtLeast(const ModRules& rules, int check);
inline double tacticsBonus(const ModRules& rules, const Pilot& pilot)
{
    return rules.tacticsBonus[pilot.tactics - 1] + (pilot.has(Ability::SensorLock) ? 1 : 0)
        + (pilot.has(Ability::MasterTactician) ? 1 : 0);
}
/// What the check and the tactics bonus add to the sensor multiplier.
constexpr double sensorBoost(int check, double tactics)
{
    return (check + 2 * tactics) / 20;
}

double mapVision(const Rules& rules, bool hasNightVision);
double chargesLeft(const Mimetic& mimetic, double moved);
Interference interferenceOf(const Presence& observer, const Presence& target);
double modVisibility(const ModRules& rules, const Presence& target, const Interference& interference);
/// Before the ground that the target stands on.
double modSignature(const ModRules& rules, const Presence& target, const Interference& interference);
Score scoreOf(
    const ModRules& rules, const Presence& observer, const Presence& target, const Interference& interference);
/// From 0, nothing, to 4, everything.
constexpr int levelFor(double score)
{
    return score < 0 ? 0 : static_cast<int>(std::min(4.0, 1 + score / 3));
}

/// The parts of a shot's modifier that hang on the attacker's sensors, but not on the weapon.
struct SensorTerms
{
    double jammed = 0;
    double shield = 0;
    double narc = 0;
    double tag = 0;
};
SensorTerms sensorTermsOf(
    const ModRules& rules, const Presence& attacker, const Presence& target, const Interference& interference);
/// `limits` are the weapon's short, medium and long.
double stealthModifier(const Stealth& stealth, const std::array<double, 3>& limits, double distance, double probe);
double zoomModifier(const Zoom& zoom, double distance);
double heatModifier(const HeatVision& vision, double heat, double distance);

} // namespace muster::battletech
