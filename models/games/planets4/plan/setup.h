// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/planets4/plan/schema.h"

namespace muster::planets4 {

/// A row of the plan.
struct UnitRow
{
    RowRef ref;
    std::string label;
    Kind kind = Troop;
    std::int64_t count = 0;
};

struct Base
{
    std::string name;
    Side side = Side::Attacker;
    Mode mode = Mode::Peaceful;
    bool isNew = false;
    Race race;
    Counts held{}; ///< as the plan has it, before any draft
    std::vector<UnitRow> rows;
};

/// Two bases, by their places in the plan.
using Pair = std::array<int, 2>;

/// A plan in the game's own types.
struct Setup
{
    Rules rules;
    std::vector<Base> bases;
    std::vector<Pair> pairs; ///< the hostile ones, without any newly founded base

    std::int64_t drafted(int base) const;
    /// What a base holds when the first armies are marshalled.
    Counts opening(int base) const;
    Parties openingParties(Pair pair) const;
    /// The hostile pairs, each led by its base of `side` if it has one. Those across the sides come first.
    std::vector<Pair> pairsFrom(Side side) const;
};

/// Phase 2 of one base's invasion of another before any shot, under Capture! if it has no such order. It rests on far
/// less guesswork than the odds do.
struct Balance
{
    /// It refers to the setup.
    Balance(const Setup& setup, Pair pair);

    Party invader;
    std::array<Force, 2> sides;
    std::int64_t attack;
    std::int64_t defence;
    std::int64_t line; ///< see captureLine()
    std::optional<std::int64_t> troopsNeeded; ///< the fewest that must march to cross it, if a base can hold them
};

/// The invasions that are ordered, the attackers' first. The attackers' first pair counts even without an order.
std::vector<Pair> invasionsOf(const Setup& setup);

/// A base without a race has no power.
Setup readSetup(const Plan& plan);
Race raceOf(const Entry& entry, const Plan& plan);
Kind kindOf(const Entry& unit, const Fields& overrides = {});

/// A base's own list of enemies decides; where neither has one, all are hostile but those of one team.
bool areHostile(const Group& one, const Group& other);

} // namespace muster::planets4
