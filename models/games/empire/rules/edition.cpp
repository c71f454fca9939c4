// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/rules/edition.h"

#include <algorithm>
#include <array>

namespace muster::empire {
namespace {

constexpr Edition geNext{
    .id = EditionId::Next,

    .hasUpgrades = true,
    .roundsCargoDown = false,
    .troopsNeedAttackFlag = false,
    .takesAllForANumber = true,

    .loadsPodsOnDemand = true,
    .fluxReserve = 0,
    .fluxPerTick = 2,
    .turnCost = 0,
    .chargesForAllTravel = true,
    .shieldFluxFloor = 0,
    .hyperPhaserFluxFloor = 5000,
    .missileCostsItsCharge = true,

    .takesImpulseInHyperspace = true,
    .hasStopOrder = true,
    .overspeedWears = true,
    .wormholesShakeOff = true,
    .boundaryTurnsShipsBack = true,

    .hasNebulas = true,
    .longScanShowsCloaks = false,
    .reviewsLocks = true,
    .cloakFadesOut = true,
    .jammingHasSeverity = true,

    .lowersBrokenShields = false,
    .npcsDropShields = false,
    .failedLaunchesCount = false,

    .beamsWeighTonnage = false,
    .roundsAnglesDown = false,
    .beamsSpareFriends = true,
    .beamsMakeContact = true,
    .hyperPhaserNeedsPhaser = true,
    .limitsBeamsAmongNpcs = true,

    .launchersReload = true,
    .missilesChase = true,
    .projectilesStall = false,
    .projectilesLoseTrack = true,
    .flightsKeepTimerRunning = true,
    .sweepsDecoysInBatches = true,
    .leastMissileCharge = 2000,
    .mostMissileCharge = 20'000,
    .defaultMissileCharge = 5000,
    .minePower = 2,
    .roundsMinesDown = false,
    .blastGoesByClassNumber = false,

    .wrecksCanFight = false,
    .damagesByLocation = true,
    .knowsNegligibleDamage = true,
    .easesCombatTimer = true,
    .guardsCredit = true,
    .scoresByRoster = true,
    .salvagesGoldFirst = true,
    .drawsDocumentPlanets = true,
    .limitsPlanetsOwned = true,
    .tokenLandingsFail = false,

    .npcsHaveStocks = true,
};

constexpr Edition geArena = [] {
    Edition arena = geNext;
    arena.id = EditionId::Arena;
    arena.combatTicks = 4;
    arena.isMatch = true;
    return arena;
}();

} // namespace

const Edition& editionOf(EditionId id)
{
    static constexpr std::array editions{Edition(), geNext, geArena};
    return *std::ranges::find(editions, id, &Edition::id);
}

} // namespace muster::empire
