// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/fleet/fight/engine/engine.h"
#include "models/games/fleet/plan/schema.h"

namespace muster::fleet {

using Amounts = std::vector<std::int64_t>;

/// The three combat values, as indices.
enum Stat : std::uint8_t { Attack, Shield, Hull };

/// One row, after research and bonuses.
struct UnitRow
{
    RowRef ref;
    Text label;
    std::string name; ///< the row's own, or its type's
    std::string type;
    std::string fleet;
    Side side = Side::Attacker;
    std::int64_t count = 0;
    std::int64_t starting = 0; ///< those that are left for round 1
    bool isShip = true;
    bool estimated = false;
    Amounts cost; ///< by resource
    int id = 0; ///< the game's number for its type; a fleet's rows fire in this order
    std::array<std::int64_t, 3> values{}; ///< by Stat, in units of Setup::scale
    std::array<Text, 3> workings; ///< how each came about
    Text bonuses; ///< in a few words, beyond those of research
    std::int64_t cargo = 0;
    std::map<std::string, std::uint32_t> rapidFire; ///< by the target's type, folded
    Text earlyLoss; ///< why it may lose units before round 1
    Text absence; ///< why it takes no part in the rounds; empty if it does
    bool isExcused = false; ///< its absence needs no warning
    int stack = -1; ///< its place in the lineup, if it fights
    int piece = -1; ///< its place in the log, if it fields anything

    bool fights() const { return count > 0 && absence.empty(); }
    std::int64_t worth() const;
    std::uint32_t rapidFireAgainst(const std::string& targetType) const;
};

/// A plan of either fleet game, in the types that the engine, the tables and the log share.
struct Setup
{
    Problems problems; ///< those found in reading it
    std::vector<Resource> resources;
    std::vector<UnitRow> rows; ///< in plan order
    int planet = -1; ///< the first defending group, which owns it
    bool fleetsMeet = true;
    std::int64_t lootOnOffer = 0;
    int unluckyRow = -1; ///< one that may lose a further unit before round 1
    double unluckyChance = 0;
    double scale = 1; ///< the game's points in one of the engine's
    Lineup lineup;
    std::vector<int> rowOfStack;

    const UnitRow& ofStack(int stack) const { return rows[rowOfStack[stack]]; }
    const UnitRow& ofPiece(int piece) const { return *std::ranges::find(rows, piece, &UnitRow::piece); }
    bool hasAttackingShip() const;

    /// With its name, place, count and cost; the game fills in the rest.
    UnitRow& addRow(const Plan& plan, RowRef ref, const FieldReader& stats);
    /// Warns of each attacking row that takes no part. With no attacker left, that is an obstacle.
    void reportAbsentAttackers(bool anyAttacker);
    /// Puts the rows that fight into the lineup, unless they are too many or too strong for the engine.
    void lineUp(const ShotRules& rules);
};

/// The first defending group; -1 if there is none.
int planetOf(const Plan& plan);

} // namespace muster::fleet
