// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/plan/schema.h"

#include "models/games/battletech/plan/wear.h"
#include "models/plan/positions.h"

namespace muster::battletech {
namespace {

constexpr double longestReach = 10'000;

FieldSpec priceField(const Key<double>& key, Text label)
{
    FieldSpec spec = FieldSpec::real(key, std::move(label), 0, 1e12).explained(TR("battletech", "In C-bills."));
    spec.isPrice = true;
    return spec;
}

void addBulk(FieldSpecs& fields)
{
    addSection(fields, TR("battletech", "Bulk"),
        {FieldSpec::real(keys::tons, TR("battletech", "Tons"), -100'000, 100'000).alsoCalled({"Tonnage", "weight"}),
            FieldSpec::integer(keys::slotCount, TR("battletech", "Slots"), 0, 1000, 1)
                .explained(TR("battletech", "The more it fills, the likelier a critical hit is to strike it."))
                .alsoCalled({"InventorySize", "size"}),
            priceField(keys::price, TR("battletech", "Price")),
            FieldSpec::flag(keys::explodes, TR("battletech", "Explodes when destroyed")),
            FieldSpec::flag(keys::rare, TR("battletech", "Rare"))
                .explained(TR("battletech", "Advice offers it only if your mech bay has it.")),
            FieldSpec::flag(keys::builtIn, TR("battletech", "Comes only with a unit"))});
}

FieldSpec ammoField()
{
    return FieldSpec::words(keys::ammo, TR("battletech", "Ammunition")).alsoCalled({"AmmoCategory"});
}

FieldSpec rangeField(const Key<double>& key, Text label, std::vector<std::string> aliases, Value fallback = {})
{
    return FieldSpec::real(key, std::move(label), 0, longestReach, std::move(fallback))
        .whenAbsent(TR("battletech", "the next"))
        .alsoCalled(std::move(aliases));
}

/// An option that is shown as the game's files spell it.
template<typename T>
Option<T> spelt(T value, const std::string& id)
{
    return {value, id, id};
}

FieldSpec makeEffectsField()
{
    using enum Operation;
    using enum Reach;
    Options<Statistic> statistics;
    for (const StatisticSpec& spec : statisticSpecs)
        statistics.push_back(spelt(spec.statistic, spec.name));
    return FieldSpec::records(keys::effects, TR("battletech", "Effects"),
        {FieldSpec::choice(keys::statistic, TR("battletech", "statistic"), statistics).defaultingTo({}),
            FieldSpec::choice(keys::operation, TR("battletech", "operation"),
                {spelt(Set, "Set"), spelt(IntAdd, "Int_Add"), spelt(FloatAdd, "Float_Add"),
                    spelt(FloatSubtract, "Float_Subtract"), spelt(FloatMultiply, "Float_Multiply")}),
            FieldSpec::words(keys::value, TR("battletech", "value")),
            FieldSpec::choice(keys::on, TR("battletech", "on"),
                {spelt(Self, "self"), spelt(Weapons, "weapons"), spelt(Allies, "allies"),
                    spelt(OtherAllies, "otherAllies"), spelt(Lance, "lance"), spelt(Enemies, "enemies"),
                    spelt(Target, "target"), spelt(TargetUntilMoved, "targetUntilMoved")}),
            FieldSpec::real(keys::range, TR("battletech", "range"), 0, longestReach),
            FieldSpec::integer(keys::rounds, TR("battletech", "rounds"), 0, 1000),
            FieldSpec::integer(keys::stacks, TR("battletech", "stacks"), -1, 1000),
            FieldSpec::words(keys::weapons, TR("battletech", "weapons")).defaultingTo("")})
        .whenAbsent(TR("battletech", "such as LV_ECM_SHIELD Int_Add 2 allies 90"))
        .explained(TR("battletech",
            "In the words of the game's files. An effect is on self, its weapons, its lance, the allies, otherAllies or enemies within a range, or the target of a hit for some rounds."));
}

constexpr double mostPoints = 100'000;

FieldSpec limitsField(Chassis chassis)
{
    const auto most
        = [](const Key<double>& key, Text label) { return FieldSpec::real(key, std::move(label), 0, mostPoints); };
    return FieldSpec::records(keys::limits, TR("battletech", "Limits"),
        {FieldSpec::choice(keys::location, TR("battletech", "location"), partsOf(chassis)),
            most(keys::armor, TR("battletech", "armor")), most(keys::rearArmor, TR("battletech", "rear armor")),
            most(keys::mostSlots, TR("battletech", "slots")),
            most(hardpointKey(Category::Energy), TR("battletech", "energy")),
            most(hardpointKey(Category::Ballistic), TR("battletech", "ballistic")),
            most(hardpointKey(Category::Missile), TR("battletech", "missile")),
            most(hardpointKey(Category::Support), TR("battletech", "support")),
            most(keys::omni, TR("battletech", "omni"))})
        .whenAbsent(TR("battletech", "not known"))
        .explained(TR("battletech", "The most armor, slots and hardpoints of each location."));
}

void addPlating(FieldSpecs& fields, Chassis chassis)
{
    FieldSpecs armor;
    FieldSpecs rear;
    FieldSpecs structure;
    for (const Option<Part>& part : partsOf(chassis)) {
        const double least = chassis == Chassis::Vehicle && part.value == TurretTop ? 0 : 1;
        armor.push_back(FieldSpec::real(keys::armor.of(part.id), part.label, 0, mostPoints));
        structure.push_back(FieldSpec::real(keys::structure.of(part.id), part.label, least, mostPoints, least));
        if (hasRearArmor(chassis, part.value))
            rear.push_back(FieldSpec::real(keys::rearArmor.of(part.id), part.label, 0, mostPoints));
    }
    addAdvancedSection(fields, TR("battletech", "Armor"), armor);
    addAdvancedSection(fields, TR("battletech", "Rear armor"), rear);
    addAdvancedSection(fields, TR("battletech", "Structure"), structure);
}

FieldSpecs blowFields()
{
    const auto byTons = [](const Key<double>& key, Text label) {
        return FieldSpec::real(key, std::move(label), 0, 10'000, {}).whenAbsent(TR("battletech", "by tons"));
    };
    return {byTons(keys::meleeDamage, TR("battletech", "Damage")).alsoCalled({"MeleeDamage", "melee_damage"}),
        byTons(keys::meleeInstability, TR("battletech", "Instability"))
            .alsoCalled({"MeleeInstability", "melee_instability"}),
        FieldSpec::real(keys::meleeAccuracy, TR("battletech", "Accuracy"), -50, 50)
            .alsoCalled({"MeleeToHitModifier", "melee_to_hit"}),
        byTons(keys::dropDamage, TR("battletech", "From above: damage"))
            .explained(TR("battletech", "Of each of two hits."))
            .alsoCalled({"DFADamage"}),
        byTons(keys::dropInstability, TR("battletech", "From above: instability")).alsoCalled({"DFAInstability"}),
        FieldSpec::real(keys::dropAccuracy, TR("battletech", "From above: accuracy"), -50, 50)
            .alsoCalled({"DFAToHitModifier", "dfa_to_hit"}),
        byTons(keys::landingDamage, TR("battletech", "Damage to each own leg")).alsoCalled({"DFASelfDamage"})};
}

FieldSpecs labFields(Chassis chassis)
{
    const bool isMech = chassis == Chassis::Mech;
    return {FieldSpec::real(keys::bareTons, TR("battletech", "Bare tons"), -mostPoints, mostPoints, {})
                .whenAbsent(TR("battletech", "by stock"))
                .explained(TR("battletech",
                    "Without armor and equipment. If absent, the stock loadout is taken to fill the tonnage."))
                .alsoCalled({"InitialTonnage"})
                .hidden(!isMech),
        FieldSpec::real(keys::armorFactor, TR("battletech", "Factor on the armor's weight"), 0, 100, 1).hidden(!isMech),
        FieldSpec::integer(keys::mostJets, TR("battletech", "Most jump jets"), 0, 100, {})
            .whenAbsent(TR("battletech", "any"))
            .alsoCalled({"MaxJumpjets"})
            .hidden(!isMech),
        limitsField(chassis),
        FieldSpec::records(keys::fixedItems, TR("battletech", "Fixed equipment"),
            {FieldSpec::choice(keys::location, TR("battletech", "Location"), partsOf(chassis)).defaultingTo({}),
                FieldSpec::words(keys::itemName, TR("battletech", "Item"))})
            .explained(
                TR("battletech", "The location and the name of each item that cannot be taken out, one to a line.")),
        priceField(keys::price, TR("battletech", "Price")).hidden(!isMech),
        priceField(keys::chassisPrice, TR("battletech", "Price of the chassis")).hidden(!isMech)};
}

FieldSpecs chassisFields(Chassis chassis)
{
    const bool isMech = chassis == Chassis::Mech;
    const bool isTurret = chassis == Chassis::Turret;
    const FieldSpec weight = FieldSpec::choice(keys::weightClass, TR("battletech", "Class"),
        {{Weight::Light, "light", TR("battletech weight", "Light")},
            {Weight::Medium, "medium", TR("battletech weight", "Medium")},
            {Weight::Heavy, "heavy", TR("battletech", "Heavy")},
            {Weight::Assault, "assault", TR("battletech", "Assault")}})
                                 .defaultingTo("heavy");
    FieldSpecs fields;
    addPlating(fields, chassis);
    addAdvancedSection(fields, TR("battletech", "Chassis"),
        {weight, FieldSpec::real(keys::tons, TR("battletech", "Tons"), 0, mostPoints).alsoCalled({"Tonnage"}),
            FieldSpec::choice(keys::drive, TR("battletech", "Drive"),
                {{Drive::Tracks, "tracked", TR("battletech", "Tracked")},
                    {Drive::Wheels, "wheeled", TR("battletech", "Wheeled")}})
                .hidden(chassis != Chassis::Vehicle),
            FieldSpec::real(keys::walk, TR("battletech", "Walk"), 0, 2000)
                .alsoCalled({"MaxWalkDistance", "walk_m"})
                .hidden(isTurret),
            FieldSpec::real(keys::sprint, TR("battletech", "Sprint"), 0, 2000)
                .alsoCalled({"MaxSprintDistance", "sprint_m"})
                .hidden(isTurret),
            FieldSpec::real(keys::stability, TR("battletech", "Stability"), 1, 10'000, 100).hidden(!isMech),
            FieldSpec::integer(keys::heatSinks, TR("battletech", "Built-in sinks"), 0, 1000).hidden(!isMech),
            FieldSpec::real(keys::sinking, TR("battletech", "Heat sinking"), 0, 10'000, {})
                .explained(TR("battletech", "Of the chassis and its engine, without any sink that is mounted."))
                .whenAbsent(TR("battletech", "by the rules"))
                .hidden(!isMech),
            FieldSpec::words(keys::chassisId, TR("battletech", "Chassis file")).hidden(),
            FieldSpec::words(keys::movementId, TR("battletech", "Movement file")).hidden()});
    if (isMech)
        addAdvancedSection(fields, TR("battletech", "Melee"), blowFields());
    addAdvancedSection(fields, TR("battletech", "What it can carry"), labFields(chassis));
    addAdvancedSection(fields, TR("battletech", "Sight, sensors and other statistics"),
        {FieldSpec::real(keys::spotter, TR("battletech", "Sight factor"), 0, 100, 1)
                .alsoCalled({"SpotterDistanceMultiplier", "spotter_mult"}),
            FieldSpec::real(keys::visibility, TR("battletech", "Visibility"), 0, 100, 1)
                .alsoCalled({"VisibilityMultiplier", "visibility_mult"}),
            FieldSpec::real(keys::sensors, TR("battletech", "Sensor factor"), 0, 100, 1)
                .alsoCalled({"SensorRangeMultiplier", "sensor_mult"}),
            FieldSpec::real(keys::signature, TR("battletech", "Signature"), -100, 100)
                .explained(
                    TR("battletech", "Vanilla adds it to 1. LowVisibility takes it as a factor, and reads 0 as 1.")),
            effectsField()});
    return fields;
}

FieldSpecs pilotFields()
{
    const auto skill = [](const Key<int>& key, Text label, Text help) {
        return FieldSpec::integer(key, std::move(label), 1, 10, {})
            .explained(std::move(help))
            .lever(ChangeKind::Skills);
    };
    using enum Experience;
    return {FieldSpec::choice(keys::pilot, TR("battletech", "Experience"),
                {{Unrated, "unrated", TR("battletech", "Unrated")}, {Green, "green", TR("battletech pilot", "Green")},
                    {Regular, "regular", TR("battletech", "Regular")},
                    {Veteran, "veteran", TR("battletech", "Veteran")}, {Elite, "elite", TR("battletech", "Elite")}})
                .explained(TR("battletech", "It makes each skill that you leave blank 1, 2, 4, 6 or 8.")),
        skill(keys::gunnery, TR("battletech", "Gunnery"),
            TR("battletech", "Each point adds 2.5 points to the chance to hit.")),
        skill(keys::piloting, TR("battletech", "Piloting"),
            TR("battletech",
                "Better blows; steadier at 4 and 9; one more evasion pip at 6 and 10; a longer sprint at 7.")),
        skill(keys::guts, TR("battletech", "Guts"),
            TR("battletech", "More injuries at 4, 7 and 10; less recoil at 5 and 8; more heat at 6 and 9.")),
        skill(keys::tactics, TR("battletech", "Tactics"),
            TR("battletech", "Better sensor contacts, indirect fire, minimum range and called shots.")),
        FieldSpec::several(keys::abilities, TR("battletech", "Abilities"),
            {{Ability::MultiTarget, "multiTarget", TR("battletech", "Multi-Target"), {"multi-target"}},
                {Ability::BreachingShot, "breachingShot", TR("battletech", "Breaching Shot")},
                {Ability::SureFooting, "evasiveMovement", TR("battletech", "Sure Footing"),
                    {"sureFooting", "Evasive Movement"}},
                {Ability::AcePilot, "acePilot", TR("battletech", "Ace Pilot")},
                {Ability::Bulwark, "bulwark", TR("battletech", "Bulwark")},
                {Ability::CoolantVent, "coolantVent", TR("battletech", "Coolant Vent")},
                {Ability::SensorLock, "sensorLock", TR("battletech", "Sensor Lock")},
                {Ability::MasterTactician, "masterTactician", TR("battletech", "Master Tactician")}})};
}

FieldSpecs orderFields(Chassis chassis)
{
    return {FieldSpec::choice(keys::doctrine, TR("battletech", "Doctrine"), doctrineOptions())
                .defaultingTo("auto")
                .lever(ChangeKind::Orders),
        FieldSpec::real(keys::keepRange, TR("battletech", "Range to keep"), 30, 5000, {})
            .whenAbsent(TR("battletech", "by weapons"))
            .hidden(chassis == Chassis::Turret),
        FieldSpec::integer(keys::heatRisk, TR("battletech", "Heat to risk"), 0, 100)
            .explained(TR("battletech", "How far above the overheat mark it will fire."))
            .hidden(chassis != Chassis::Mech),
        FieldSpec::choice(keys::calledShot, TR("battletech", "Called shots at"), partsOf(Chassis::Mech))
            .defaultingTo(partOf(Chassis::Mech, CentreTorso).id)
            .explained(TR("battletech", "Against a mech that is prone or shut down, and in a Precision Strike."))};
}

FieldSpecs stanceFields()
{
    return {FieldSpec::real(keys::moved, TR("battletech", "Moved"), 0, 2000)
                .explained(TR("battletech", "Metres, this round."))
                .alsoCalled({"DistMovedThisRound"}),
        FieldSpec::integer(keys::pips, TR("battletech", "Evasion pips"), 0, 20, {})
            .whenAbsent(TR("battletech", "by move"))
            .alsoCalled({"EvasivePipsCurrent"}),
        FieldSpec::real(keys::heat, TR("battletech", "Heat"), 0, 1000),
        FieldSpec::integer(keys::check, TR("battletech", "EW check"), -50, 50, {})
            .whenAbsent(TR("battletech", "averaged"))
            .onlyIn({scopes::mod}),
        FieldSpec::several(keys::stance, TR("battletech", "State"),
            {{Stance::Jumped, "jumped", TR("battletech", "Jumped")},
                {Stance::Sprinted, "sprinted", TR("battletech", "Sprinted")},
                {Stance::StoodUp, "stoodUp", TR("battletech", "Stood up")},
                {Stance::Braced, "braced", TR("battletech", "Braced")},
                {Stance::Prone, "prone", TR("battletech", "Prone")},
                {Stance::ShutDown, "shutDown", TR("battletech", "Shut down")},
                {Stance::JustFired, "fired", TR("battletech", "Fired last round")},
                {Stance::Damaged, "damaged", TR("battletech", "Weapons damaged")},
                {Stance::Precise, "precise", TR("battletech", "Precision Strike")},
                {Stance::Tracked, "tracked", TR("battletech", "Already tracked")},
                {Stance::Locked, "locked", TR("battletech", "Sensor-locked")},
                {Stance::Marked, "marked", TR("battletech", "Hit by PPC, Narc, TAG")},
                {Stance::SensorsOff, "sensorsOff", TR("battletech", "Sensors off")}})};
}

KindSpec unitKind(const std::string& id, Text label, Text plural)
{
    const Chassis chassis = *chassisOf(id);
    KindSpec kind{id, std::move(label), std::move(plural), id == kinds::turret ? "defence" : id, Role::Unit,
        chassisFields(chassis)};
    addSection(kind.rowFields, TR("battletech", "Pilot"), pilotFields());
    addSection(kind.rowFields, TR("battletech", "Orders"), orderFields(chassis));
    addSection(kind.rowFields, TR("battletech", "For charts and tables"), stanceFields());
    addAdvancedSection(kind.rowFields, TR("battletech", "Battle damage"), wearFields(chassis));
    addAdvancedSection(kind.rowFields, TR("battletech", "Position"), positionFields(10'000));
    kind.startingFields = fieldsOf({{keys::pilot, choiceOf(kind.rowFields, keys::pilot, Experience::Regular).id}});
    kind.classKey = keys::weightClass.name();
    for (const Option<Part>& part : partsOf(chassis))
        kind.equipmentSlots.push_back(
            {part.id, part.label, {kinds::weapon, kinds::ammo, kinds::gear}, {part.label}, true});
    return kind;
}

KindSpec weaponKind()
{
    KindSpec kind{kinds::weapon, TR("battletech", "Weapon"), TR("battletech", "Weapons"), "weapon", Role::Equipment};
    addSection(kind.fields, TR("battletech", "Fire"),
        {FieldSpec::real(keys::damage, TR("battletech", "Damage"), 0, 10'000)
                .explained(TR("battletech", "Of one shot."))
                .alsoCalled({"damage_per_shot", "dmg"}),
            FieldSpec::integer(keys::shots, TR("battletech", "Shots"), 0, 1000, 1).alsoCalled({"ShotsWhenFired"}),
            FieldSpec::real(keys::heat, TR("battletech", "Heat"), 0, 1000).alsoCalled({"HeatGenerated"}),
            FieldSpec::real(keys::instability, TR("battletech", "Instability"), 0, 1000)
                .explained(TR("battletech", "Of one shot."))
                .alsoCalled({"instability_per_shot"}),
            FieldSpec::real(keys::heatDamage, TR("battletech", "Heat damage"), 0, 1000),
            FieldSpec::real(keys::critical, TR("battletech", "Critical factor"), 0, 100, 1)
                .alsoCalled({"CriticalChanceMultiplier", "crit_multiplier"}),
            FieldSpec::real(keys::accuracy, TR("battletech", "Accuracy"), -50, 50)
                .explained(TR("battletech", "A modifier: below 0 is better."))
                .alsoCalled({"AccuracyModifier", "accuracy_mod"}),
            FieldSpec::real(keys::directAccuracy, TR("battletech", "More in direct fire"), -50, 50)
                .alsoCalled({"DirectFireModifier"}),
            FieldSpec::real(keys::pipsIgnored, TR("battletech", "Evasion pips ignored"), 0, 50)
                .alsoCalled({"EvasivePipsIgnored", "pips_ignored"}),
            FieldSpec::real(keys::refire, TR("battletech", "Recoil"), -50, 50)
                .alsoCalled({"RefireModifier", "refire_mod"}),
            FieldSpec::flag(keys::indirect, TR("battletech", "Indirect fire")).alsoCalled({"IndirectFireCapable"})});
    addSection(kind.fields, TR("battletech", "Range, in metres"),
        {rangeField(keys::minRange, TR("battletech", "Minimum"), {"min_m"}, 0),
            rangeField(keys::shortRange, TR("battletech", "Short"), {"short_m"}),
            rangeField(keys::mediumRange, TR("battletech", "Medium"), {"medium_m"})
                .explained(TR("battletech", "Beyond this, a shot is at long range.")),
            rangeField(keys::longRange, TR("battletech", "Long"), {"long_m"}),
            rangeField(keys::maxRange, TR("battletech", "Maximum"), {"max_m"}, 0)});
    addSection(kind.fields, TR("battletech", "Kind"),
        {FieldSpec::choice(keys::category, TR("battletech", "Category"), categoryOptions),
            FieldSpec::words(keys::family, TR("battletech", "Type"))
                .explained(TR("battletech", "Such as Laser or SRM. The missiles of an LRM cluster."))
                .alsoCalled({"type"}),
            FieldSpec::words(keys::subType, TR("battletech", "Subtype")).hidden().alsoCalled({"WeaponSubType"}),
            ammoField().whenAbsent(TR("battletech", "none")),
            FieldSpec::integer(keys::rounds, TR("battletech", "Own rounds"), 0, 10'000)
                .alsoCalled({"StartingAmmoCapacity", "internal_ammo"}),
            FieldSpec::choice(keys::guidance, TR("battletech", "Guidance"),
                {{Guidance::None, "none", TR("battletech", "None")},
                    {Guidance::Streak, "streak", TR("battletech", "Streak")},
                    {Guidance::Narc, "narc", TR("battletech", "Narc pod")}})
                .onlyIn({scopes::book}),
            effectsField()});
    addBulk(kind.fields);
    kind.classKey = keys::category.name();
    return kind;
}

KindSpec ammoKind()
{
    KindSpec kind{kinds::ammo, TR("battletech", "Ammunition"), TR("battletech", "Ammunition"), "missile",
        Role::Equipment,
        {ammoField().explained(TR("battletech", "As its weapons name it, such as AC20.")),
            FieldSpec::integer(keys::rounds, TR("battletech ammunition", "Rounds"), 0, 10'000)
                .alsoCalled({"Capacity"})}};
    addBulk(kind.fields);
    return kind;
}

KindSpec gearKind()
{
    KindSpec kind{kinds::gear, TR("battletech", "Gear"), TR("battletech", "Gear"), "sensor", Role::Equipment,
        {FieldSpec::real(keys::sinking, TR("battletech", "Heat sinking"), -1000, 1000)
                .alsoCalled({"DissipationCapacity"}),
            FieldSpec::flag(keys::jumpJet, TR("battletech", "Jump jet")),
            FieldSpec::flag(keys::needsEcm, TR("battletech", "Needs ECM"))
                .explained(TR("battletech", "It works only while its carrier has working ECM.")),
            effectsField()}};
    addSection(kind.fields, TR("battletech", "In place of an attack"),
        {FieldSpec::flag(keys::pings, TR("battletech", "Locks every enemy near by")),
            FieldSpec::reference(keys::fires, TR("battletech", "Shell that it fires"), kinds::weapon),
            FieldSpec::real(keys::blast, TR("battletech", "Radius of the blast"), 0, longestReach),
            FieldSpec::integer(keys::rounds, TR("battletech", "Shells"), 0, 10'000)});
    Options<Sensor> probes = sensorOptions;
    std::erase_if(probes, [](const Option<Sensor>& sensor) { return sensor.value == Sensor::Vehicle; });
    *std::ranges::find(probes, Sensor::Mech, &Option<Sensor>::value) = {Sensor::Mech, "none", TR("battletech", "None")};
    FieldSpecs ofTheBook{FieldSpec::choice(keys::probe, TR("battletech", "Probe"), probes),
        FieldSpec::real(keys::probeHexes, TR("battletech", "Probe radius, hexes"), 0, 100)
            .alsoCalled({"probe_radius_hex"}),
        FieldSpec::choice(keys::ecm, TR("battletech", "ECM"),
            {{Ecm::None, "none", TR("battletech", "None")}, {Ecm::Guardian, "guardian", screenName(Screen::Guardian)},
                {Ecm::Angel, "angel", screenName(Screen::Angel)}, {Ecm::Nova, "nova", screenName(Screen::Nova)}}),
        FieldSpec::real(keys::ecmHexes, TR("battletech", "ECM radius, hexes"), 0, 100).alsoCalled({"ecm_radius_hex"}),
        FieldSpec::choice(keys::concealment, TR("battletech", "Concealment"),
            {{Concealment::None, "none", TR("battletech", "None")},
                {Concealment::Stealth, "stealth", screenName(Screen::Stealth)},
                {Concealment::NullSignature, "null", screenName(Screen::NullSignature)},
                {Concealment::VoidSignature, "void", screenName(Screen::VoidSignature)},
                {Concealment::Chameleon, "chameleon", screenName(Screen::Chameleon)}}),
        FieldSpec::choice(keys::fireControl, TR("battletech", "Fire control"),
            {{FireControl::None, "none", TR("battletech", "None")},
                {FireControl::ArtemisIV, "artemisIV", TR("battletech", "Artemis IV")},
                {FireControl::ArtemisV, "artemisV", TR("battletech", "Artemis V")},
                {FireControl::C3, "c3", TR("battletech", "C3")}, {FireControl::C3i, "c3i", TR("battletech", "C3i")}})};
    for (FieldSpec& field : ofTheBook)
        field.scopes = {scopes::book};
    addSection(kind.fields, TR("battletech", "Under the book's rules"), ofTheBook);
    addBulk(kind.fields);
    addSection(kind.fields, TR("battletech", "Where it fits"),
        {FieldSpec::several(keys::locations, TR("battletech", "Only in"), partsOf(Chassis::Mech)),
            FieldSpec::integer(keys::slotsEach, TR("battletech", "Slots in each side torso and limb"), 0, 100),
            FieldSpec::real(keys::leastTons, TR("battletech", "Lightest mech, in tons"), 0, mostPoints),
            FieldSpec::real(keys::mostTons, TR("battletech", "Heaviest mech, in tons"), 0, mostPoints, mostPoints)});
    return kind;
}

FieldSpecs lanceFields()
{
    return {FieldSpec::flag(keys::computer, TR("battletech", "Played by the game's AI"))
                .explained(TR("battletech", "Its attacks score a fifth as many critical hits.")),
        FieldSpec::flag(keys::inspired, TR("battletech", "Inspired"))
            .explained(TR("battletech", "High morale: −1 to every shot, throughout.")),
        FieldSpec::integer(keys::precisionStrikes, TR("battletech", "Precision Strikes"), 0, 100)
            .explained(TR(
                "battletech", "How many its morale pays for. They go to its first attacks that may be called shots."))};
}

ExplorerSpec explorerSpec()
{
    const FieldSpecs pilot = pilotFields();
    const FieldSpecs settings = battleSettings();
    FieldSpec categories = FieldSpec::choice(keys::category, TR("battletech", "Category"), categoryOptions);
    categories.choices.insert(categories.choices.begin(), {"all", TR("battletech", "Any category")});

    const Row mech{.type = "Centurion CN9-A", .fields = fieldsOf({{keys::gunnery, 4}, {keys::tactics, 4}})};
    ExplorerSpec spec{.title = TR("battletech", "Weapons"),
        .weapon = TR("battletech", "Weapon"),
        .mainInput = keys::range,
        .filters = {std::move(categories).defaultingTo("all")},
        .standIns = {mech, mech},
        .forCost = TR("battletech", "For a ton")};
    const auto skill = [&](const Key<int>& key) { return FieldSpec(*findField(pilot, key)).defaultingTo(1); };
    addSection(spec.inputs, {}, {skill(keys::gunnery), skill(keys::tactics)}, Side::Attacker);
    addSection(spec.inputs, {},
        {FieldSpec::integer(keys::pips, TR("battletech", "Evasion pips"), 0, 20)
                .shortened(TR("battletech short", "Pips")),
            *findField(chassisFields(Chassis::Mech), keys::weightClass)},
        Side::Defender);
    addSection(spec.inputs, {},
        {*findField(settings, keys::range),
            FieldSpec(*findField(settings, keys::hasSpotter)).shortened(TR("battletech short", "Spotted")),
            FieldSpec(*findField(settings, keys::lineOfFire)).shortened(TR("battletech short", "Line"))});
    return spec;
}

} // namespace

const FieldSpec& effectsField()
{
    static const FieldSpec field = makeEffectsField();
    return field;
}

const Schema& schema()
{
    static const Schema described{
        .id = "battletech",
        .name = TR("battletech", "BattleTech"),
        .rulesRevision = TR("rules revision", "patch 1.9, LowVisibility 2.0.0").source(),
        .words = {.group = TR("battletech", "Lance"),
            .addGroup = TR("battletech", "Add Lance"),
            .savedGroups = TR("battletech", "Lances"),
            .chartTab = TR("battletech", "Range"),
            .cost = TR("battletech", "Tons"),
            .gettingStarted = TR("battletech",
                "Select a lance, and double-click a mech or vehicle in the catalogue to add it. Then choose its pilot, and refit it in the mech lab.\n\nThe odds appear as soon as both sides have a unit."),
            .briefings = {TR("battletech", "Sensors")},
            .stock = TR("battletech", "Mech bay"),
            .equip = TR("battletech", "Equip My Lance"),
            .lab = TR("battletech", "Mech lab")},
        .kinds = {unitKind(kinds::mech, TR("battletech", "Mech"), TR("battletech", "Mechs")),
            unitKind(kinds::vehicle, TR("battletech", "Vehicle"), TR("battletech", "Vehicles")),
            unitKind(kinds::turret, TR("battletech", "Turret"), TR("battletech", "Turrets")), weaponKind(), ammoKind(),
            gearKind()},
        .groupFields = lanceFields(),
        .settings = battleSettings(),
        .mostInRow = mostUnitsASide,
        .formation = Formation{{0, 0}, 45},
        .rangeKey = keys::range,
        .explorer = explorerSpec(),
    };
    return described;
}

FieldReader figuresOf(const Plan& plan, const Row& row)
{
    static const std::array specs{
        schema().kinds[0].fieldsOfRow(), schema().kinds[1].fieldsOfRow(), schema().kinds[2].fieldsOfRow()};
    const Entry& type = plan.entry(row.type);
    return {specs[ordinal(*chassisOf(type.kind))], row.fields, &type.fields};
}

int skillOf(Experience experience)
{
    return std::array{1, 2, 4, 6, 8}[ordinal(experience)];
}

std::optional<Chassis> chassisOf(std::string_view kind)
{
    if (kind == kinds::mech)
        return Chassis::Mech;
    if (kind == kinds::vehicle)
        return Chassis::Vehicle;
    if (kind == kinds::turret)
        return Chassis::Turret;
    return std::nullopt;
}

} // namespace muster::battletech
