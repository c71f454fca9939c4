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

struct Unit : UnitStatus
{
    /// The rules and the design must outlive it.
    Unit(const Rules& itsRules, const UnitDesign& itsDesign, Point place = {});

    bool fights() const { return fate == Fate::Fighting; }
    bool works(int item) const { return itemStates[item].condition != ItemState::Condition::Destroyed; }
    /// How many shots a gun has for one attack.
    int shotsReady(int gun) const;
    void spend(int gun, int shots);
    WeaponStatus statusOf(int gun) const { return {(damaged & gunBit(gun)) != 0, (justFired & gunBit(gun)) != 0}; }
    bool strikes() const { return blow.damage > 0 && stats[Statistic::Walk] > 0; }
    /// Whether it can still do damage.
    bool isArmed() const { return arms.total > 0 || strikes() || (mortar >= 0 && itemStates[mortar].rounds > 0); }
    /// A blow is the best that it has left.
    bool wouldRatherStrike() const { return strikes() && 3 * arms.peak < blow.damage; }
    bool wouldRatherBrawl() const { return wouldRatherStrike() || 3 * arms.close >= 2 * arms.total; }
    bool limps() const
    {
        return chassis == Chassis::Mech && (plating.structure[LeftLeg] <= 0 || plating.structure[RightLeg] <= 0);
    }
    /// Works out anew what its working equipment gives it. Bubbles and hit effects are the battlefield's to add.
    void refit();
    void countArms();
    void countPoints();
    /// Takes on the lasting effects of a weapon's hit. False if the weapon has none.
    bool takeHitEffects(const Item& weapon, int hits = 1);

    const Rules* rules;
    const UnitDesign* design;
    Side side;
    Point at;
    Point facing;
    Doctrine doctrine = Doctrine::Brawl; ///< never ByLoadout
    Fate fate = Fate::Fighting;
    Plating plating;
    std::vector<ItemState> itemStates;

    Statistics ownStats;
    std::vector<Ballistics> weapons;
    std::vector<const Effect*> bubbles;
    Ballistics blow;
    Ballistics drop;
    int jets = 0;
    int mortar = -1; ///< an item
    bool pings = false;
    std::uint32_t loaded = 0; ///< the guns that have a shot
    std::uint32_t damaged = 0;
    Firepower arms;

    std::vector<HitEffect> hitEffects;
    std::vector<const Effect*> auras; ///< those that it stands in, the strongest first
    std::uint32_t justFired = 0; ///< guns
    double points = 0; ///< of armor and structure that are left
    double worth = 0; ///< of taking one off it: the harm that it can do, for each of them
    double instability = 0;
    int injuries = 0;
    int roll = 0; ///< for its sensors, this round
    bool isUnsteady = false;
    bool isSureFooted = false; ///< until it next acts
};

} // namespace muster::battletech
