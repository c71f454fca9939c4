// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstdint>

namespace muster::empire {

enum class EditionId : std::uint8_t { Classic, Next, Arena };

/// Every way in which the editions' rules differ, apart from the figures that a board sets. The defaults are classic's,
/// and edition.cpp has what the others change. No other file asks which edition it is.
struct Edition
{
    EditionId id = EditionId::Classic;

    // Fitting out.
    bool hasUpgrades = false;
    bool roundsCargoDown = true; ///< each kind of goods by itself
    bool troopsNeedAttackFlag = true;
    bool takesAllForANumber = false; ///< in an assault order

    // Flux.
    bool loadsPodsOnDemand = false; ///< otherwise at the start of a tick, when flux is low
    int fluxReserve = 500; ///< engines and phaser charging must leave this much
    int fluxPerTick = 1;
    int turnCost = 30;
    bool chargesForAllTravel = false; ///< by speed, and for every step up to a warp; otherwise only in hyperspace
    int shieldFluxFloor = 200; ///< shields run while there is this much; 0 if they must be paid in full
    int hyperPhaserFluxFloor = 6000;
    bool missileCostsItsCharge = false;

    // Movement.
    bool takesImpulseInHyperspace = false;
    bool hasStopOrder = false;
    bool overspeedWears = false; ///< otherwise it brings strikes
    bool wormholesShakeOff = false; ///< they clear what is inbound, and jamming; otherwise they disown what is outbound
    bool boundaryTurnsShipsBack = false; ///< and lies a sector further east and south, and harms only players, once

    // Detection.
    bool hasNebulas = false;
    bool longScanShowsCloaks = true;
    bool reviewsLocks = false; ///< every tick; otherwise when a lock is used
    bool cloakFadesOut = false; ///< no firing until the tick after CLO OFF; and hiding clears the ship's own lock
    bool jammingHasSeverity = false;

    // Shields.
    bool lowersBrokenShields = true;
    bool npcsDropShields = true; ///< to fire a phaser
    bool failedLaunchesCount = true; ///< they drop shields, and a failed lock sets timers and provokes

    // Beams.
    bool beamsWeighTonnage = true; ///< whole numbers, scaled by the target's hold; otherwise by its vulnerability
    bool roundsAnglesDown = true;
    bool beamsSpareFriends = false;
    bool beamsMakeContact = false; ///< less than 1 damage still claims credit, and only contact sets a timer
    bool hyperPhaserNeedsPhaser = false;
    bool limitsBeamsAmongNpcs = false;

    // Projectiles, mines and blasts.
    bool launchersReload = false;
    bool missilesChase = false; ///< they fade, and the target's speed counts; otherwise a burst of warp loses them
    bool projectilesStall = true; ///< on a gap of exactly 1 for a torpedo, or 0 for a missile
    bool projectilesLoseTrack = false; ///< in nebulas and in sector 0 0
    bool flightsKeepTimerRunning = false;
    bool sweepsDecoysInBatches = false;
    int leastMissileCharge = 1;
    int mostMissileCharge = 50'000;
    int defaultMissileCharge = 0; ///< 0 if an order must name one
    int minePower = 3; ///< of the fall-off with distance
    bool roundsMinesDown = true;
    bool blastGoesByClassNumber = true; ///< of a self-destruct; otherwise by DAMF, and raised shields smother it

    // Damage and its aftermath.
    bool wrecksCanFight = true; ///< until their destruction is processed
    bool damagesByLocation = false; ///< with repair points; otherwise one of six systems, for a time
    bool knowsNegligibleDamage = false;
    int combatTicks = 10;
    bool easesCombatTimer = false; ///< after a lone kill, and in sector 0 0
    bool guardsCredit = false; ///< against friendly mines, self-destructs and ships that have gone
    bool scoresByRoster = false; ///< with bonuses for rank, score and DAMF
    bool salvagesGoldFirst = false;
    bool drawsDocumentPlanets = false; ///< at odds set by SHOWDOC; otherwise the first on file, at odds of RNDDOC
    bool limitsPlanetsOwned = false;
    bool tokenLandingsFail = true; ///< troops must outnumber a fiftieth of a garrison, so cannot take an empty planet

    // Who flies the game's own ships, and what is played for.
    bool npcsHaveStocks = false; ///< with drawn marks, and ge-next's ways of flying
    bool isMatch = false; ///< an arena: respawns and scores, and no cloak, self-destruct, assault or document
};

const Edition& editionOf(EditionId id);

} // namespace muster::empire
