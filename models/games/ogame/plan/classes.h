// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/ogame/plan/schema.h"
#include "models/games/ogame/rules/flight.h"

namespace muster::ogame {

/// What a player's research, class and alliance give, with the lifeform booster, in the plan's universe.
struct Classes
{
    FieldReader fleet;
    FieldReader settings;

    bool is(PlayerClass wanted) const { return settings[keys::classes] && fleet[keys::playerClass] == wanted; }
    /// The level at which a combat research counts.
    int level(const Key<int>& research) const;
    std::array<int, 3> levels() const { return {level(keys::weapons), level(keys::shielding), level(keys::armour)}; }
    /// By the unit's id, as shares of its base figure.
    double cargoBonus(int id) const;
    double speedBonus(int id) const;
    double fuelDiscount(int id) const;
    /// With the drive that the fleet's research gives it, and its lifeform bonuses.
    Engines enginesOf(int id, const FieldReader& stats, const Fields& lifeform) const;
    double boosted(const Key<double>& setting) const { return settings[setting] * (1 + fleet[keys::classBooster]); }
};

inline Classes classesOf(const Plan& plan, int group)
{
    return {fieldsOfFleet(plan, group), settingsOf(plan)};
}

} // namespace muster::ogame
