// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/game.h"
#include "models/games/fleet/views/views.h"

namespace muster::fleet {

/// In the order of ResultLayout::endings.
enum class End : std::uint8_t { AttackersWin, DefendersWin, BothStand, BothDestroyed, NoFight };

inline bool attackersWon(const Result& result)
{
    return result.ending == static_cast<int>(End::AttackersWin);
}

/// The six rounds and their log. Each game adds its figures, and the accounts that fill them in.
class FleetBattle : public DescribedBattle<Setup>
{
public:
    virtual const Setup& setup() const = 0;
    /// Fills in the figures from the ending and the survivors, and in `rebuilt` the units of each row that come back.
    virtual void settleAccounts(Dice& dice, Result& result, std::span<std::int64_t> rebuilt) const = 0;

    /// For the fights that are made after this.
    void setTuning(const Tuning& tuning) { m_tuning = tuning; }
    /// Throws Cancelled.
    Aftermath planAfter(Plan plan, std::uint64_t seed, std::int64_t trial, const std::stop_token& stop) const;

    std::unique_ptr<Fight> newFight() const final;
    const Setup& subject() const final { return setup(); }

protected:
    /// `noFight` is how it ends if the fleets never meet.
    FleetBattle(const Setup& setup, Ending noFight);

    /// Takes what a trial has looted from the fields of the planet's owner.
    virtual void takeLoot(Fields& planet, const Result& result) const;

    std::vector<FigureId> m_loot; ///< by resource, for the game's constructor to fill

private:
    Tuning m_tuning;
};

} // namespace muster::fleet
