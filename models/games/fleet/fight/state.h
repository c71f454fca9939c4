// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/fleet/plan/setup.h"
#include "models/text/assert.h"

namespace muster::fleet {

// The engine's streams of luck are numbered by their rounds, and these two lie on either side of them.
constexpr std::uint64_t luckBeforeRounds = 0;
constexpr std::uint64_t luckAfterRounds = mostRounds + 1;

/// A battle under way: the losses before round 1, and then the engine's rounds.
struct State
{
    explicit State(const Setup& fought, const Tuning& tuning = {})
        : engine(fought.lineup, tuning)
        , setup(fought)
    {
        for (const int row : setup.rowOfStack)
            m_starting.push_back(setup.rows[row].starting);
    }

    void start(Dice dice)
    {
        if (setup.unluckyRow >= 0) {
            const bool isUnlucky = dice.branch(luckBeforeRounds).fraction() < setup.unluckyChance;
            const UnitRow& unit = setup.rows[setup.unluckyRow];
            m_starting[unit.stack] = unit.starting - (isUnlucky ? 1 : 0);
        }
        engine.start(dice, m_starting);
    }

    bool isOver() const { return !setup.fleetsMeet || engine.isOver(); }

    void fightRound(const std::stop_token& stop, RoundRecord* record = nullptr)
    {
        engine.fightRound(stop, record);
        MUSTER_ASSERT(engine.isSound());
    }

    /// The units that each row has now.
    void countRows(std::span<std::int64_t> counts)
    {
        const std::span<const std::int64_t> alive = engine.alive();
        std::ranges::transform(setup.rows, counts.begin(),
            [alive](const UnitRow& unit) { return unit.stack < 0 ? unit.starting : alive[unit.stack]; });
    }

    Engine engine;
    const Setup& setup;

private:
    Amounts m_starting; ///< by stack
};

} // namespace muster::fleet
