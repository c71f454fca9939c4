// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/plan/schema.h"

// Catalogue entries of equipment, in the game's own types.

namespace muster::battletech {

struct Item
{
    enum class Kind : std::uint8_t { Weapon, Ammo, Gear };

    std::string name;
    int part = 0;
    int size = 1;
    double tons = 0;
    std::vector<Effect> effects;
    Kind kind = Kind::Gear;
    bool isEstimated = false;

    int rounds = 0;
    std::string ammo; ///< folded
    Ballistics ballistics;
    Category category = Category::Energy;
    std::array<std::string, 3> family; ///< category, type and subtype, folded, for an effect to match

    double sinking = 0;
    double probeRadius = 0;
    double ecmRadius = 0;
    bool isJet = false;
    bool needsEcm = false;
    Sensor probe = Sensor::Mech; ///< `Mech` means that it is no probe
    Ecm ecm = Ecm::None;
    Concealment concealment = Concealment::None;
    FireControl fireControl = FireControl::None;

    bool isOfTheBook() const;
    bool isOfTheMod() const;
    /// ECM under either rule set.
    bool isEcm() const;
    /// Takes away what the rule set does not know.
    void confineTo(Detection detection);
};

Item readItem(const Entry& entry);

inline FieldReader effectCells(const Value& record)
{
    return {effectsField().columns, record.fields()};
}
/// Leaves out those that have a fault.
std::vector<Effect> readEffects(const Value::List& records);
/// What is wrong with one record of effects, and the remedy; empty if nothing.
Text faultOfEffect(const Value& record);

} // namespace muster::battletech
