// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/plan/schema.h"

#include "models/games/battletech/plan/wear.h"
#include "models/plan/positions.h"

namespace muster::battletech {
namespace {

constexpr double longestReach = 10'000;

void addBulk(FieldSpecs& fields)
{
    addSection(fields, TR("battletech", "Bulk"),
        {FieldSpec::real(keys::tons, TR("battletech", "Tons"), -100'000, 100'000).alsoCalled({"Tonnage", "weight"}),
            FieldSpec::integer(keys::slotCount, TR("battletech", "Slots"), 0, 1000, 1)
                .explained(TR("battletech", "The more it fills, the likelier a critical hit is to strike it."))
                .alsoCalled({"InventorySize", "size"})});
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
                    spelt(FloatMultiply, "Float_Multiply")}),
            FieldSpec::words(keys::value, TR("battletech", "value")),
            FieldSpec::choice(keys::on, TR("battletech", "on"),
                {spelt(Self, "self"), spelt(Weapons, "weapons"), spelt(Allies, "allies"),
                    spelt(OtherAllies, "otherAllies"), spelt(Enemies, "enemies"), spelt(Target, "target"),
                    spelt(TargetUntilMoved, "targetUntilMoved")}),
            FieldSpec::real(keys::range, TR("battletech", "range"), 0, longestReach),
            FieldSpec::integer(keys::rounds, TR("battletech", "rounds"), 0, 1000),
            FieldSpec::integer(keys::stacks, TR("battletech", "stacks"), -1, 1000),
            FieldSpec::words(keys::weapons, TR("battletech", "weapons")).defaultingTo("")})
        .whenAbsent(TR("battletech", "such as LV_ECM_SHIELD Int_Add 2 allies 90"))
        .explained(TR("battletech",
            "In the words of the game's files. An effect is on self, its weapons, the allies, otherAllies or enemies within a range, or the target of a hit for some rounds."));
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
        .explained(TR(
            "battletech", "The most armor, slots and hardpoints of each location, as an imported chassis gives them."));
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
            FieldSpec::real(keys::bareTons, TR("battletech", "Bare tons"), -mostPoints, mostPoints, {})
                .whenAbsent(TR("battletech", "by stock"))
                .explained(TR("battletech",
                    "Without armor and equipment. If absent, the stock loadout is taken to fill the tonnage."))
                .alsoCalled({"InitialTonnage"})
                .hidden(!isMech),
            FieldSpec::real(keys::walk, TR("battletech", "Walk"), 0, 2000)
                .alsoCalled({"MaxWalkDistance", "walk_m"})
                .hidden(isTurret),
            FieldSpec::real(keys::sprint, TR("battletech", "Sprint"), 0, 2000)
                .alsoCalled({"MaxSprintDistance", "sprint_m"})
                .hidden(isTurret),
            FieldSpec::real(keys::stability, TR("battletech", "Stability"), 1, 10'000, 100).hidden(!isMech),
            FieldSpec::integer(keys::heatSinks, TR("battletech", "Built-in sinks"), 0, 1000).hidden(!isMech),
            FieldSpec::integer(keys::mostJets, TR("battletech", "Most jump jets"), 0, 100, {})
                .whenAbsent(TR("battletech", "any"))
                .alsoCalled({"MaxJumpjets"})
                .hidden(!isMech),
            limitsField(chassis), FieldSpec::words(keys::chassisId, TR("battletech", "Chassis file")).hidden(),
            FieldSpec::words(keys::movementId, TR("battletech", "Movement file")).hidden()});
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
        return FieldSpec::integer(key, std::move(label), 1, 10, 1).explained(std::move(help)).lever(ChangeKind::Skills);
    };
    return {skill(keys::gunnery, TR("battletech", "Gunnery"),
                TR("battletech", "Each point adds 2.5 points to the chance to hit.")),
        skill(keys::piloting, TR("battletech", "Piloting"),
            TR("battletech", "Steadier at 4 and 9; one more evasion pip at 6 and 10.")),
        skill(keys::guts, TR("battletech", "Guts"),
            TR("battletech", "More injuries at 4, 7 and 10; less recoil at 5 and 8; more heat at 6 and 9.")),
        skill(keys::tactics, TR("battletech", "Tactics"),
            TR("battletech", "Better sensor contacts, indirect fire, minimum range and called shots.")),
        FieldSpec::several(keys::abilities, TR("battletech", "Abilities"),
            {{Ability::MultiTarget, "multiTarget", TR("battletech", "Multi-Target"), {"multi-target"}},
                {Ability::BreachingShot, "breachingShot", TR("battletech", "Breaching Shot")},
                {Ability::EvasiveMovement, "evasiveMovement", TR("battletech", "Evasive Movement")},
                {Ability::Bulwark, "bulwark", TR("battletech", "Bulwark")},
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
    addSection(spec.inputs, {}, {*findField(pilot, keys::gunnery), *findField(pilot, keys::tactics)}, Side::Attacker);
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
        .rulesRevision = TR("rules revision", "2019 data, LowVisibility 2.0.0").source(),
        .words = {TR("battletech", "Lance"), TR("battletech", "Add Lance"), TR("battletech", "Lances"),
            TR("battletech", "Range"), TR("battletech", "Tons"),
            TR("battletech",
                "Select a lance, and double-click a mech or vehicle in the catalogue to add it. Then set its pilot's skills, and double-click gear to mount it.\n\nThe odds appear as soon as both sides have a unit."),
            {TR("battletech", "Sensors")}, TR("battletech", "Mech bay"), TR("battletech", "Equip My Lance")},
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
