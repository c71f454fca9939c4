// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/combine/plan/setup.h"
#include "models/presentation/damage_table.h"

namespace muster::combine {

/// One gun against one enemy row. It points into the forces that it came from.
struct Matchup
{
    const UnitRow* shooter = nullptr;
    const Gun* gun = nullptr;
    const UnitRow* target = nullptr;

    Pairing pairing() const;
    double hitChance(int range, bool fullAtOptimum) const;
    double damagePerHit() const;
    /// Shield and pool together; nothing if this gun cannot put the target out.
    std::optional<int> pointsToPutOut() const;
};

std::vector<Matchup> matchupsOf(const Setup& setup);

/// The damage that one unit's gun can expect to do in the next round, over the enemies that it may draw.
class ExpectedDamage
{
public:
    ExpectedDamage(const Setup& setup, const Gun& gun, const Party& enemy);

    double at(int range) const { return m_inFullRange * rangeFactor(m_gun->weapon, range, m_fullAtOptimum); }

private:
    const Gun* m_gun;
    bool m_fullAtOptimum;
    double m_inFullRange = 0;
};

/// One attack of the next round, as two parties.
struct OpeningAttack
{
    const Party* attacker = nullptr;
    const Party* defender = nullptr;
};

std::vector<OpeningAttack> openingAttacks(const Setup& setup);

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
