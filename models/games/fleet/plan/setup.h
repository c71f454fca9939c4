// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/fleet/fight/engine/engine.h"
#include "models/plan/problem.h"

// A plan of either fleet game, in the types that the engine, the tables and the log share.

namespace muster::fleet {

/// One amount for each of the theatre's resources.
using Amounts = std::vector<std::int64_t>;

/// One row, after research and bonuses.
struct Squadron
{
    RowRef ref;
    Text label;
    std::string name; ///< the row's own, or its type's
    std::string type;
    std::string fleet;
    Side side = Side::Attacker;
    std::int64_t count = 0;
    bool isShip = true;
    bool estimated = false;
    int order = 0; ///< within its fleet
    std::array<std::int64_t, 3> values{}; ///< attack, shield and hull, in the theatre's units
    std::array<Text, 3> workings; ///< how each came about
    Text bonuses; ///< in a few words, beyond those of research
    std::int64_t cargo = 0;
    Amounts cost;
    std::map<std::string, std::uint32_t> rapidFire; ///< by the target's type, folded
    Text absence; ///< why it takes no part in the rounds; empty if it does
    bool isExcused = false; ///< its absence is as it should be
    int stack = -1; ///< its place in the lineup, if it fights

    std::int64_t worth() const;
    std::uint32_t rapidFireAgainst(const std::string& targetType) const;
};

struct Resource
{
    std::string key;
    Text label;
};

struct Theatre
{
    std::vector<Resource> resources;
    std::vector<Squadron> squadrons; ///< one for each row, in plan order
    double unit = 1; ///< the game's points in one of the theatre's
    Lineup lineup;
    std::vector<int> squadronOfStack;

    const Squadron& ofStack(int stack) const { return squadrons[squadronOfStack[stack]]; }
    /// Puts the squadrons that fight into the lineup. `problems` hears if they are too many or too strong for the
    /// engine.
    void lineUp(const ShotRules& rules, Problems& problems);
};

constexpr std::int64_t mostUnitsOnSide = 10'000'000'000;
constexpr std::int64_t mostStacksOnSide = 500;

/// Warns of each attacking row that takes no part. With no attacker left, that is an obstacle.
void reportAbsentAttackers(const Theatre& theatre, bool anyAttacker, Problems& problems);

} // namespace muster::fleet
