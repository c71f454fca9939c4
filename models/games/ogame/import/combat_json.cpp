// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/import/combat_report.h"

// The three forms of JSON in which the game gives a combat report.

namespace muster::ogame {
namespace {

constexpr std::array goodsInReport{"metal", "crystal", "deuterium", "food"};

int unitIdIn(const Value& id)
{
    return static_cast<int>(std::clamp(numberIn(id).value_or(0), 0.0, 1e6));
}

/// The members of an object by their keys, or those of a list by their places.
Fields membersOf(const Value& value)
{
    Fields members = value.fields();
    for (std::size_t index = 0; index < value.list().size(); ++index)
        members.append(std::to_string(index), value.list()[index]);
    return members;
}

/// From a list of objects that each have an id and an amount.
std::map<int, Value> amountsIn(const Value& list, const char* id, const char* amount)
{
    std::map<int, Value> amounts;
    for (const Value& item : list.list())
        amounts[unitIdIn(item.at(id))] = item.at(amount);
    return amounts;
}

CombatReport fromApi(const Value& data)
{
    const Value& generic = data.at("generic");
    const Value::List& rounds = data.at("rounds").list();
    CombatReport report{.rounds = static_cast<int>(rounds.size()),
        .lootPercentage = generic.at("loot_percentage"),
        .repaired = amountsIn(data.at("repaired_defenses"), "repaired_type", "repaired_count"),
        .isBeforeLifeforms = true};
    report.setWinner(generic.at("winner").word());
    for (const std::string resource : goodsInReport) {
        const Value& total = generic.at("debris_" + resource + "_total");
        report.loot.set(resource, generic.at("loot_" + resource));
        report.debris.set(resource, total.isNull() ? generic.at("debris_" + resource) : total);
    }
    for (const Side side : bothSides) {
        const std::string word = keyOf(side);
        report.losses[indexOf(side)] = generic.at("units_lost_" + word + "s");
        for (const auto& [key, given] : membersOf(data.at(word + "s"))) {
            CombatReport::Fleet& fleet = report.fleets.emplace_back(CombatReport::Fleet{side, key});
            fleet.percentages = {given.at("fleet_weapon_percentage"), given.at("fleet_shield_percentage"),
                given.at("fleet_armor_percentage")};
            fleet.starting = amountsIn(given.at("fleet_composition"), "ship_type", "count");
            fleet.group.setName(given.at("fleet_owner").word());
            fleet.group.setCoordinates(given.at("fleet_owner_coordinates").word());
            fleet.group.setPlanetType(given.at("fleet_owner_planet_type"));
            fleet.group.setClass(given.at("fleet_owner_character_class_id"), given.at("fleet_owner_alliance_class_id"));
            for (const char* path : {"BaseStatsBooster", "lifeformBonuses.BaseStatsBooster"})
                fleet.group.putLifeformBonuses(given.at(path));
            if (side == Side::Defender && isSet(generic.at("moon_exists"))
                && numberIn(generic.at("combat_planet_type")) == 1)
                fleet.group.set(keys::hasMoon, true);
            report.isBeforeLifeforms = report.isBeforeLifeforms && given.at("fleet_owner_character_class_id").isNull();
        }
        if (rounds.empty())
            continue;
        report.firstShots[indexOf(side)] = rounds.front().at("statistics." + word + "_hits");
        report.firstStrength[indexOf(side)] = rounds.front().at("statistics." + word + "_fullstrength");
        for (const Value& ships : rounds.back().at(word + "_ships").list()) {
            if (CombatReport::Fleet* fleet = report.find(side, digitsOf(ships.at("owner"))))
                fleet->left[unitIdIn(ships.at("ship_type"))] = ships.at("count");
        }
    }
    return report;
}

CombatReport fromScript(const Value& data)
{
    // The first entry is the start.
    const Value::List& rounds = data.at("combatRounds").list();
    CombatReport report{.rounds = std::max(0, static_cast<int>(rounds.size()) - 1),
        .losses = {data.at("statistic.lostUnitsAttacker"), data.at("statistic.lostUnitsDefender")},
        .lootPercentage = data.at("lootPercentage"),
        .isBeforeLifeforms = data.at("loot.food").isNull()};
    report.setWinner(data.at("result").word());
    for (const std::string resource : goodsInReport) {
        const Value& total = data.at("debris." + resource + "Total");
        report.loot.set(resource, data.at("loot." + resource));
        report.debris.set(resource, total.isNull() ? data.at("debris." + resource) : total);
    }
    for (const auto& [id, count] : data.at("repairedDefense").fields())
        report.repaired[unitIdIn(id)] = count;
    for (const Side side : bothSides) {
        const std::string word = keyOf(side);
        const Fields left = rounds.empty() ? Fields() : membersOf(rounds.back().at(word + "Ships"));
        for (const auto& [key, given] : membersOf(data.at(word))) {
            CombatReport::Fleet& fleet = report.fleets.emplace_back(CombatReport::Fleet{side, key});
            fleet.percentages
                = {given.at("weaponPercentage"), given.at("shieldPercentage"), given.at("armorPercentage")};
            for (const auto& [id, details] : given.at("shipDetails").fields())
                fleet.starting[unitIdIn(id)] = details.at("count");
            for (const auto& [id, count] : left.at(key).fields())
                fleet.left[unitIdIn(id)] = count;
            fleet.group.setName(given.at("ownerName").word());
            fleet.group.setCoordinates(given.at("ownerCoordinates").word());
            fleet.group.setPlanetType(given.at("ownerPlanetType"));
            fleet.group.setClass(given.at("ownerCharacterClassId"), {});
        }
        if (const std::string whose = side == Side::Attacker ? "Attacker" : "Defender"; rounds.size() > 1) {
            report.firstShots[indexOf(side)] = rounds[1].at("statistic.hits" + whose);
            report.firstStrength[indexOf(side)] = rounds[1].at("statistic.fullStrength" + whose);
        }
    }
    std::ranges::stable_partition(report.fleets,
        [](const CombatReport::Fleet& fleet) { return fleet.side == Side::Attacker || fleet.key == "0"; });
    return report;
}

Side sideIn(const Value& object)
{
    return object.at("side").word() == keyOf(Side::Attacker) ? Side::Attacker : Side::Defender;
}

CombatReport::Fleet rawFleet(const Value& given)
{
    CombatReport::Fleet fleet{sideIn(given), digitsOf(given.at("fleetId"))};
    std::map<int, Value> research = amountsIn(given.at("combatResearchPercentage"), "id", "percentage");
    fleet.percentages = {research[109], research[110], research[111]};
    fleet.starting = amountsIn(given.at("combatTechnologies"), "technologyId", "amount");
    fleet.group.setName(given.at("player.name").word());
    fleet.group.setClass(given.at("player.classId"), given.at("player.alliance.classId"));
    fleet.group.setMoon(given.at("spaceObject.type").word() == "moon");
    if (const Value& at = given.at("spaceObject.coordinates"); at.isFields())
        fleet.group.setCoordinates(
            digitsOf(at.at("galaxy")) + ":" + digitsOf(at.at("system")) + ":" + digitsOf(at.at("position")));
    return fleet;
}

void readRawRounds(const Value::List& rounds, CombatReport& report)
{
    for (const Value& statistics : rounds.front().at("statistics").list()) {
        report.firstShots[indexOf(sideIn(statistics))] = statistics.at("hits");
        report.firstStrength[indexOf(sideIn(statistics))] = statistics.at("strength");
    }
    for (const Value& round : rounds) {
        for (const Value& given : round.at("fleets").list()) {
            CombatReport::Fleet* fleet = report.find(sideIn(given), digitsOf(given.at("fleetId")));
            if (!fleet)
                continue;
            fleet->left = amountsIn(given.at("technologies"), "technologyId", "remaining");
            // Some versions give every starting amount as 1.
            for (const auto& [id, lost] : &round == &rounds.front()
                    ? amountsIn(given.at("technologies"), "technologyId", "destroyedTotal")
                    : std::map<int, Value>())
                fleet->starting[id] = numberIn(fleet->left[id]).value_or(0) + numberIn(lost).value_or(0);
        }
    }
}

CombatReport fromRaw(const Value& data)
{
    const Value& result = data.at("result").isFields() ? data.at("result") : data;
    CombatReport report{.lootPercentage = result.at("loot.percentage"),
        .repaired = amountsIn(result.at("repairedTechnologies"), "technologyId", "amount")};
    report.setWinner(result.at("winner").word());
    const auto isGood
        = [](const Value& item) { return std::ranges::count(goodsInReport, item.at("resource").word()) > 0; };
    for (const Value& item : result.at("loot.resources").list())
        report.loot.set(item.at("resource").word(), isGood(item) ? item.at("amount") : Value());
    for (const Value& item : result.at("debris.resources").list())
        report.debris.set(item.at("resource").word(), isGood(item) ? item.at("total") : Value());
    for (const Value& lost : result.at("totalValueOfUnitsLost").list())
        report.losses[indexOf(sideIn(lost))] = lost.at("value");
    std::ranges::transform(data.at("fleets").list(), std::back_inserter(report.fleets), rawFleet);
    std::ranges::stable_partition(report.fleets, [](const CombatReport::Fleet& fleet) { return fleet.key == "0"; });
    const Value& rounds = data.at("combatRounds").isNull() ? data.at("combatrounds") : data.at("combatRounds");
    if (rounds.isList())
        report.rounds = static_cast<int>(rounds.list().size());
    if (!rounds.list().empty())
        readRawRounds(rounds.list(), report);
    // Without the rounds, nothing says who survived.
    if (!report.rounds)
        report.fleets.clear();
    return report;
}

} // namespace

bool isCombatJson(const Value& json)
{
    return std::ranges::any_of(
        std::array{"combatRounds", "combatrounds", "totalValueOfUnitsLost", "result.totalValueOfUnitsLost", "attackers",
            "rounds", "generic.cr_id", "generic.winner"},
        [&](const char* path) { return !json.at(path).isNull(); });
}

Import readCombatJson(const Value& json)
{
    if (json.at("generic").isFields())
        return importOf(fromApi(json));
    return importOf(json.at("attacker").isNull() ? fromRaw(json) : fromScript(json));
}

} // namespace muster::ogame
