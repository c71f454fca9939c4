// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/schema.h"

namespace muster::ogame {

/// What a player's class and alliance give, with the lifeform booster, in the plan's universe.
class Classes
{
public:
    /// It keeps references to the fields that both read.
    Classes(const FieldReader& fleet, const FieldReader& settings);

    bool is(std::string_view playerClass) const;
    /// The level at which a combat research counts.
    int level(const std::string& research) const;
    /// By the unit's id, as shares of its base figure.
    double cargoBonus(int id) const;
    double speedBonus(int id) const;
    double fuelDiscount(int id) const;

private:
    double boosted(std::string_view setting) const;

    FieldReader m_fleet;
    FieldReader m_settings;
};

} // namespace muster::ogame
