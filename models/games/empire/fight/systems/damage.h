// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/state.h"

// Damage to hull, shield and systems, and the combat timer.

namespace muster::empire {

/// What a blow did.
struct Wound
{
    double hull = 0;
    int drain = 0;
    int magnitude = 0;
    int shieldMark = 0; ///< 0 if the shield was not up
    bool brokeShield = false;
};

Wound strike(Ship& ship, const Blow& blow);

/// Logs a hit, with the figures of its kind after those that all hits have.
template<typename... Figures>
void noteHit(
    const State& state, Deed deed, int actor, const Ship& victim, const Wound& wound, double distance, Figures... own)
{
    if (!state.recorder)
        return;
    const bool hasCause = deed == Deed::BeamHit || deed == Deed::MineHit || deed == Deed::BlastHit;
    state.recorder->add(state, deed, hasCause ? 2 : 1, actor, victim.index,
        {wound.hull, logged(wound.drain), logged(wound.magnitude), logged(wound.shieldMark), victim.damage, distance,
            victim.vulnerability(), static_cast<double>(own)...});
    if (wound.brokeShield)
        state.noticeEffect(Notice::ShieldBroken, victim.index, nobody, victim.shield.charge);
}

void suffer(const State& state, Ship& ship, Hazard hazard, double damage);
/// Takes the hull to 101.
void doom(const State& state, Ship& ship, Hazard hazard);

/// Classic's roll, after a beam or a projectile.
void riskOutage(const State& state, Ship& ship);
/// ge-next's roll, for hull damage that has just been taken.
void riskLocation(const State& state, Ship& ship, double hullDamage);

void startTimer(const State& state, Ship& ship);
/// Whether the combat timer stops the ship from leaving, and from maintenance.
bool isHeldByTimer(const State& state, const Ship& ship);
/// What the game's own ships make of being attacked.
void provoke(const State& state, Ship& victim, const Ship& attacker);

} // namespace muster::empire
