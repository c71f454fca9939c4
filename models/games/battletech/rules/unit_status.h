// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/rules/ground.h"
#include "models/games/battletech/rules/statistics.h"

#include <bitset>

namespace muster::battletech {

enum class Ability : std::uint8_t { MultiTarget, BreachingShot, EvasiveMovement, Bulwark, SensorLock, MasterTactician };
constexpr std::size_t abilityCount = 6;

struct Pilot
{
    int gunnery = 1;
    int piloting = 1;
    int guts = 1;
    int tactics = 1;
    std::bitset<abilityCount> abilities;

    bool has(Ability ability) const { return abilities[ordinal(ability)]; }
};

/// The book's kinds of ECM, from the weakest.
enum class Ecm : std::uint8_t { None, Guardian, Angel, Nova };
enum class Concealment : std::uint8_t { None, Stealth, NullSignature, VoidSignature, Chameleon };
enum class FireControl : std::uint8_t { None, ArtemisIV, ArtemisV, C3, C3i };

/// What a unit's working gear comes to under the book's rules.
struct Suite
{
    Sensor sensor = Sensor::Mech;
    double probeRadius = 0;
    Ecm ecm = Ecm::None;
    std::array<double, 4> bubbles{}; ///< the radius that it projects of each kind of ECM
    bool hasStealth = false;
    bool hasNullSignature = false;
    bool hasVoidSignature = false;
    bool hasChameleon = false;
    FireControl artemis = FireControl::None;
    FireControl link = FireControl::None;

    double bubble() const { return std::ranges::max(bubbles); }
};

/// A unit at one moment, as far as it bears on seeing, being seen and hitting.
struct UnitStatus
{
    Chassis chassis = Chassis::Mech;
    Weight weight = Weight::Heavy;
    Pilot pilot;
    Statistics stats; ///< with every bubble and hit effect that is on it
    Suite suite;
    Footing footing;
    Ecm hostileEcm = Ecm::None; ///< the strongest that it stands in
    Ecm friendlyEcm = Ecm::None;
    double moved = 0;
    double heat = 0;
    int pips = 0;
    bool isProne = false;
    bool isShutDown = false;
    bool hasSensorsOn = true;
    bool isOverheated = false;
    bool hasSprinted = false;
    bool hasStoodUp = false;
    bool isBraced = false;
    bool isInspired = false;
    bool isImpaired = false; ///< by a Sensor Lock
    bool carriesPod = false; ///< of the book's Narc
};

} // namespace muster::battletech
