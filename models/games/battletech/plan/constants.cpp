// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/plan/setup.h"
#include <mutex>

namespace muster::battletech {
namespace {

struct Presets
{
    bool hasLongSensors = false;
    bool followsTables = false;
    ModPreset mod = ModPreset::Shipped;
    bool hasTerrainSignatures = false;
};

/// A setting, and where in one set of rules it goes.
struct Constant
{
    FieldSpec spec;
    std::span<double> figures;
};

struct Span
{
    double least = 0;
    double most = 0;
};
constexpr Span metresSpan{0, 5000};
constexpr Span factorSpan{0, 10};
constexpr Span shareSpan{0, 1};
constexpr Span pointsSpan{-50, 50};
constexpr Span countSpan{0, 1000};

class Listing
{
public:
    void begin(std::string stem, Text section, Scopes shownIn = {})
    {
        m_stem = std::move(stem) + ".";
        m_section = std::move(section);
        m_scopes = std::move(shownIn);
    }

    void add(const std::string& key, Text label, double& figure, Span span, Text help = {})
    {
        put(FieldSpec::real(m_stem + key, std::move(label), span.least, span.most, figure), {&figure, 1},
            std::move(help));
    }

    void add(const std::string& key, Text label, std::span<double> figures, Span span, Text help = {})
    {
        FieldSpec spec = FieldSpec::integers(m_stem + key, std::move(label), span.least, span.most);
        spec.fallback = Value::List(figures.begin(), figures.end());
        put(std::move(spec), figures, std::move(help));
    }

    std::vector<Constant> constants;

private:
    void put(FieldSpec spec, std::span<double> figures, Text help)
    {
        spec.section = m_section;
        spec.scopes = m_scopes;
        spec.help = std::move(help);
        spec.isAdvanced = true;
        constants.push_back({std::move(spec), figures});
    }

