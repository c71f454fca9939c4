// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/rules/bbs_settings.h"

// Holds, prices and the reward for a kill.

namespace muster::empire {

double tonsOf(const Rules& rules, const Stock& stock);
/// How many more of an item fit into a hold, up to `wanted`.
std::int64_t roomFor(const Rules& rules, const Stock& stock, double capacity, Item item, std::int64_t wanted);
std::int64_t worthOf(const Rules& rules, const Stock& stock);

/// From one mark to another, after the trade-in. Negative if the yard pays back.
std::int64_t refitCost(std::span<const std::int64_t> prices, int from, int to);
std::int64_t upgradeCost(const Rules& rules, Upgrade upgrade, int damf);

/// A player's place on the roster.
struct Standing
{
    int rank = 0; ///< 1 is the top, 0 unranked
    std::int64_t score = 0;
    std::int64_t killScore = 0; ///< the part of the score that was earned from kills
    std::int64_t cash = 0;
    int kills = 0;
    int planets = 0;
};

struct Combatant
{
    bool isPlayer = true;
    int points = 0;
    int damf = 100;
    Standing standing;
};

struct Award
{
    std::int64_t points = 0;
    std::int64_t forfeit = 0;
    std::int64_t cash = 0;
};

Award awardFor(const Rules& rules, const Combatant& victor, const Combatant& victim);
/// In the arena's mode Scored.
Award matchAwardFor(const Rules& rules, const Combatant& victor, const Combatant& victim);

/// What a victor with `hold` aboard takes from a wreck.
Stock salvageFrom(const Rules& rules, const Stock& wreck, Pilot pilot, Stock hold, double capacity, Dice& dice);
/// How many of a loser's planets a secret document names; 0 if there is no document.
int planetsDisclosed(const Rules& rules, int owned, Dice& dice);

} // namespace muster::empire
