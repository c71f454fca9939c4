// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/combine/rules/rules.h"
#include "models/plan/key.h"

namespace muster::combine {

/// The class into which the game sorts a type. Those that no rule tells apart are all Ordinary.
enum class Category : std::uint8_t { Ordinary, Mounted, Planetary, Creature, Generic, Other };
enum class Worn : std::uint8_t { Chest, Head, Hand };
/// How the range is measured from the squares on the map.
enum class Distance : std::uint8_t { Direct, RoundDown, Nearest, LargestAxis };

enum class TargetKind : std::uint8_t { Soft, Droid, DroidWithoutIonic };

namespace kindIds {
constexpr const char* character = "character";
constexpr const char* npc = "npc";
constexpr const char* creature = "creature";
constexpr const char* droid = "droid";
constexpr const char* weapon = "weapon";
constexpr const char* armour = "armour";
constexpr const char* race = "race";
} // namespace kindIds

namespace slotIds {
constexpr const char* primary = "primary";
constexpr const char* secondary = "secondary";
constexpr const char* builtIn = "builtIn";
constexpr const char* head = "head";
constexpr const char* chest = "chest";
} // namespace slotIds

namespace keys {
// Units, and what they share with items
inline const Key<int> dexterity("dexterity");
inline const Key<int> dodge("dodge");
inline const Key<int> projectile("projectile");
inline const Key<int> nonProjectile("nonProjectile");
inline const Key<int> heavy("heavy");
inline const Key<int> strength("strength");
inline const Key<int> lightsaber("lightsaber");
inline const Key<bool> forceAware("forceAware");
inline const Key<std::string> race("race");
inline const Key<int> baseHp("baseHp");
inline const Key<int> level("level");
inline const Key<int> hp("hp");
inline const Key<int> ionic("ionic");
inline const Key<int> shield("shield");
inline const Key<double> armour("armour");
inline const Key<double> partySlots("slots");
inline const Key<std::int64_t> cost("cost");
inline const Key<Category> category("category");
inline const Key<int> currentHp("currentHp");
inline const Key<int> currentShield("currentShield");
inline const Key<int> currentIonic("currentIonic");
// Weapons, armour and races
inline const Key<std::string> damageType("damageType"); ///< the name of one of damageTypes()
inline const Key<int> minDamage("minDamage");
inline const Key<int> maxDamage("maxDamage");
inline const Key<double> firepower("firepower");
inline const Key<int> hits("hits");
inline const Key<WeaponClass> skill("skill");
inline const Key<int> optimumRange("optimumRange");
inline const Key<double> dropOff("dropOff");
inline const Key<bool> dualWield("dualWield");
inline const Key<bool> builtInOnly("builtInOnly");
inline const Key<Worn> worn("worn");
inline const Key<double> hpMultiplier("hpMultiplier");
// Parties
inline const Key<Tactic> tactic("tactic");
inline const Key<std::vector<int>> tacticChanges("tacticChanges");
inline const Key<int> restrainingBolts("restrainingBolts");
// Settings
inline const Key<int> range("range");
inline const Key<int> rounds("rounds");
inline const Key<std::vector<int>> laterRanges("laterRanges");
inline const Key<bool> defendersAttack("enemy");
inline const Key<bool> recovery("recovery");
inline const Key<double> rest("rest");
inline const Key<Distance> distance("distance");
inline const Key<int> squaresAcross("squaresAcross");
inline const Key<int> squaresDown("squaresDown");
inline const Key<bool> fallenFire("fallenUnits");
inline const Key<bool> spreadRepeats("spreadTargets");
inline const Key<LeaderExposed> leaderExposed("leaderExposed");
inline const Key<bool> leaderTakesSlots("leaderSlot");
inline const Key<bool> fullAtOptimum("atOptimum");
// The explorer, beside the skills, `armour` and `range`
inline const Key<TargetKind> targetKind("kind");

} // namespace keys

} // namespace muster::combine
