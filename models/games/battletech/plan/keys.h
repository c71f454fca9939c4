// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/rules/aim.h"
#include "models/games/battletech/rules/body.h"
#include "models/plan/key.h"

namespace muster::battletech {

enum class Doctrine : std::uint8_t { Brawl, Hold, Spot, Support, Ambush, ByLoadout };
enum class Experience : std::uint8_t { Unrated, Green, Regular, Veteran, Elite };
enum class FirstMove : std::uint8_t { Toss, Attackers, Defenders };
enum class ModPreset : std::uint8_t { Shipped, Fallback, RogueTech };

/// How a row stands for the charts and tables.
enum class Stance : std::uint8_t {
    Jumped,
    Sprinted,
    StoodUp,
    Braced,
    Prone,
    ShutDown,
    JustFired,
    Damaged,
    Precise,
    Tracked,
    Locked,
    Marked,
    SensorsOff,
};
constexpr std::size_t stanceCount = ordinal(Stance::SensorsOff) + 1;

namespace kinds {
inline constexpr const char* mech = "mech";
inline constexpr const char* vehicle = "vehicle";
inline constexpr const char* turret = "turret";
inline constexpr const char* weapon = "weapon";
inline constexpr const char* ammo = "ammo";
inline constexpr const char* gear = "gear";
} // namespace kinds

/// The ids of the three sets of detection rules.
namespace scopes {
inline constexpr const char* vanilla = "vanilla";
inline constexpr const char* book = "book";
inline constexpr const char* mod = "lowvisibility";
} // namespace scopes

namespace keys {

// Units. Each of the first four has a member for every location.
inline const Key<double> armor("armor");
inline const Key<double> rearArmor("rearArmor");
inline const Key<double> structure("structure");
inline const Key<std::vector<std::string>> equipment("equipment");
inline const Key<Weight> weightClass("weightClass");
inline const Key<double> tons("tons");
inline const Key<double> bareTons("bareTons");
inline const Key<double> walk("walk");
inline const Key<double> sprint("sprint");
inline const Key<double> stability("stability");
inline const Key<int> heatSinks("heatSinks");
inline const Key<Drive> drive("drive");
inline const Key<double> meleeDamage("melee.damage");
inline const Key<double> meleeInstability("melee.instability");
inline const Key<double> meleeAccuracy("melee.accuracy");
inline const Key<double> dropDamage("dfa.damage");
inline const Key<double> dropInstability("dfa.instability");
inline const Key<double> dropAccuracy("dfa.accuracy");
inline const Key<double> landingDamage("dfa.selfDamage");
inline const Key<double> armorFactor("armorFactor");
inline const Key<double> price("price");
inline const Key<double> chassisPrice("chassisPrice");
inline const Key<Value::List> fixedItems("fixed");
inline const Key<int> mostJets("mostJets");
inline const Key<Value::List> limits("limits");
inline const Key<std::string> chassisId("chassisId");
inline const Key<std::string> movementId("movementId");
inline const Key<double> spotter("spotter");
inline const Key<double> visibility("visibility");
inline const Key<double> sensors("sensors");
inline const Key<double> signature("signature");
inline const Key<Value::List> effects("effects");

// Rows.
inline const Key<Experience> pilot("pilot");
inline const Key<int> gunnery("gunnery");
inline const Key<int> piloting("piloting");
inline const Key<int> guts("guts");
inline const Key<int> tactics("tactics");
inline const Key<std::vector<Ability>> abilities("abilities");
inline const Key<Doctrine> doctrine("doctrine");
inline const Key<double> keepRange("keepRange");
inline const Key<int> heatRisk("heatRisk");
inline const Key<Part> calledShot("calledShot");
inline const Key<double> moved("moved");
inline const Key<double> damageTaken("damageTaken");
inline const Key<int> injuries("injuries");
inline const Key<double> heatCarried("heatCarried");
inline const Key<double> instabilityCarried("instabilityCarried");
inline const Key<Value::List> damageByLocation("damageByLocation");
inline const Key<Value::List> ammoUsed("ammoUsed");
inline const Key<Value::List> itemsLost("itemsLost");
inline const Key<std::string> itemName("item");
inline const Key<double> heat("heat");
inline const Key<int> pips("pips");
inline const Key<int> check("check");
inline const Key<std::vector<Stance>> stance("stance");

// Lances.
inline const Key<bool> computer("computer");
inline const Key<bool> inspired("inspired");
inline const Key<int> precisionStrikes("precisionStrikes");

// Equipment, which also has `tons`, `price`, `heat` and `effects`.
inline const Key<int> slotsEach("slotsEach");
inline const Key<std::vector<Part>> locations("locations");
inline const Key<double> leastTons("leastTons");
inline const Key<double> mostTons("mostTons");
inline const Key<bool> builtIn("builtIn");
inline const Key<bool> rare("rare");
inline const Key<bool> explodes("explodes");
inline const Key<bool> pings("pings");
inline const Key<std::string> fires("fires");
inline const Key<double> blast("blast");
inline const Key<double> directAccuracy("directAccuracy");
inline const Key<double> pipsIgnored("pipsIgnored");
inline const Key<int> slotCount("slots");
inline const Key<int> shots("shots");
inline const Key<int> rounds("rounds");
inline const Key<double> damage("damage");
inline const Key<double> instability("instability");
inline const Key<double> heatDamage("heatDamage");
inline const Key<double> critical("critical");
inline const Key<double> accuracy("accuracy");
inline const Key<double> refire("refire");
inline const Key<bool> indirect("indirect");
inline const Key<double> minRange("minRange");
inline const Key<double> shortRange("shortRange");
inline const Key<double> mediumRange("mediumRange");
inline const Key<double> longRange("longRange");
inline const Key<double> maxRange("maxRange");
inline const Key<Category> category("category");
inline const Key<std::string> family("family");
inline const Key<std::string> subType("subType");
inline const Key<std::string> ammo("ammo");
inline const Key<Guidance> guidance("guidance");
inline const Key<double> sinking("sinking");
inline const Key<bool> jumpJet("jumpJet");
inline const Key<bool> needsEcm("needsEcm");
inline const Key<Sensor> probe("probe");
inline const Key<double> probeHexes("probeHexes");
inline const Key<Ecm> ecm("ecm");
inline const Key<double> ecmHexes("ecmHexes");
inline const Key<Concealment> concealment("concealment");
inline const Key<FireControl> fireControl("fireControl");

// The columns of `limits`, with `armor`, `rearArmor` and hardpointKey().
inline const Key<Part> location("location");
inline const Key<double> mostSlots("slots");
inline const Key<double> omni("omni");

// The columns of `effects`, with `range` and `rounds`.
inline const Key<Statistic> statistic("statistic");
inline const Key<Operation> operation("operation");
inline const Key<std::string> value("value");
inline const Key<Reach> on("on");
inline const Key<int> stacks("stacks");
inline const Key<std::string> weapons("weapons");

// Settings, with `rounds`. A figure of the rules is declared in constants.cpp, and here only if other code names it.
inline const Key<Detection> detection("detection");
inline const Key<double> range("range");
inline const Key<FirstMove> firstMove("firstMove");
inline const Key<Light> light("light");
inline const Key<Weather> weather("weather");
inline const Key<Biome> biome("biome");
inline const Key<Value::List> patches("patches");
inline const Key<bool> longSensors("sensorPreset");
inline const Key<bool> followsTables("bookPreset");
inline const Key<bool> strictProbes("probes");
inline const Key<bool> inclusiveBands("inclusiveBands");
inline const Key<bool> ecmAtTarget("ecmAtTarget");
inline const Key<bool> fireAtBlips("fireAtBlips");
inline const Key<ModPreset> modPreset("modPreset");
inline const Key<bool> lockNeedsRange("lockNeedsRange");
inline const Key<bool> terrainSignatures("terrainPreset");
inline const Key<bool> hiddenDice("hiddenDice");
inline const Key<Clearance> lineOfFire("lineOfFire");
inline const Key<bool> hasSpotter("spotter");
inline const Key<Fields> bookFigures("book");
inline const Key<Fields> modFigures("mod");
inline const Key<double> bookPoint("point");
inline const Key<double> perGuard("harm.perGuard");
inline const Key<double> probeRadius("actions.probeRadius");
inline const Key<double> ventHeat("actions.ventHeat");
inline const Key<double> barrageRange("actions.barrageRange");

// The columns of `patches`.
inline const Key<Ground> ground("ground");
inline const Key<double> x("x");
inline const Key<double> y("y");
inline const Key<double> radius("radius");

/// Under `modFigures`.
namespace mod {
inline const Key<double> mechRange("mechRange");
inline const Key<double> vehicleRange("vehicleRange");
inline const Key<double> turretRange("turretRange");
inline const Key<double> leastSensors("leastSensors");
inline const Key<double> sensorCap("sensorCap");
inline const Key<double> maxEcmDetailsPenalty("maxEcmDetailsPenalty");
inline const Key<double> minSignature("minSignature");
inline const Key<double> rangeBright("rangeBright");
inline const Key<double> rangeDim("rangeDim");
inline const Key<double> rangeDark("rangeDark");
inline const Key<double> rain("rain");
inline const Key<double> lightFog("lightFog");
inline const Key<double> heavyFog("heavyFog");
inline const Key<double> leastSight("leastSight");
inline const Key<double> sightCap("sightCap");
inline const Key<double> scanRange("scanRange");
inline const Key<double> mu("mu");
inline const Key<double> sigma("sigma");
inline const Key<double> noVisualsPenalty("noVisualsPenalty");
inline const Key<double> noSensorsPenalty("noSensorsPenalty");
inline const Key<double> firingBlindPenalty("firingBlindPenalty");
inline const Key<double> shieldedMulti("shieldedMulti");
inline const Key<double> jammedMulti("jammedMulti");
inline const Key<double> shutDownSignature("shutDownSignature");
} // namespace mod

} // namespace keys

} // namespace muster::battletech
