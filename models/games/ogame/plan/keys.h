// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/fleet/plan/keys.h"
#include "models/games/ogame/rules/units.h"

#include <array>

namespace muster::ogame {

inline const std::string missileKind = "missile";

// These two are numbered as the game's exports number them.
enum class PlayerClass : std::uint8_t { None = 0, Collector = 1, General = 2, Discoverer = 3 };
enum class AllianceClass : std::uint8_t { None = 0, Warriors = 1, Traders = 2, Researchers = 3 };
/// Each is the tenths of its base speed that a ship gains by a level.
enum class Drive : std::uint8_t { Combustion = 1, Impulse = 2, Hyperspace = 3 };
/// What a scan may fail to reveal.
enum class ScanPart : std::uint8_t { Fleet, Defence, Research, Resources };

namespace keys {

using namespace fleet::keys;

// Of a unit. The first three are also columns of the lifeform grid.
inline const Key<double> attack("attack");
inline const Key<double> shield("shield");
inline const Key<double> hull("hull");
inline const Key<Drive> drive("drive");
inline const Key<int> speed("speed");
inline const Key<int> fuel("fuel");
/// Each has a drive, speed and fuel of its own, which hold from its level of that drive.
inline constexpr std::array refits{"refit", "secondRefit"};
inline const Key<int> refitLevel("level");
inline const Key<int> rapidFireAgainst("rapidFire"); ///< of each target
inline const Key<int> rapidFireV7("rapidFireV7"); ///< of each target where version 7 differs

// The other columns of the lifeform grid.
inline const Key<double> cargoBonus("cargo");
inline const Key<double> speedBonus("speed");
inline const Key<double> fuelSaved("fuel");

// Of a fleet.
inline const Key<int> hyperspace("research.hyperspace");
inline const Key<int> combustion("research.combustion");
inline const Key<int> impulse("research.impulse");
inline const Key<int> hyperspaceDrive("research.hyperspaceDrive");
inline const Key<PlayerClass> playerClass("class");
inline const Key<AllianceClass> allianceClass("allianceClass");
inline const Key<bool> levelsIncludeClass("levelsIncludeClass");
inline const Key<double> classBooster("classBooster");
inline const Key<Fields> lifeform("lifeform");
inline const Key<bool> lifeformUnseen("lifeformUnseen");
inline const Key<bool> keepsMissiles("keepsMissiles");
inline const Key<std::string> coordinates("coordinates");
inline const Key<bool> atMoon("atMoon");
inline const Key<double> throttle("throttle");
inline const Key<int> holdHours("holdHours");

inline const Key<Value::List> planets("planets");
inline const Key<double> joinsAfter("joinsAfter");
inline const Key<bool> harvests("harvests");

// Of the planet.
inline const Key<std::string> scanned("scanned");
inline const Key<int> attacksToday("attacksToday");
inline const Key<int> moonSize("moonSize");
inline const Key<std::int64_t> food("resources.food");
inline const Key<std::int64_t> debrisInOrbit("debrisInOrbit");
inline const Key<std::vector<ScanPart>> unknown("unknown");
inline const Key<bool> inactive("inactive");
inline const Key<bool> engineer("engineer");
inline const Key<bool> hasMoon("hasMoon");
inline const Key<int> spaceDock("spaceDock");
inline const Key<double> moonBonus("moonBonus");
inline const Key<double> refractorBonus("refractorBonus");
inline const Key<double> recyclingShare("recyclingShare");

// Settings of the attack and the universe.
inline const Key<UnitId> missileTarget("missileTarget");
inline const Key<bool> retreat("retreat");
inline const Key<bool> plunderFood("plunderFood");
inline const Key<double> defenceDebrisShare("defenceDebrisShare");
inline const Key<double> repairShare("repairShare");
inline const Key<double> reaperShare("reaperShare");
inline const Key<bool> deuteriumDebris("deuteriumDebris");
inline const Key<bool> rapidFire("rapidFire");
inline const Key<bool> alliedCombat("alliedCombat");
inline const Key<bool> probeCargo("probeCargo");
inline const Key<int> probeHold("probeHold");
inline const Key<double> cargoPerLevel("cargoPerLevel");
inline const Key<bool> wreckFields("wreckFields");
inline const Key<std::int64_t> wreckMinimum("wreckMinimum");
inline const Key<double> wreckMinimumShare("wreckMinimumShare");
inline const Key<double> dockShare("dockShare");

inline const Key<int> bashLimit("bashLimit");

// Settings of an allied attack.
inline const Key<double> launchAt("launchAt");
inline const Key<int> recyclerGap("recyclerGap");
inline const Key<bool> splitsByWeight("split");

// Settings of flights.
inline const Key<double> fleetSpeed("fleetSpeed");
inline const Key<double> holdingSpeed("holdingSpeed");
inline const Key<double> fuelFactor("fuelFactor");
inline const Key<int> galaxies("galaxies");
inline const Key<int> systems("systems");
inline const Key<bool> circularGalaxies("circularGalaxies");
inline const Key<bool> circularSystems("circularSystems");
inline const Key<bool> skipsSystems("skipsSystems");
inline const Key<int> skippedSystems("skippedSystems");

// Settings of what the classes give.
inline const Key<bool> classes("classes");
inline const Key<double> collectorSpeed("collectorSpeed");
inline const Key<double> collectorCargo("collectorCargo");
inline const Key<double> generalSpeed("generalSpeed");
inline const Key<double> generalCargo("generalCargo");
inline const Key<double> generalFuelDiscount("generalFuelDiscount");
inline const Key<double> generalRecyclerSpeed("generalRecyclerSpeed");
inline const Key<double> generalRecyclerFuelDiscount("generalRecyclerFuelDiscount");
inline const Key<bool> generalHalfSteps("generalHalfSteps");
inline const Key<bool> generalWreckField("generalWreckField");
inline const Key<bool> discovererLoot("discovererLoot");

// Settings for the rules on which simulators disagree.
inline const Key<bool> shieldSteps("shieldLoss");
inline const Key<bool> onePercentBounces("onePercentShot");
inline const Key<bool> usesRapidFireV7("rapidFireTable");
inline const Key<bool> repairsByType("repairDraw");
inline const Key<bool> fireOutlastsEnemy("fireOutlastsEnemy");
inline const Key<bool> bouncesExplode("bouncesExplode");
inline const Key<double> deathstarChance("deathstarChance");

} // namespace keys

} // namespace muster::ogame
