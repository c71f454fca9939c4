// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/combine/plan/schema.h"

// A plan in the game's own types.

namespace muster::combine {

struct Party
{
    std::string name;
    Side side = Side::Attacker;
    Tactic tactic = Tactic::Spread;
    int restrainingBolts = 0;
    std::vector<int> rows; ///< those in the fight; the first unit of the first leads
    std::vector<int> tacticChanges; ///< the rounds from which it takes up the other tactic, in order

    Tactic tacticIn(int round) const
    {
        const bool isOther = (std::ranges::upper_bound(tacticChanges, round) - tacticChanges.begin()) % 2 == 1;
        return (tactic == Tactic::Spread) != isOther ? Tactic::Spread : Tactic::Focus;
    }
};

struct Conditions
{
    std::vector<int> ranges; ///< by round; the last holds from then on
    int mostRounds = 1;
    bool defendersAttack = false;
    bool recovery = true;
    bool fallenFire = true;
    bool spreadRepeats = false;
    bool fullAtOptimum = false;
    bool leaderTakesSlots = false; ///< unless it is a player
    LeaderExposed leaderExposed = LeaderExposed::LastDead;
};

struct Setup
{
    Conditions conditions;
    std::vector<UnitRow> rows; ///< one for each row, in plan order
    std::vector<Party> parties; ///< one for each group
    Problems problems; ///< found in reading, such as equipment that cannot be used

    /// Whether a side has such a unit in the fight.
    bool fields(Side side, const std::function<bool(const UnitRow&)>& wanted) const;
    bool leaderIsProtected(const Party& party) const;
    double slotsTaken(const Party& party) const;
};

Weapon readWeapon(const Entry& entry);
Conditions readConditions(const Plan& plan);
/// `problems`, if given, gets what is wrong with the row.
UnitRow readUnitRow(const Plan& plan, const Row& planRow, const Place& place = {}, Problems* problems = nullptr);
Setup readSetup(const Plan& plan);

Category categoryOf(const Entry& item);
/// Whether it exists as an item that hands can hold.
bool canBeCarried(const Entry& weapon);
const char* slotIdOf(WeaponSlot slot);
/// The name of a row's slot in a Place.
inline std::string equipmentField(const std::string& slotId)
{
    return "equipment." + slotId;
}

} // namespace muster::combine
