// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/combine/rules/rules.h"
#include "models/plan/problem.h"

#include <functional>

// A plan in the game's own types.

namespace muster::combine {

enum class WeaponSlot : std::uint8_t { Primary, Secondary, BuiltIn, Unarmed };
enum class Tactic : std::uint8_t { Spread, Focus };
enum class LeaderExposed : std::uint8_t { LastDead, LastOut, Always };

const char* slotKey(WeaponSlot slot);

/// A weapon in someone's hands.
struct Gun
{
    Weapon weapon;
    WeaponSlot slot = WeaponSlot::Primary;
    bool offHand = false;
    double skill = 0;
    int attack = 0;
    double hand = 1;
    DamageDie die;
    int copy = 1; ///< among built-in weapons of one name
};

struct Pools
{
    int shield = 0;
    std::array<int, 2> inner{}; ///< by Pool

    int health() const { return inner[0]; }
    int ionic() const { return inner[1]; }
    int of(Pool pool) const { return inner[static_cast<int>(pool)]; }
};

/// What every unit of one row is like.
struct UnitRow
{
    RowRef ref;
    std::string label;
    Side side = Side::Attacker;
    int count = 0;
    Body body;
    Skills skills;
    Pools maximum;
    Pools start;
    double partySlots = 1;
    std::int64_t cost = 0;
    bool estimated = false; ///< its skills, pools or armour rest on guesses
    std::vector<Gun> guns;

    bool isPerson() const { return body.kind == UnitKind::Character || body.kind == UnitKind::Npc; }
    bool canBeDisabled() const { return body.hasIonicPool; }
    bool startsStunned() const { return start.health() <= outAt(body.kind); }
    bool startsDisabled() const { return body.hasIonicPool && start.ionic() == 0; }
    bool startsAble() const { return count > 0 && !startsStunned() && !startsDisabled(); }
    Gun arm(Weapon weapon, WeaponSlot slot, bool offHand) const;
};

struct Party
{
    std::string name;
    Side side = Side::Attacker;
    Tactic tactic = Tactic::Spread;
    int restrainingBolts = 0;
    std::vector<int> rows; ///< those in the fight; the first unit of the first leads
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

    /// Whether a side has such a unit in the fight.
    bool fields(Side side, const std::function<bool(const UnitRow&)>& wanted) const;
    bool leaderIsProtected(const Party& party) const;
    double slotsTaken(const Party& party) const;
};

Weapon readWeapon(const Entry& entry);
Conditions readConditions(const Plan& plan);
/// `problems`, if given, hears of whatever the row carries in vain.
UnitRow readUnitRow(const Plan& plan, const Row& planRow, const Place& place = {}, Problems* problems = nullptr);
Setup readSetup(const Plan& plan, Problems* problems = nullptr);

/// The slot that the game fires: of those with a usable weapon, the one nearer its optimum range.
std::optional<WeaponSlot> firingSlot(const UnitRow& row, int range, bool fullAtOptimum);
bool fires(const UnitRow& row, const Gun& gun, int range, bool fullAtOptimum);
double hitChance(const Gun& gun, int dodge, int range, bool fullAtOptimum);

} // namespace muster::combine