    std::string m_stem;
    Text m_section;
    Scopes m_scopes;
};

void listVanilla(Listing& list, VanillaRules& rules)
{
    list.begin("vanilla", TR("battletech", "Sight and sensor figures"), {scopes::vanilla});
    list.add("sight", TR("battletech", "Sight range"), rules.sight, metresSpan);
    list.add("sensors", TR("battletech", "Sensor range"), rules.sensors, metresSpan);
    list.add(
        "shutDownVisibility", TR("battletech", "Visibility added when shut down"), rules.shutDownVisibility, {-1, 10});
    list.add(
        "shutDownSignature", TR("battletech", "Signature added when shut down"), rules.shutDownSignature, {-1, 10});
    list.add("leastSignature", TR("battletech", "Least signature"), rules.leastSignature, shareSpan);
    list.add("trackedAllowance", TR("battletech", "Extra range once tracked"), rules.trackedAllowance, metresSpan);
}

void listBook(Listing& list, BookRules& rules)
{
    list.begin(keys::bookFigures, TR("battletech", "Book figures"), {scopes::book});
    list.add("sight", TR("battletech", "Sight by light"), rules.sight, metresSpan,
        TR("battletech", "Metres by day, at twilight and at night."));
    list.add("weatherSight", TR("battletech", "Sight in rain or smoke"), rules.weatherSight, metresSpan);
    list.add("bandRolls", TR("battletech", "Rolls for the bands"), rules.bandRolls, {0, 30},
        TR("battletech", "The highest roll that scans the short, the medium and the long band."));
    list.add(keys::bookPoint, TR("battletech", "Modifier for a book point"), rules.point, factorSpan);
    list.add("concealment", TR("battletech", "Concealment points"), rules.concealment, pointsSpan,
        TR("battletech", "Book points at short, medium and long range."));
    list.add("voidHexes", TR("battletech", "Void signature, hexes"), rules.voidHexes, countSpan,
        TR("battletech", "A book point for each of these that the target's move stays within."));
    list.add("artemis", TR("battletech", "Artemis IV and V"), rules.artemis, pointsSpan);
    list.add("narc", TR("battletech", "Missiles against a Narc pod"), rules.narc, pointsSpan);
    list.add("secondaryTarget", TR("battletech", "Against a secondary target"), rules.secondaryTarget, pointsSpan);

    list.begin("bands", TR("battletech", "Band widths, in hexes"), {scopes::book});
    for (const Option<Sensor>& sensor : sensorOptions)
        list.add(sensor.id, sensor.label, rules.bandHexes[ordinal(sensor.value)], {1, 50},
            sensor.value == Sensor::Prototype ? TR("battletech", "Added to its carrier's own.") : Text());
    list.begin("rollModifiers", TR("battletech", "Sensor roll modifiers"), {scopes::book});
    for (const Option<Sensor>& sensor : sensorOptions) {
        list.add(sensor.id, sensor.label, rules.modifiers[ordinal(sensor.value)], pointsSpan,
            TR("battletech",
                "Against Guardian, Angel, Nova's ECM, stealth armor, null signature, void signature and Chameleon."));
    }
}

void listMod(Listing& list, ModRules& rules)
{
    list.begin(keys::modFigures, TR("battletech", "LowVisibility's settings"), {scopes::mod});
    list.add(keys::mod::mechRange, TR("battletech", "Sensor range of a mech"), rules.sensors[0], metresSpan);
    list.add(keys::mod::vehicleRange, TR("battletech", "Sensor range of a vehicle"), rules.sensors[1], metresSpan);
    list.add(keys::mod::turretRange, TR("battletech", "Sensor range of a turret"), rules.sensors[2], metresSpan);
    list.add(keys::mod::leastSensors, TR("battletech", "Least sensor range"), rules.leastSensors, metresSpan);
    list.add(keys::mod::sensorCap, TR("battletech", "Cap on sensor range"), rules.sensorCap, metresSpan,
        TR("battletech", "0 for none."));
    list.add(keys::mod::maxEcmDetailsPenalty, TR("battletech", "Worst ECM details penalty"), rules.worstEcmDetails,
        pointsSpan);
    list.add(keys::mod::minSignature, TR("battletech", "Least signature"), rules.leastSignature, shareSpan);
    list.add(keys::mod::rangeBright, TR("battletech", "Sight by day"), rules.sight[0], metresSpan);
    list.add(keys::mod::rangeDim, TR("battletech", "Sight at twilight"), rules.sight[1], metresSpan);
    list.add(keys::mod::rangeDark, TR("battletech", "Sight at night"), rules.sight[2], metresSpan);
    list.add(keys::mod::rain, TR("battletech", "Sight factor in rain or snow"), rules.weather[0], factorSpan);
    list.add(keys::mod::lightFog, TR("battletech", "Sight factor in light fog"), rules.weather[1], factorSpan);
    list.add(keys::mod::heavyFog, TR("battletech", "Sight factor in heavy fog"), rules.weather[2], factorSpan);
    list.add(keys::mod::leastSight, TR("battletech", "Least sight range"), rules.leastSight, metresSpan);
    list.add(keys::mod::sightCap, TR("battletech", "Cap on sight range"), rules.sightCap, metresSpan,
        TR("battletech", "0 for none."));
    list.add(keys::mod::scanRange, TR("battletech", "Identification range"), rules.scanRange, metresSpan);
    list.add(keys::mod::mu, TR("battletech", "Mean of the EW check"), rules.mean, {-20, 20});
    list.add(keys::mod::sigma, TR("battletech", "Sigma of the EW check"), rules.sigma, {0.01, 10});
    list.add("tacticsBonus", TR("battletech", "Bonus for Tactics 1 to 10"), rules.tacticsBonus, pointsSpan);
    list.add(keys::mod::noVisualsPenalty, TR("battletech", "Penalty without visuals"), rules.noVisuals, pointsSpan);
    list.add(keys::mod::noSensorsPenalty, TR("battletech", "Penalty without sensors"), rules.noSensors, pointsSpan);
    list.add(keys::mod::firingBlindPenalty, TR("battletech", "Penalty for firing blind"), rules.blind, pointsSpan);
    list.add(keys::mod::shieldedMulti, TR("battletech", "Factor on an ECM shield"), rules.shieldedFactor, factorSpan);
    list.add(keys::mod::jammedMulti, TR("battletech", "Factor on ECM jamming"), rules.jammedFactor, factorSpan);
    list.add("shutDownVisibility", TR("battletech", "Visibility when shut down"), rules.shutDownVisibility, factorSpan);
    list.add(keys::mod::shutDownSignature, TR("battletech", "Signature when shut down"), rules.shutDownSignature,
        factorSpan);
    list.add("coverVisibility", TR("battletech", "Visibility when in cover"), rules.coverVisibility, factorSpan);
}

void listAim(Listing& list, AimRules& rules)
{
    list.begin("toHit", TR("battletech", "To-hit figures"));
    list.add("base", TR("battletech", "Base chance"), rules.base, shareSpan);
    list.add("perGunnery", TR("battletech", "For each point of Gunnery"), rules.perGunnery, shareSpan);
    list.add("perPoint", TR("battletech", "Loss for a modifier point"), rules.perPoint, shareSpan);
    list.add("fullPoints", TR("battletech", "Points that count in full"), rules.fullPoints, countSpan);
    list.add("perFurtherPoint", TR("battletech", "Loss for each further point"), rules.perFurtherPoint, shareSpan);
    list.add("tooNear", TR("battletech", "Inside minimum range"), rules.tooNear, pointsSpan);
    list.add("minimumRangeCut", TR("battletech", "Minimum range cut by Tactics"), rules.minimumRangeCut, metresSpan);
    list.add("longRange", TR("battletech", "Long range"), rules.longRange, pointsSpan);
    list.add("mechSize", TR("battletech", "Target mech by class"), rules.mechSize, pointsSpan,
        TR("battletech", "Light, medium, heavy and assault."));
    list.add("vehicle", TR("battletech", "Target vehicle"), rules.vehicle, pointsSpan);
    list.add("turret", TR("battletech", "Target turret"), rules.turret, pointsSpan);
    list.add("perPip", TR("battletech", "Each evasion pip"), rules.perPip, pointsSpan);
    list.add("obstructed", TR("battletech", "Obstructed line"), rules.obstructed, pointsSpan);
    list.add("indirect", TR("battletech", "Indirect fire"), rules.indirect, pointsSpan);
    list.add("height", TR("battletech", "From high ground"), rules.height, pointsSpan);
    list.add("targetShutDown", TR("battletech", "Target shut down"), rules.targetShutDown, pointsSpan);
    list.add("targetProne", TR("battletech", "Target prone"), rules.targetProne, pointsSpan);
    list.add("overheated", TR("battletech", "Overheated"), rules.overheated, pointsSpan);
    list.add("stoodUp", TR("battletech", "Stood up"), rules.stoodUp, pointsSpan);
    list.add("sprinted", TR("battletech", "Sprinted"), rules.sprinted, pointsSpan);
    list.add("armMounted", TR("battletech", "Weapon in an arm"), rules.armMounted, pointsSpan);
    list.add("weaponDamaged", TR("battletech", "Weapon damaged"), rules.weaponDamaged, pointsSpan);
    list.add("inspired", TR("battletech", "Lance inspired"), rules.inspired, pointsSpan);
    list.add("precisionStrike", TR("battletech", "Precision Strike"), rules.precisionStrike, pointsSpan);
    list.add("sensorLocked", TR("battletech", "Under a Sensor Lock"), rules.sensorLocked, pointsSpan);
    list.add("targetInHaze", TR("battletech", "Target in crystals or radiation"), rules.targetInHaze, pointsSpan);
    list.add("fromCrystals", TR("battletech", "Attacker in crystals"), rules.fromCrystals, pointsSpan);
    list.add("fromRadiation", TR("battletech", "Attacker in radiation"), rules.fromRadiation, pointsSpan);
}

void listActions(Listing& list, MeleeRules& melee, ActionRules& actions)
{
    list.begin("melee", TR("battletech", "Melee figures"));
    list.add("base", TR("battletech", "Base chance"), melee.base, shareSpan);
    list.add("perPiloting", TR("battletech", "For each point of Piloting"), melee.perPiloting, shareSpan);
    list.add("rough", TR("battletech", "Target on rough ground"), melee.rough, pointsSpan);
    list.add("fromAbove", TR("battletech", "Death from above"), melee.fromAbove, pointsSpan);
    list.add("againstVehicles", TR("battletech", "Factor against a vehicle"), melee.againstVehicles, factorSpan);
    list.add("jumperSegments", TR("battletech", "Segments that landing fills"), melee.jumperSegments, {0, 5});

    list.begin("actions", TR("battletech", "Probe, vent and mortar"));
    list.add("probeRadius", TR("battletech", "Radius of the probe's ping"), actions.probeRadius, metresSpan);
    list.add("probeHeat", TR("battletech", "Heat of a ping"), actions.probeHeat, countSpan);
    list.add("probeRounds", TR("battletech", "Rounds between pings"), actions.probeRounds, countSpan);
    list.add("ventHeat", TR("battletech", "Heat that a vent sheds"), actions.ventHeat, countSpan);
    list.add("ventAfterHeat", TR("battletech", "Heat in each round after"), actions.ventAfterHeat, countSpan);
    list.add("ventRounds", TR("battletech", "Vents once in so many rounds"), actions.ventRounds, {1, 1000});
    list.add("barrageRange", TR("battletech", "Range of a mortar"), actions.barrageRange, metresSpan);
}

void listSkills(Listing& list, SkillRules& rules)
{
    constexpr Span levels{1, 11};
    list.begin("levels", TR("battletech", "Skill levels that earn a step"));
    list.add("blips", TR("battletech", "Tactics: better blips"), rules.blips, levels);
    list.add("minimumRange", TR("battletech", "Tactics: minimum range"), rules.minimumRange, levels);
    list.add("indirect", TR("battletech", "Tactics: indirect fire"), rules.indirect, levels);
    list.add("calledShot", TR("battletech", "Tactics: called shots"), rules.calledShot, levels);
    list.add("recoil", TR("battletech", "Guts: less recoil"), rules.recoil, levels);
    list.add("health", TR("battletech", "Guts: one more injury"), rules.health, levels);
    list.add("heat", TR("battletech", "Guts: more heat"), rules.heat, levels);
    list.add("pips", TR("battletech", "Piloting: one more pip"), rules.pips, levels);
    list.add("steadiness", TR("battletech", "Piloting: steadier"), rules.steadiness, levels);
    list.add("sprint", TR("battletech", "Piloting: longer sprint"), rules.sprint, levels);
}

void listMovement(Listing& list, MoveRules& rules, GroundRules& ground)
{
    list.begin("movement", TR("battletech", "Movement figures"));
    list.add("pipMetres", TR("battletech", "Metres for each pip"), rules.pipMetres, metresSpan);
    list.add("mostPips", TR("battletech", "Most pips"), rules.mostPips, {0, 20});
    list.add("lockedPips", TR("battletech", "Pips lost to a Sensor Lock"), rules.lockedPips, {0, 20});
    list.add("jumpMetres", TR("battletech", "Jump with 1 to 9 jets"), rules.jumpMetres, metresSpan);
    list.add("sprintGain", TR("battletech", "Share more of a longer sprint"), rules.sprintGain, shareSpan);
    list.add("overheatedLoss", TR("battletech", "Share lost when overheated"), rules.overheatedLoss, shareSpan);
    list.add("lostLegLoss", TR("battletech", "Share lost with a leg"), rules.lostLegLoss, shareSpan);
    list.add("leastShare", TR("battletech", "Least share left"), rules.leastShare, shareSpan);
    list.add("arc", TR("battletech", "Firing arc, each side"), rules.arc, {0, 180});
    list.add("margin", TR("battletech", "Field around the start"), rules.margin, metresSpan,
        TR("battletech", "How far the field reaches beyond the outermost units."));

    constexpr Span cost{0.1, 10};
    list.begin("ground", TR("battletech", "Ground figures"));
    list.add("coverSight", TR("battletech", "A metre of cover, for sight"), ground.coverSight, {1, 100});
    list.add("shutDownSight", TR("battletech", "Sight factor when shut down"), ground.shutDownSight, factorSpan);
    list.add("proneSight", TR("battletech", "Sight factor when prone"), ground.proneSight, factorSpan);
    list.add("coverSensors", TR("battletech", "Sensor factor from cover"), ground.coverSensors, factorSpan);
    list.add("forestSignature", TR("battletech", "Signature in forest"), ground.forestSignature, factorSpan);
    list.add("waterSignature", TR("battletech", "Signature in water"), ground.waterSignature, factorSpan);
    list.add("forestCost", TR("battletech", "Cost of a metre of forest"), ground.forestCost, cost);
    list.add("waterCost", TR("battletech", "Cost of a metre of water"), ground.waterCost, cost);
    list.add("roadCost", TR("battletech", "Cost of a metre of road"), ground.roadCost, cost);
    constexpr Span percents{10, 1000};
    list.add("legsPercent", TR("battletech", "A mech's other costs"), ground.legsPercent, percents,
        TR("battletech", "In percent, for rubble, whirlwind, crystals, radiation, rough, marsh, geothermal and ice."));
    const Text grounds
        = TR("battletech", "In percent, for forest, water and road, and then in the order of a mech's other costs.");
    list.add("tracksPercent", TR("battletech", "Costs on tracks"), ground.tracksPercent, percents, grounds);
    list.add("wheelsPercent", TR("battletech", "Costs on wheels"), ground.wheelsPercent, percents, grounds);
    list.add("heavyRubbleCost", TR("battletech", "Cost of rubble for heavy units"), ground.heavyRubbleCost, cost);
    list.add("sprintInCover", TR("battletech", "Factor on a sprint in cover"), ground.sprintInCover, cost);
}

void listHarm(Listing& list, HarmRules& rules, HeatRules& heat)
{
    const Text parts = TR("battletech",
        "Weights of the head, the center, left and right torso, the left and right arm, and the left and right leg.");
    constexpr Span weight{1, 1000};
    list.begin("harm", TR("battletech", "Damage figures"));
    list.add("front", TR("battletech", "Mech hit from the front"), rules.mechWeights[0], countSpan, parts);
    list.add("left", TR("battletech", "Mech hit from the left"), rules.mechWeights[1], countSpan, parts);
    list.add("rear", TR("battletech", "Mech hit from the rear"), rules.mechWeights[2], countSpan, parts);
    list.add("prone", TR("battletech", "Mech hit when prone"), rules.mechWeights[3], countSpan, parts);
    list.add("vehicleEnd", TR("battletech", "Vehicle hit end on"), rules.vehicleEnd, countSpan,
        TR("battletech", "Weights of the turret, the near end and each side."));
    list.add("vehicleSide", TR("battletech", "Vehicle hit side on"), rules.vehicleSide, countSpan,
        TR("battletech", "Weights of the turret, the front and the near side."));
    list.add("cluster", TR("battletech", "LRM clustering"), rules.cluster, weight,
        TR("battletech", "Factors for the location first hit, and for its neighbours."));
    list.add("calledShot", TR("battletech", "Called shot factor"), rules.calledShot, {1, 100});
    list.add("calledShotBonus", TR("battletech", "With Called Shot Bonus"), rules.calledShotSkill[0], {1, 100});
    list.add("calledShotMastery", TR("battletech", "With Called Shot Mastery"), rules.calledShotSkill[1], {1, 100});
    list.add("perGuard", TR("battletech", "Share that a guard level stops"), rules.perGuard, shareSpan);
    list.add("vehicleScale", TR("battletech", "Factor on a vehicle's points"), rules.vehicleScale, {0.01, 10});
    list.add("leastCritical", TR("battletech", "Least critical chance"), rules.leastCritical, shareSpan);
    list.add("computerCritical", TR("battletech", "Factor on the AI's criticals"), rules.computerCritical, factorSpan);
    list.add("health", TR("battletech", "Injuries that incapacitate"), rules.health, weight);
    list.add("unsteadyPercent", TR("battletech", "Unsteady at, in percent"), rules.unsteadyPercent, {1, 100},
        TR("battletech", "At first, and after each step of Piloting."));
    list.add("recovery", TR("battletech", "Stability segments regained"), rules.recovery, {0, 5},
        TR("battletech", "Beyond the current one: standing still, walking, jumping, and bracing or standing up."));

    list.begin("heat", TR("battletech", "Heat figures"));
    list.add("sinking", TR("battletech", "Sinking of a bare mech"), heat.sinking, countSpan);
    list.add("perChassisSink", TR("battletech", "For a sink in the chassis"), heat.perChassisSink, countSpan);
    list.add("sprint", TR("battletech", "Heat of a sprint"), heat.sprint, countSpan);
    list.add("jumpMetresPerPoint", TR("battletech", "Metres jumped for 1 heat"), heat.jumpMetresPerPoint, weight);
    list.add("leastJump", TR("battletech", "Least heat of a jump"), heat.leastJump, countSpan);
    list.add("overheat", TR("battletech", "Overheated above"), heat.overheat, countSpan);
    list.add("perGutsStep", TR("battletech", "More for a step of Guts"), heat.perGutsStep, countSpan);
    list.add("shutDown", TR("battletech", "Shuts down at"), heat.shutDown, weight);
    list.add("afterRestart", TR("battletech", "Most heat after a restart"), heat.afterRestart, countSpan);
    list.add("damage", TR("battletech", "Overheat damage by class"), heat.damage, countSpan,
        TR("battletech", "Light, medium, heavy and assault."));
    list.add("biomePercent", TR("battletech", "Sinking by biome, in percent"), heat.biomePercent, countSpan,
        TR("battletech", "Temperate, desert, lunar, martian, tundra and polar."));
    list.add("water", TR("battletech", "Sinking factor in water"), heat.water, factorSpan);
}

std::vector<Constant> constantsOf(Rules& rules)
{
    Listing list;
    listVanilla(list, rules.vanilla);
    listBook(list, rules.book);
    listMod(list, rules.mod);
    listAim(list, rules.aim);
    listActions(list, rules.melee, rules.actions);
    listSkills(list, rules.skills);
    listMovement(list, rules.move, rules.ground);
    listHarm(list, rules.harm, rules.heat);
    return std::move(list.constants);
}

Rules rulesOf(const Presets& presets)
{
    Rules rules;
    if (presets.hasLongSensors)
        rules.vanilla.sensors = 500;
    if (presets.followsTables) {
        for (const Sensor sensor : {Sensor::Light, Sensor::Watchdog, Sensor::Nova})
            rules.book.bandHexes[ordinal(sensor)] = 9;
        for (const Sensor sensor : {Sensor::Watchdog, Sensor::Nova})
            rules.book.modifiers[ordinal(sensor)] = rules.book.modifiers[ordinal(Sensor::Beagle)];
    }
    ModRules& mod = rules.mod;
    if (presets.mod == ModPreset::Fallback) {
        mod.worstEcmDetails = -8;
        mod.weather = {0.8, 0.66, 0.33};
        mod.sigma = 4;
        mod.noSensors = 5;
    } else if (presets.mod == ModPreset::RogueTech) {
        mod.sensors = {510, 450, 540};
        mod.sensorCap = mod.sightCap = 0;
        mod.sight = {1200, 600, 300};
        mod.weather = {0.8, 0.8, 0.7};
        mod.scanRange = 90;
        mod.mean = 0;
        mod.noSensors = 5;
        mod.blind = 12;
        mod.shieldedFactor = 0.6;
        mod.jammedFactor = 0.8;
    }
    if (presets.hasTerrainSignatures) {
        rules.ground.forestSignature = 0.8;
        rules.ground.waterSignature = 1.2;
    }
    return rules;
}

} // namespace

FieldSpecs constantFields()
{
    std::array variants{rulesOf({}),
        rulesOf(
            {.hasLongSensors = true, .followsTables = true, .mod = ModPreset::Fallback, .hasTerrainSignatures = true}),
        rulesOf({.mod = ModPreset::RogueTech})};
    const std::array listed{constantsOf(variants[0]), constantsOf(variants[1]), constantsOf(variants[2])};
    FieldSpecs fields;
    for (std::size_t index = 0; index < listed[0].size(); ++index) {
        FieldSpec spec = listed[0][index].spec;
        if (spec.fallback != listed[1][index].spec.fallback || spec.fallback != listed[2][index].spec.fallback) {
            spec.help = Text::join(
                {spec.help, TR("battletech", "The first preset has %1.").with(spec.show(spec.fallback))}, " ");
            spec.placeholder = TR("battletech", "by preset");
            spec.fallback = {};
        }
        fields.push_back(std::move(spec));
    }
    return fields;
}

Rules readRules(const Fields& settings, Problems& problems)
{
    const FieldReader given(schema().settings, settings);
    Rules rules = rulesOf(
        {given[keys::longSensors], given[keys::followsTables], given[keys::modPreset], given[keys::terrainSignatures]});
    rules.detection = given[keys::detection];
    rules.light = given[keys::light];
    rules.weather = given[keys::weather];
    rules.biome = given[keys::biome];
    rules.book.isInclusive = given[keys::inclusiveBands];
    rules.book.isStrict = given[keys::strictProbes];
    rules.book.countsEcmAtTarget = given[keys::ecmAtTarget];
    rules.book.firesAtBlips = given[keys::fireAtBlips];
    rules.mod.lockNeedsRange = given[keys::lockNeedsRange];
    rules.aim.adjustsDice = given[keys::hiddenDice];

    // Listing the constants takes far longer than filling them in, so one set of rules is listed for good.
    static std::mutex guard;
    const std::scoped_lock lock(guard);
    static Rules filled;
    static const std::vector<Constant> constants = constantsOf(filled);
    filled = rules;
    for (const auto& [spec, figures] : constants) {
        const Value* value = settings.find(spec.key);
        if (!value)
            continue;
        if (value->isNumber()) {
            figures[0] = value->number();
        } else if (value->list().size() == figures.size()) {
            std::ranges::transform(value->list(), figures.begin(), &Value::number);
        } else {
            problems.push_back({Severity::Obstacle, Place::setting(spec.key),
                TR("battletech", "“%1” needs %2 numbers, such as %3.")
                    .with(spec.label, figures.size(), spec.show(spec.fallback))});
        }
    }
    return filled;
}

void upgradeSettings(Fields& settings)
{
    if (settings.at("rulesRevision").word() != "2019 data, LowVisibility 2.0.0")
        return;
    // Release 0.1 wrote the guard of the game's first patches into every plan.
    if (settings.at(keys::perGuard) == Value(0.25))
        settings.set(keys::perGuard, {});
    settings.set("rulesRevision", {});
}

} // namespace muster::battletech
