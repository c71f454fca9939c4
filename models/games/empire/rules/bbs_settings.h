// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/rules/edition.h"
#include "models/games/empire/rules/terms.h"

#include <span>
#include <vector>

namespace muster::empire {

/// What the operator of the bulletin board sets. plan/settings.cpp has the game's name for each figure.
struct BbsSettings
{
    int phaserDamage = 0;
    int phaserFalloff = 0;
    int hyperDamage = 0;
    int hyperFalloff = 0;
    int markToReachWarp = 0;
    int torpedoLock = 0;
    int torpedoDamage = 0;
    int torpedoStep = 0;
    int missileLock = 0;
    int missileDamage = 0;
    int missileStep = 0;
    int chargePerFlux = 0;
    int ionDamage = 0;
    int mineDamage = 0;
    int minesInGalaxy = 0;
    int minesPerShip = 0;
    int decoyOdds = 0;
    int repairRate = 0;
    int jamTicks = 0;
    int cloakFlux = 0;
    int sanctuaryPenalty = 0;
    int rankBonus = 0;
    int lossPercent = 0;
    int cashPercent = 0;
    int showDocument = 0;
    int documentOdds = 0;
    int tooClose = 0;
    int cybertronGold = 0;
    int farPursuit = 0;
    int nearPursuit = 0;
    int droidAppetite = 0;
    int galaxyRadius = 0;
    int galaxyWraps = 0;
    int nebulaOdds = 0;
    int mostPlanets = 0;
    int mostShipsOwned = 0;
    int startingCash = 0;
    int flakWidth = 0;
    int fighterDefenceWidth = 0;
    int fighterAttackWidth = 0;
    int troopDefenceWidth = 0;
    int troopAttackWidth = 0;

    std::vector<std::int64_t> itemWeights; ///< tons per hundred
    std::vector<std::int64_t> itemPrices;
    std::vector<std::int64_t> shieldPrices; ///< from mark 1
    std::vector<std::int64_t> phaserPrices;
    std::vector<std::int64_t> upgradePrices; ///< for a DAMF of 100
};

/// All that a formula needs to know.
struct Rules
{
    Edition edition;
    BbsSettings bbs;
    bool salvagesSpies = false; ///< the game's wiki and its classic source disagree
};

} // namespace muster::empire
