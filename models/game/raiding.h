// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/battle.h"
#include "models/plan/key.h"

namespace muster {

// Settings of a game with raids.
inline const Key<int> fleetSlotsKey("fleetSlots");
inline const Key<bool> countsDebrisKey("countsDebris");
constexpr int mostFleetSlots = 100;

/// Where and when a group was scouted. Either is empty if it is not known.
struct Scan
{
    std::string place;
    std::string time; ///< "2027-01-01 03:10:25", which sorts as it reads
};

/// What can be said of a raid before it is fought.
struct Prospect
{
    struct Unit
    {
        bool canBeSent = false;
        double hold = 0;
        double attack = 0;
        double worth = 0;
    };

    double loot = 0; ///< on offer
    std::vector<Unit> units; ///< one of each row, in plan order
    std::optional<int> attacksLeft; ///< today, where the game limits them
    Text unseen; ///< what the scan did not show
    bool mayBeStronger = false; ///< for what it did not show
};

/// The mean accounts of one side.
struct Takings
{
    double loot = 0;
    double debris = 0;
    double losses = 0;
    double fuel = 0;
    double seconds = 0; ///< of the flight, one way; 0 if it is not known
    double profit = 0;
    double profitWithDebris = 0;
};

/// A place from which the player can set out, with the fields that put a group there.
struct Base
{
    Text label;
    Fields fields;
};

/// For a game in which units from the stock are sent against scouted places, for profit.
class Raiding
{
public:
    virtual ~Raiding() = default;

    /// The plan may have obstacles.
    virtual Prospect prospectOf(const Plan& plan) const = 0;
    /// `figures` are the means of the layout's.
    virtual Takings takingsOf(const ResultLayout& layout, std::span<const double> figures, Side side) const = 0;
    virtual Scan scanOf(const Group& /*group*/) const { return {}; }
    virtual std::vector<Base> basesOf(const Group& /*group*/) const { return {}; }
    /// Carries over what a new export of the player's own forces does not tell.
    virtual void carryOver(const Group& /*earlier*/, Group& /*imported*/) const {}
};

} // namespace muster
