// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/rules/ground.h"
#include "models/games/battletech/rules/statistics.h"

#include <bitset>

namespace muster::battletech {

/// Two for each skill, of level 5 and of level 8.
enum class Ability : std::uint8_t {
    MultiTarget,
    BreachingShot,
    SureFooting,
    AcePilot,
    Bulwark,
    CoolantVent,
    SensorLock,
    MasterTactician
};
constexpr std::size_t abilityCount = 8;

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

    /// By gear that hinders a shot the more, the further it goes.
    bool isConcealed() const { return hasStealth | hasNullSignature | hasChameleon; }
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
    int chargesSpent = 0; ///< of the stock ECM's stealth
    int watchers = 0; ///< the enemies that are inside that ECM's field and see it
    bool isProne = false;
    bool isShutDown = false;
    bool hasSensorsOn = true;
    bool isOverheated = false;
    bool hasSprinted = false;
    bool hasJumped = false;
    bool hasStoodUp = false;
    bool isBraced = false;
    bool isInspired = false;
    bool isLocked = false; ///< by a Sensor Lock, until the round ends
    bool isImpaired = false; ///< by the same, until it has acted
    bool carriesPod = false; ///< of the book's Narc

    /// While it has a stealth charge left, it cannot be targeted.
    bool isHidden() const { return stats[Statistic::StealthCharges] > chargesSpent + watchers && !isLocked; }
};

} // namespace muster::battletech
