// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/plan/firepower.h"
#include "models/games/battletech/plan/setup.h"

namespace muster::battletech {

/// What is left of one mounted item.
struct ItemState
{
    enum class Condition : std::uint8_t { Sound, Damaged, Destroyed };

    Condition condition = Condition::Sound;
    int rounds = 0;
};

/// An effect that a hit has left on its target.
struct HitEffect
{
    const Effect* effect = nullptr;
    int activationsLeft = 0; ///< 0 for ever
};

enum class Fate : std::uint8_t { Fighting, Destroyed, Incapacitated };

/// What the items that a unit has just lost bear on.
enum class Outdated : std::uint8_t { Nothing, Rounds, Cooling, Everything };

/// What follows from a unit's state, seldom changes, and is asked for at every turn.
struct Traits
{
    double cooling = 0;
    double heatLimit = 0; ///< that it may reach in an activation
    std::array<double, 4> reach{}; ///< standing, at a walk, by a jump and at a sprint
    double roomToJump = 0; ///< the room for heat with which it can then still fire most of what it has
    double heatPrice = 0; ///< the damage that it cannot deal next round, for each point that a jump adds
    double stake = 0; ///< the damage by which it measures what it wants
    double unsteadyAt = 0; ///< the instability
    double baseChance = 0;
    double defence = 0; ///< what it adds to a shot at it, but for evasion
    std::array<double, 3> guard{}; ///< the share of a hit that it takes with none, one or both of cover and bracing
    bool wouldRatherStrike = false; ///< a blow is the best that it has left
    bool wouldRatherBrawl = false;

    bool operator==(const Traits&) const = default;
};

struct Unit : UnitStatus
{
    /// The rules and the design must outlive it.
    Unit(const Rules& itsRules, const UnitDesign& itsDesign, Point place = {});

    bool fights() const { return fate == Fate::Fighting; }
    bool works(int item) const { return itemStates[item].condition != ItemState::Condition::Destroyed; }
    /// How many shots a gun has for one attack.
    int shotsReady(int gun) const;
    /// Fires a gun, and returns how many shots that was.
    int spend(int gun);
    /// The same, where that empties a bin.
    [[gnu::noinline]] int spendLast(int gun);
    /// Its figures are out of date until `takeStock`.
    void lose(int item);
    [[gnu::noinline]] void takeStock();
    WeaponStatus statusOf(int gun) const { return {(damaged & gunBit(gun)) != 0, (justFired & gunBit(gun)) != 0}; }
    bool strikes() const { return blow.damage > 0 && stats[Statistic::Walk] > 0; }
    /// Whether it can still do damage.
    bool isArmed() const { return arms.total > 0 || strikes() || (mortar >= 0 && itemStates[mortar].rounds > 0); }
    /// How much heat it may add in this activation.
    double heatRoom() const { return traits.heatLimit - heat; }
    double guard() const { return traits.guard[(isCover(footing.ground) ? 1 : 0) + (isBraced ? 1 : 0)]; }
    bool limps() const
    {
        return chassis == Chassis::Mech && (plating.structure[LeftLeg] <= 0 || plating.structure[RightLeg] <= 0);
    }
    /// Works out anew what its working equipment gives it. Bubbles and hit effects are the battlefield's to add.
    [[gnu::noinline]] void refit();
    [[gnu::noinline]] void countArms();
    void setPoints(double left);
    /// Works out its traits.
    [[gnu::noinline]] void reckon();
    /// Takes on the lasting effects of a weapon's hit. False if the weapon has none.
    bool takeHitEffects(const Item& weapon, int hits = 1);

    const Rules* rules;
    const UnitDesign* design;
    Side side;
    int slot = 0; ///< its number on that side
    Point at;
    Point facing;
    Doctrine doctrine = Doctrine::Brawl; ///< never ByLoadout
    Fate fate = Fate::Fighting;
    Plating plating;
    std::vector<ItemState> itemStates;

    Statistics ownStats;
    std::vector<Ballistics> weapons;
    std::vector<const Effect*> bubbles;
    const Effect* cloak = nullptr; ///< the one of them that gives stealth charges
    Ballistics blow;
    Ballistics drop;
    int jets = 0;
    int mortar = -1; ///< an item
    bool pings = false;
    std::uint32_t loaded = 0; ///< the guns that have a shot
    std::uint32_t damaged = 0;
    std::array<std::uint8_t, mostGuns> feeds{}; ///< the item from which each loaded gun draws; 0 if it needs none
    double mostHeat = 0; ///< of all the loaded guns
    double reach = -1; ///< of the loaded guns
    double indirectReach = -1;
    Traits traits; ///< the battlefield keeps them up to date
    Firepower arms;

    std::vector<HitEffect> hitEffects;
    std::vector<const Effect*> auras; ///< those that it stands in, the strongest first
    std::uint32_t justFired = 0; ///< guns
    double points = 0; ///< of armor and structure that are left, roughly
    double worth = 0; ///< of taking one off it
    double fullPoints = 0;
    double instability = 0;
    int injuries = 0;
    int roll = 0; ///< for its sensors, this round
    Outdated outdated = Outdated::Nothing;
    bool isUnsteady = false;
    bool isSureFooted = false; ///< until it next acts
};

} // namespace muster::battletech
