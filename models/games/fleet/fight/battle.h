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

    /// For the fights that are made after this.
    void setTuning(const Tuning& tuning) { m_tuning = tuning; }

    std::unique_ptr<Fight> newFight() const final;
    const Setup& subject() const final { return setup(); }

protected:
    /// `noFight` is how it ends if the fleets never meet.
    FleetBattle(const Setup& setup, Ending noFight);

    std::vector<FigureId> m_loot; ///< by resource, for the game's constructor to fill

private:
    Tuning m_tuning;
};

/// Takes what a fight has looted from the planet.
void takeLoot(const Aftermath& left, Plan& next);

} // namespace muster::fleet
