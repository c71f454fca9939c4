// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/plan/schema.h"

namespace muster::battletech {

/// A catalogue entry of equipment.
struct Item
{
    enum class Kind : std::uint8_t { Weapon, Ammo, Gear };

    std::string name;
    int part = 0;
    int size = 1;
    double tons = 0;
    double price = 0;
    std::vector<Effect> effects;
    Kind kind = Kind::Gear;
    bool isEstimated = false;
    bool explodes = false;
    bool isPlain = false; ///< its loss takes away only its shots, its cooling or its jet

    bool isLost = false; ///< in an earlier fight, like the next
    int roundsUsed = 0;

    int rounds = 0;
    std::string ammo; ///< folded
    Ballistics ballistics;
    std::array<std::string, 3> family; ///< category, type and subtype, folded, for an effect to match

    double sinking = 0;
    double probeRadius = 0;
    double ecmRadius = 0;
    double blast = 0; ///< the radius that its shell strikes, where it fires one
    bool pings = false;
    bool isJet = false;
    bool needsEcm = false;
    Sensor probe = Sensor::Mech; ///< `Mech` means that it is no probe
    Ecm ecm = Ecm::None;
    Concealment concealment = Concealment::None;
    FireControl fireControl = FireControl::None;

    // Where it fits.
    int sizeInEach = 0; ///< side torso and limb
    std::bitset<mostParts> locations; ///< none for any
    double leastTons = 0;
    double mostTons = HUGE_VAL;

    /// A weapon that fills no slot, as a pack's quirk may, takes none.
    bool needsHardpoint() const { return kind == Kind::Weapon && size > 0; }
    bool isOfTheBook() const;
    bool isOfTheMod() const;
    bool bearsOnContacts() const;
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
