// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/models/games/fleet/support/fleets.h"

#include "models/formats/files.h"
#include "models/formats/json.h"
#include "tests/support/plans.h"

namespace muster::testing {

std::string fleetJson(Side side, std::array<int, 3> levels, const Units& units, const std::string& more)
{
    std::string json = "{" + more + "'side': '" + keyOf(side) + "', 'units': [";
    for (const auto& [id, count] : units)
        json += "{'type': " + std::to_string(id) + ", 'count': " + std::to_string(count) + "},";
    const std::string research = "'research': {'weapons': " + std::to_string(levels[0])
        + ", 'shielding': " + std::to_string(levels[1]) + ", 'armour': " + std::to_string(levels[2]) + "}";
    return json + "], " + (more.find("'research'") == std::string::npos ? research : std::string()) + "}";
}

Plan alliedPlan(const std::vector<std::string>& groups, const std::string& settings)
{
    std::string json = "{'game': 'ogame', 'settings': {" + settings + "}, 'groups': [";
    for (const std::string& group : groups)
        json += group + ",";
    return planFrom(json + "]}");
}

Plan ogamePlan(const Units& attackers, const Units& defenders, const std::string& settings, const std::string& planet)
{
    return alliedPlan(
        std::vector{fleetJson(Side::Attacker, {}, attackers), fleetJson(Side::Defender, {}, defenders, planet)},
        settings);
}

Value::List peerScenarios()
{
    return readJson(readFile(QStringLiteral(MUSTER_TEST_DATA "/fleet-scenarios.json")), "scenarios")
        .at("scenarios")
        .list();
}

Plan scenarioPlan(const Value& scenario, std::int64_t times)
{
    std::vector<std::string> groups;
    for (const Side side : bothSides) {
        const Value& fleet = scenario.at(keyOf(side));
        const auto level = [&](int index) { return static_cast<int>(fleet.at("levels").list()[index].number()); };
        Units units;
        for (const auto& [id, count] : fleet.at("units").fields())
            units[std::stoi(id)] = static_cast<std::int64_t>(count.number()) * (id == "407" || id == "408" ? 1 : times);
        groups.push_back(fleetJson(side, {level(0), level(1), level(2)}, units));
    }
    return alliedPlan(groups, "'rapidFireTable': 'v7'");
}

std::unique_ptr<fleet::FleetBattle> battleOf(const Plan& plan)
{
    return dynamic_cast<const fleet::FleetGame&>(gameOf(plan)).battle(plan);
}

Replay replayOf(const Plan& plan, std::int64_t trial)
{
    return {plan, gameOf(plan).prepare(plan), 1, trial};
}

double loggedIn(const Replay& replay, int round, std::string_view kind, std::string_view key, Side side)
{
    double sum = 0;
    for (int index = 0; index < replay.size(); ++index) {
        const Event& event = replay.event(index);
        const std::vector<std::string>& keys = replay.kind(index).valueKeys;
        if (event.round == round && replay.kind(index).id == kind
            && (event.actor < 0 || replay.sideOf(event.actor) == side))
            sum += replay.values(index)[std::ranges::find(keys, key) - keys.begin()];
    }
    return sum;
}

} // namespace muster::testing
