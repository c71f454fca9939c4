// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/models/games/battletech/support/lances.h"

#include "models/game/views.h"
#include "models/text/names.h"
#include "tests/support/plans.h"

namespace muster::testing {
namespace {

std::string andThen(const std::string& more)
{
    return more.empty() ? more : ", " + more;
}

std::string describedAs(const std::string& id, const std::string& name)
{
    return "'Description': {'Cost': 1000, 'Id': '" + id + "', 'Name': '" + name + "', 'Details': '"
        + std::string(900, 'x') + "'},\n";
}

std::string packEffect(const std::string& statistic)
{
    return "{'durationData': {'duration': -1, 'ticksOnActivations': false, 'ticksOnMovements': false, 'stackLimit': -1},\n"
           "'targetingData': {'effectTriggerType': 'Passive', 'effectTargetType': 'Creator', 'range': 0, 'showInStatusPanel': true},\n"
           "'effectType': 'StatisticEffect', "
        + describedAs("effect", "Effect") + "'statisticData': {'statName': '" + statistic
        + "', 'operation': 'Int_Add', 'modValue': '1', 'modType': 'System.Int32', 'targetCollection': 'NotSet'}, 'tagData': null},\n";
}

} // namespace

Plan lances(
    const std::string& attackers, const std::string& defenders, const std::string& settings, const std::string& entries)
{
    const std::string first = settings.find("firstMove") == std::string::npos ? "'firstMove': 'attacker', " : "";
    return planFrom("{'format': 1, 'game': 'battletech', 'settings': {" + first + settings
        + "}, 'catalogue': ["
          "{'kind': 'weapon', 'name': 'Popgun', 'damage': 1, 'maxRange': 1, 'slots': 0},"
          "{'kind': 'mech', 'name': 'Post', 'stability': 10000, 'structure': {'head': 9000, 'centerTorso': 9000, 'leftTorso': 9000,"
          "'rightTorso': 9000, 'leftArm': 9000, 'rightArm': 9000, 'leftLeg': 9000, 'rightLeg': 9000}}"
        + andThen(entries) + "], 'groups': [{'name': 'A', 'side': 'attacker', 'units': [" + attackers
        + "]}, {'name': 'D', 'side': 'defender', 'units': [" + defenders + "]}]}");
}

std::string post(const std::string& items, const std::string& fields)
{
    return "{'type': 'Post', 'equipment': {'centerTorso': [" + items + "]}" + andThen(fields) + "}";
}

double curveAt(const Plan& plan, std::string_view quantity, double distance)
{
    for (const Chart& chart : gameOf(plan).views(plan)->charts({})) {
        if (const auto series = std::ranges::find(chart.series, quantity, &Series::quantity);
            series != chart.series.end()) {
            const auto point = std::ranges::find(series->points, distance, &Point::x);
            return point == series->points.end() ? -1 : point->y;
        }
    }
    return -1;
}

std::vector<Logged> eventsOf(const Plan& plan, std::int64_t trial, std::string_view kind)
{
    const Replay replay(plan, gameOf(plan).prepare(plan), 1, trial);
    std::vector<Logged> events;
    for (int index = 0; index < replay.size(); ++index) {
        const Event& event = replay.event(index);
        if (!kind.empty() && replay.kind(index).id != kind)
            continue;
        events.push_back({replay.kind(index).id, event.round, event.actor, event.target});
        for (std::size_t value = 0; value < event.valueCount; ++value)
            events.back().values[replay.kind(index).valueKeys[value]] = replay.values(index)[value];
    }
    return events;
}

std::vector<ImportFile> modPack(int files)
{
    std::string frame;
    std::string armor;
    std::string inventory;
    for (const std::string part :
        {"Head", "LeftArm", "LeftTorso", "CenterTorso", "RightTorso", "RightArm", "LeftLeg", "RightLeg"}) {
        frame += "{'Location': '" + part
            + "', 'Hardpoints': [{'WeaponMount': 'Energy', 'Omni': false}], 'Tonnage': 0,\n"
              "'InventorySlots': 8, 'MaxArmor': 90, 'MaxRearArmor': 40, 'InternalStructure': 45},\n";
        armor += "{'DamageLevel': 'Functional', 'Location': '" + part
            + "', 'CurrentArmor': 80, 'CurrentRearArmor': -1,\n"
              "'CurrentInternalStructure': 45, 'AssignedArmor': 80, 'AssignedRearArmor': 20},\n";
        for (const std::string id : {"Weapon_#", "Gear_#"}) {
            inventory += "{'MountedLocation': '" + part + "', 'ComponentDefID': '" + id
                + "', 'SimGameUID': null, 'ComponentDefType': 'Weapon',\n"
                  "'HardpointSlot': 0, 'GUID': null, 'DamageLevel': 'Functional', 'prefabName': null, 'hasPrefabName': false},\n";
        }
    }
    const std::array<std::pair<std::string, std::string>, 5> models{{
        {"Weapon_#",
            "'ComponentType': 'Weapon', 'Category': 'Energy', 'Type': 'Laser', 'MinRange': 0, 'MaxRange': 300, 'RangeSplit': [100, 200, 300],\n"
            "'Damage': 20, 'HeatGenerated': 9, 'ShotsWhenFired': 1, 'Tonnage': 1, 'InventorySize': 1, 'statusEffects': ["
                + packEffect("AccuracyModifier") + "]"},
        {"Gear_#",
            "'ComponentType': 'Upgrade', 'Tonnage': 0.5, /* a note */ 'statusEffects': ["
                + packEffect("LV_PROBE_CARRIER") + packEffect("Unheard") + "]"},
        {"chassisdef_#",
            "'MovementCapDefID': 'movedef_#', 'Tonnage': 60, 'InitialTonnage': 20, 'weightClass': 'HEAVY', 'Stability': 160, 'Locations': ["
                + frame + "]"},
        {"movedef_#", "'MaxWalkDistance': 120.0, 'MaxSprintDistance': 200.0"},
        {"mechdef_#", "'ChassisID': 'chassisdef_#', 'Locations': [" + armor + "], 'inventory': [" + inventory + "]"},
    }};
    std::vector<ImportFile> pack;
    for (int index = 0; index < files; ++index) {
        const auto& [id, body] = models[index % models.size()];
        const std::string number = std::to_string(index / models.size());
        const std::string text = "{" + describedAs(id, id + " name") + body + "}";
        pack.push_back({replaced(id, "#", number) + ".json",
            jsonFrom(replaced(replaced(text, "#", number), "\n", "\r\n        "))});
    }
    return pack;
}

} // namespace muster::testing
