// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/plan/schema.h"

#include "models/games/battletech/plan/doctrine.h"
#include "models/games/battletech/plan/equipment_kinds.h"
#include "models/games/battletech/plan/settings.h"
#include "models/games/battletech/plan/editing.h"
#include "models/games/battletech/plan/problems.h"
#include "models/games/battletech/plan/summary.h"
#include "models/plan/positions.h"

namespace muster::battletech {
namespace {

constexpr double mostPoints = 100'000;

std::vector<Choice> partChoices(Chassis chassis)
{
    std::vector<Choice> parts;
    for (const char* key : partKeys(chassis))
        parts.push_back({key, partName(chassis, static_cast<int>(parts.size()))});
    return parts;
}

FieldSpec limitsField(Chassis chassis)
{
    const auto most
        = [](std::string key, Text label) { return FieldSpec::real(std::move(key), std::move(label), 0, mostPoints); };
    return FieldSpec::records("limits", TR("battletech", "Limits"),
        {FieldSpec::choice("location", TR("battletech", "location"), partChoices(chassis)),
            most("armor", TR("battletech", "armor")), most("rearArmor", TR("battletech", "rear armor")),
            most("slots", TR("battletech", "slots")), most("energy", TR("battletech", "energy")),
            most("ballistic", TR("battletech", "ballistic")), most("missile", TR("battletech", "missile")),
            most("support", TR("battletech", "support")), most("omni", TR("battletech", "omni"))})
        .whenAbsent(TR("battletech", "not known"))
        .explained(TR(
            "battletech", "The most armor, slots and hardpoints of each location, as an imported chassis gives them."));
}

void addPlating(FieldSpecs& fields, Chassis chassis)
{
    FieldSpecs armor;
    FieldSpecs rear;
    FieldSpecs structure;
    const std::span keys = partKeys(chassis);
    for (int part = 0; part < std::ssize(keys); ++part) {
        const Text name = partName(chassis, part);
        const std::string key = keys[part];
        const double least = chassis == Chassis::Vehicle && part == TurretTop ? 0 : 1;
        armor.push_back(FieldSpec::real("armor." + key, name, 0, mostPoints));
        structure.push_back(FieldSpec::real("structure." + key, name, least, mostPoints, least));
        if (hasRearArmor(chassis, part))
            rear.push_back(FieldSpec::real("rearArmor." + key, name, 0, mostPoints));
    }
    addAdvancedSection(fields, TR("battletech", "Armor"), armor);
    addAdvancedSection(fields, TR("battletech", "Rear armor"), rear);
    addAdvancedSection(fields, TR("battletech", "Structure"), structure);
}

FieldSpecs chassisFields(Chassis chassis)
{
    const bool isMech = chassis == Chassis::Mech;
    const bool isTurret = chassis == Chassis::Turret;
    const FieldSpec weight = FieldSpec::choice("weightClass", TR("battletech", "Class"),
        {{"light", TR("battletech weight", "Light")}, {"medium", TR("battletech weight", "Medium")},
            {"heavy", TR("battletech", "Heavy")}, {"assault", TR("battletech", "Assault")}})
                                 .defaultingTo("heavy");
    FieldSpecs fields;
    addPlating(fields, chassis);
    addAdvancedSection(fields, TR("battletech", "Chassis"),
        {weight, FieldSpec::real("tons", TR("battletech", "Tons"), 0, mostPoints).alsoCalled({"Tonnage"}),
            FieldSpec::real("bareTons", TR("battletech", "Bare tons"), -mostPoints, mostPoints, {})
                .whenAbsent(TR("battletech", "by stock"))
                .explained(TR("battletech",
                    "Without armor and equipment. If absent, the stock loadout is taken to fill the tonnage."))
                .alsoCalled({"InitialTonnage"})
                .hidden(!isMech),
            FieldSpec::real("walk", TR("battletech", "Walk"), 0, 2000)
                .alsoCalled({"MaxWalkDistance", "walk_m"})
                .hidden(isTurret),
            FieldSpec::real("sprint", TR("battletech", "Sprint"), 0, 2000)
                .alsoCalled({"MaxSprintDistance", "sprint_m"})
                .hidden(isTurret),
            FieldSpec::real("stability", TR("battletech", "Stability"), 1, 10'000, 100).hidden(!isMech),
            FieldSpec::integer("heatSinks", TR("battletech", "Built-in sinks"), 0, 1000).hidden(!isMech),
            FieldSpec::integer("mostJets", TR("battletech", "Most jump jets"), 0, 100, {})
                .whenAbsent(TR("battletech", "any"))
                .alsoCalled({"MaxJumpjets"})
                .hidden(!isMech),
            limitsField(chassis), FieldSpec::words("chassisId", TR("battletech", "Chassis file")).hidden(),
            FieldSpec::words("movementId", TR("battletech", "Movement file")).hidden()});
    addAdvancedSection(fields, TR("battletech", "Sight, sensors and other statistics"),
        {FieldSpec::real("spotter", TR("battletech", "Sight factor"), 0, 100, 1)
                .alsoCalled({"SpotterDistanceMultiplier", "spotter_mult"}),
            FieldSpec::real("visibility", TR("battletech", "Visibility"), 0, 100, 1)
                .alsoCalled({"VisibilityMultiplier", "visibility_mult"}),
            FieldSpec::real("sensors", TR("battletech", "Sensor factor"), 0, 100, 1)
                .alsoCalled({"SensorRangeMultiplier", "sensor_mult"}),
            FieldSpec::real("signature", TR("battletech", "Signature"), -100, 100)
                .explained(
                    TR("battletech", "Vanilla adds it to 1. LowVisibility takes it as a factor, and reads 0 as 1.")),
            effectsField()});
    return fields;
}

FieldSpecs pilotFields()
{
    const auto skill = [](std::string key, Text label, Text help) {
        return FieldSpec::integer(std::move(key), std::move(label), 1, 10, 1).explained(std::move(help)).lever();
    };
    return {skill("gunnery", TR("battletech", "Gunnery"),
                TR("battletech", "Each point adds 2.5 points to the chance to hit.")),
        skill("piloting", TR("battletech", "Piloting"),
            TR("battletech", "Steadier at 4 and 9; one more evasion pip at 6 and 10.")),
        skill("guts", TR("battletech", "Guts"),
            TR("battletech", "More injuries at 4, 7 and 10; less recoil at 5 and 8; more heat at 6 and 9.")),
        skill("tactics", TR("battletech", "Tactics"),
            TR("battletech", "Better sensor contacts, indirect fire, minimum range and called shots.")),
        FieldSpec::several("abilities", TR("battletech", "Abilities"),
            {{"multiTarget", TR("battletech", "Multi-Target"), {"multi-target"}},
                {"breachingShot", TR("battletech", "Breaching Shot")},
                {"evasiveMovement", TR("battletech", "Evasive Movement")}, {"bulwark", TR("battletech", "Bulwark")},
                {"sensorLock", TR("battletech", "Sensor Lock")},
                {"masterTactician", TR("battletech", "Master Tactician")}})};
}

FieldSpecs orderFields(Chassis chassis)
{

    return {FieldSpec::choice("doctrine", TR("battletech", "Doctrine"), doctrineChoices()).defaultingTo("auto").lever(),
        FieldSpec::real("keepRange", TR("battletech", "Range to keep"), 30, 5000, {})
            .whenAbsent(TR("battletech", "by weapons"))
            .hidden(chassis == Chassis::Turret),
        FieldSpec::integer("heatRisk", TR("battletech", "Heat to risk"), 0, 100)
            .explained(TR("battletech", "How far above the overheat mark it will fire."))
            .hidden(chassis != Chassis::Mech),
        FieldSpec::choice("calledShot", TR("battletech", "Called shots at"), partChoices(Chassis::Mech))
            .defaultingTo("centerTorso")
            .explained(TR("battletech", "Against a mech that is prone or shut down, and in a Precision Strike."))};
}

FieldSpecs stanceFields()
{

    return {FieldSpec::real("moved", TR("battletech", "Moved"), 0, 2000)
                .explained(TR("battletech", "Metres, this round."))
                .alsoCalled({"DistMovedThisRound"}),
        FieldSpec::integer("pips", TR("battletech", "Evasion pips"), 0, 20, {})
            .whenAbsent(TR("battletech", "by move"))
            .alsoCalled({"EvasivePipsCurrent"}),
        FieldSpec::real("heat", TR("battletech", "Heat"), 0, 1000),
        FieldSpec::integer("check", TR("battletech", "EW check"), -50, 50, {})
            .whenAbsent(TR("battletech", "averaged"))
            .onlyIn({"lowvisibility"}),
        FieldSpec::several("stance", TR("battletech", "State"),
            {{"jumped", TR("battletech", "Jumped")}, {"sprinted", TR("battletech", "Sprinted")},
                {"stoodUp", TR("battletech", "Stood up")}, {"braced", TR("battletech", "Braced")},
                {"prone", TR("battletech", "Prone")}, {"shutDown", TR("battletech", "Shut down")},
                {"fired", TR("battletech", "Fired last round")}, {"damaged", TR("battletech", "Weapons damaged")},
                {"precise", TR("battletech", "Precision Strike")}, {"tracked", TR("battletech", "Already tracked")},
                {"locked", TR("battletech", "Sensor-locked")}, {"marked", TR("battletech", "Hit by PPC, Narc, TAG")},
                {"sensorsOff", TR("battletech", "Sensors off")}})};
}

KindSpec unitKind(Chassis chassis, const std::string& id, Text label, Text plural)
{
    KindSpec kind{
        id, std::move(label), std::move(plural), id == "turret" ? "defence" : id, Role::Unit, chassisFields(chassis)};
    addSection(kind.rowFields, TR("battletech", "Pilot"), pilotFields());
    addSection(kind.rowFields, TR("battletech", "Orders"), orderFields(chassis));
    addSection(kind.rowFields, TR("battletech", "For charts and tables"), stanceFields());
    addAdvancedSection(kind.rowFields, TR("battletech", "Position"), positionFields(10'000));
    for (const char* key : partKeys(chassis)) {
        const Text name = partName(chassis, static_cast<int>(kind.equipmentSlots.size()));
        kind.equipmentSlots.push_back({key, name, {"weapon", "ammo", "gear"}, {name}, true});
    }
    return kind;
}

FieldSpecs lanceFields()
{
    return {FieldSpec::flag("computer", TR("battletech", "Played by the game's AI"))
                .explained(TR("battletech", "Its attacks score a fifth as many critical hits.")),
        FieldSpec::flag("inspired", TR("battletech", "Inspired"))
            .explained(TR("battletech", "High morale: −1 to every shot, throughout.")),
        FieldSpec::integer("precisionStrikes", TR("battletech", "Precision Strikes"), 0, 100)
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
        .kinds = {unitKind(Chassis::Mech, "mech", TR("battletech", "Mech"), TR("battletech", "Mechs")),
            unitKind(Chassis::Vehicle, "vehicle", TR("battletech", "Vehicle"), TR("battletech", "Vehicles")),
            unitKind(Chassis::Turret, "turret", TR("battletech", "Turret"), TR("battletech", "Turrets")), weaponKind(),
            ammoKind(), gearKind()},
        .groupFields = lanceFields(),
        .settings = battleSettings(),
        .mostInRow = mostUnitsASide,
        .formation = Formation{{0, 0}, 45},
        .rangeKey = "range",
    };
    return described;
}

std::optional<Chassis> chassisOf(std::string_view kind)
{
    if (kind == "mech")
        return Chassis::Mech;
    if (kind == "vehicle")
        return Chassis::Vehicle;
    if (kind == "turret")
        return Chassis::Turret;
    return std::nullopt;
}

Text partName(Chassis chassis, int part)
{
    if (chassis == Chassis::Mech) {
        return std::array{TR("battletech", "Head"), TR("battletech", "Center torso"), TR("battletech", "Left torso"),
            TR("battletech", "Right torso"), TR("battletech", "Left arm"), TR("battletech", "Right arm"),
            TR("battletech", "Left leg"), TR("battletech", "Right leg")}[part];
    }
    return std::array{TR("battletech", "Front"), TR("battletech", "Left side"), TR("battletech", "Right side"),
        TR("battletech", "Rear"), TR("battletech", "Turret")}[chassis == Chassis::Turret ? int{TurretTop} : part];
}

Text groundName(Ground ground)
{
    return std::array{TR("battletech", "Forest"), TR("battletech", "Rubble"), TR("battletech", "Whirlwind"),
        TR("battletech", "Hill"), TR("battletech", "Water"), TR("battletech", "Road"), TR("battletech", "Crystals"),
        TR("battletech", "Radiation"), TR("battletech", "Open ground")}[ordinal(ground)];
}

} // namespace muster::battletech
