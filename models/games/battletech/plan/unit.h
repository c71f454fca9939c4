// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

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

/// What the weapons that still work can do.
struct Armament
{
    double firepower = 0;
    double indirect = 0; ///< the part of it that needs no line of fire
    double heat = 0;
    double longest = 0;
    double brawlRange = 0;
    double holdRange = 0;
    double minRange = 0; ///< of the weapons that set the range to hold
    bool isArmed = false;
};

struct Unit : UnitStatus
{
    Unit(const UnitDesign& itsDesign, Point place);

    bool fights() const { return fate == Fate::Fighting; }
    bool works(int item) const { return itemStates[item].condition != ItemState::Condition::Destroyed; }
    /// How many shots a gun has for one attack.
    int shotsReady(int gun) const;
    void spend(int gun, int shots);
    WeaponStatus statusOf(int gun) const;
    /// Works out anew what its working equipment gives it. Bubbles and hit effects are the battlefield's to add.
    void refit();
    void countArms();
    /// Takes on the lasting effects of a weapon's hit. False if the weapon has none.
    bool takeHitEffects(const Item& weapon);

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
    int jets = 0;
    Armament arms;

    std::vector<HitEffect> hitEffects;
    std::uint32_t justFired = 0; ///< guns
    double instability = 0;
    int injuries = 0;
    int roll = 0; ///< for its sensors, this round
    bool isUnsteady = false;
    bool isLocked = false; ///< by a Sensor Lock, until the round ends
};

} // namespace muster::battletech
