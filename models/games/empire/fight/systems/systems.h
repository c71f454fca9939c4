// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/systems/readiness.h"

namespace muster::empire {

// commands.cpp: carrying out what a pilot orders.

/// Where a command comes from, for the log.
struct OrderSource
{
    Doctrine doctrine = Doctrine::Commands;
    int rule = 0; ///< its number in the doctrine's list
};

/// Carries out a command at once, as the game would, or refuses it. Returns which.
bool command(State& state, Ship& ship, Order order, OrderSource source = {});

// movement.cpp: helm, drive, wormholes and the boundary.

void orderHeading(Ship& ship, double heading);
/// Any speed but 0 leaves orbit.
void orderSpeed(Ship& ship, double speed);
/// At once, with all that entering hyperspace entails.
void setSpeed(const State& state, Ship& ship, double speed);
void halt(Ship& ship);

/// Turn, change speed, travel, and meet whatever is there.
void moveShip(State& state, Ship& ship);

// detection.cpp: scanners, locks, cloaks, nebulas and jamming.

bool isInNebula(const State& state, Point at);
bool nebulaHides(const State& state, Point one, Point other);
/// At any distance.
inline bool isVisible(const State& state, const Ship& viewer, const Ship& other)
{
    const bool hasNebulas = state.setup.drawsNebulas || !state.setup.nebulas.empty();
    return other.isInPlay() && !other.isHidden() && !(hasNebulas && nebulaHides(state, viewer.at, other.at));
}
inline bool sees(const State& state, const Ship& viewer, const Ship& other)
{
    return isNearer(viewer.at, other.at, viewer.scanRange) && isVisible(state, viewer, other);
}
/// Among the 15 nearest that it sees.
bool isListed(const State& state, const Ship& viewer, const Ship& other);
bool showsOnLongScan(const State& state, const Ship& viewer, const Ship& other);

void assignLetters(const State& state, Ship& viewer);
/// The ship that a letter or "@" stands for. Classic drops a lock here if it has gone stale.
int shipLettered(const State& state, Ship& viewer, int contact);
int letterOf(const Ship& viewer, int other);
void reviewLock(const State& state, Ship& ship);
void reportScan(const State& state, const Ship& ship, const Order& order);

void jam(State& state, const Ship& launcher);
/// One tick of jamming and of the cloak.
void ageJammingAndCloak(const State& state, Ship& ship);
void leakBearing(State& state, Ship& hidden);

// beams.cpp: phasers and hyper-phasers.

/// What the beam would do to a ship in its arc; nothing if it would not touch it.
std::optional<double> powerAgainst(const State& state, const Ship& shooter, const Beam& beam, const Ship& target);
/// Whether the beam passes through a ship that it would otherwise touch.
bool isSpared(const State& state, const Ship& shooter, const Ship& target);
void fireBeam(State& state, Ship& shooter, double bearing, int spread);

// ordnance.cpp: launchers, torpedoes, missiles, decoys, mines, zippers and self-destruction.

void expend(const State& state, Ship& ship, Item item);

/// For a torpedo or a missile. `target` may be nobody.
Refusal obstacleToLaunch(const State& state, const Ship& ship, Item kind, int target, int charge);
void launch(State& state, Ship& ship, Item kind, Ship& target, int charge);
/// What a launch that was refused does all the same, in classic.
void fumbleLaunch(State& state, Ship& ship, int target, Refusal refusal);

Refusal obstacleToDecoy(const State& state, const Ship& ship);
void addDecoy(Ship& ship);
void ageDecoys(const State& state, Ship& ship);

/// One tick of what is inbound to a ship.
void flyInbound(const State& state, Ship& target, Item kind);
void shakeOff(const State& state, Ship& target, Item kind);
void disownProjectiles(State& state, int owner);

inline constexpr int movesToSelfDestruct = 20;

Refusal obstacleToMine(const State& state, const Ship& ship);
void zip(State& state, const Ship& ship);
/// One tick of every mine.
void burnFuses(State& state);
/// One move of a self-destruct.
void countDown(State& state, Ship& ship);

// damage.cpp: hull, shield and systems, the combat timer, and kills.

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

template<typename Cause>
void noteHit(const State& state, Cause cause, int actor, const Ship& victim, const Wound& wound, double distance = 0)
{
    using namespace events;
    if (!state.recorder)
        return;
    // These follow a shot or an explosion that is an event itself.
    constexpr bool isEffect
        = std::is_same_v<Cause, ByBeam> || std::is_same_v<Cause, ByMine> || std::is_same_v<Cause, ByBlast>;
    const Impact impact{
        wound.hull, wound.drain, wound.magnitude, wound.shieldMark, victim.damage, distance, victim.vulnerability()};
    state.note(Hit<Cause>{impact, cause}, actor, victim.index, isEffect ? 2 : 1);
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
/// Turns a Cybertron or a droid on its attacker.
void provoke(const State& state, Ship& victim, const Ship& attacker);

/// Takes a ship out, and gives the victor credit, score, salvage and the secret document.
void destroy(State& state, Ship& victim);
void leave(State& state, Ship& ship);
void disconnect(State& state, Ship& ship);

// planets.cpp: orbits, assaults and ion cannons.

/// The planet of this number in the ship's sector, or nobody.
int planetNumbered(const State& state, const Ship& ship, int number);
Refusal obstacleToOrbit(const State& state, const Ship& ship, int planet);
void enterOrbit(State& state, Ship& ship, int planet);
/// Whether an arena's planet has anything to give.
bool holdsSupplies(const State& state, const Planet& planet);

Refusal obstacleToAssault(const State& state, const Ship& ship, Item arm, double number);
void assault(State& state, Ship& ship, Item arm, std::int64_t sent);
/// Whether all that the ship has of an arm could kill a defender or take the planet.
bool canHurt(const State& state, const Ship& ship, Item arm, const Planet& planet);

void fireIonCannon(const State& state, Ship& ship);

// upkeep.cpp: flux and what burns it every tick, maintenance and repair.

void loadPod(Ship& ship);
/// Pays unless that would leave less than `reserve`.
bool pay(const State& state, Ship& ship, int cost, int reserve = 0);

void loadPodIfLow(const State& state, Ship& ship);
void keepShield(const State& state, Ship& ship);
void mendShield(const State& state, Ship& ship);
void keepCloak(const State& state, Ship& ship);
void regainFlux(const State& state, Ship& ship);
void chargePhaser(const State& state, Ship& ship);

/// A shield that is up goes down, and keeps its charge.
void dropShield(Ship& ship);

Refusal obstacleToMaintenance(const State& state, const Ship& ship, int password);
void startMaintenance(const State& state, Ship& ship);
/// At the start of a tick: ends maintenance that may not go on, and does classic's.
void superviseMaintenance(const State& state, Ship& ship);
/// At the end of a tick: hull, phaser charge and systems.
void repair(const State& state, Ship& ship);
/// All that a tick does to a ship in play.
void tickShip(State& state, Ship& ship);

} // namespace muster::empire
