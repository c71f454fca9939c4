// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/combine/plan/setup.h"

namespace muster::combine {

/// How many units of each of the party's rows can be shot at when the battle starts.
std::vector<int> exposedUnits(const Setup& setup, const Party& party);

/// The damage that one unit's gun can expect to do in the next round, averaged over its possible targets.
class ExpectedDamage
{
public:
    ExpectedDamage(const Setup& setup, const Gun& gun, const Party& enemy);

    double at(int range) const { return m_inFullRange * rangeFactor(m_gun->weapon, range, m_fullAtOptimum); }

    double hitChanceAt(int range) const
    {
        return m_hitsInFullRange * rangeFactor(m_gun->weapon, range, m_fullAtOptimum);
    }

private:
    const Gun* m_gun;
    bool m_fullAtOptimum;
    double m_inFullRange = 0;
    double m_hitsInFullRange = 0;
};

/// The parties of a side that can fight at the start. Every attack of the next round goes to the first.
std::vector<const Party*> ableParties(const Setup& setup, Side side);

/// Where the game's choice of slot costs a row damage.
struct WeakerSlot
{
    int range = 0;
    const Gun* fired = nullptr;
    const Gun* idle = nullptr;
    double dealt = 0;
    double possible = 0;
};

/// The ranges from 0 to `furthest` at which a row fires its weaker slot.
std::vector<WeakerSlot> weakerSlots(const Setup& setup, const UnitRow& row, int furthest);

} // namespace muster::combine
