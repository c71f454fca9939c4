// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/plan/schema.h"

#include "models/plan/positions.h"

namespace muster::battletech {
namespace {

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
        return FieldSpec::integer(key, std::move(label), 1, 10, 1).explained(std::move(help)).lever();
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
    return {
        FieldSpec::choice(keys::doctrine, TR("battletech", "Doctrine"), doctrineOptions()).defaultingTo("auto").lever(),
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
    addAdvancedSection(kind.rowFields, TR("battletech", "Position"), positionFields(10'000));
    for (const Option<Part>& part : partsOf(chassis))
        kind.equipmentSlots.push_back(
            {part.id, part.label, {kinds::weapon, kinds::ammo, kinds::gear}, {part.label}, true});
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

} // namespace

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
            {TR("battletech", "Sensors")}},
        .kinds = {unitKind(kinds::mech, TR("battletech", "Mech"), TR("battletech", "Mechs")),
            unitKind(kinds::vehicle, TR("battletech", "Vehicle"), TR("battletech", "Vehicles")),
            unitKind(kinds::turret, TR("battletech", "Turret"), TR("battletech", "Turrets")), weaponKind(), ammoKind(),
            gearKind()},
        .groupFields = lanceFields(),
        .settings = battleSettings(),
        .mostInRow = mostUnitsASide,
        .formation = Formation{{0, 0}, 45},
        .rangeKey = keys::range,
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
