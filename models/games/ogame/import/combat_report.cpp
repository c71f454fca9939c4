// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/import/combat_report.h"

#include "models/formats/plan_file.h"
#include "models/game/games.h"
#include "models/games/ogame/import/mail.h"
#include "models/plan/coerce.h"
#include "models/text/failure.h"

#include <cmath>

namespace muster::ogame {
namespace {

using Fleet = CombatReport::Fleet;

double amountIn(const Value& value)
{
    return std::clamp(numberIn(value).value_or(0), 0.0, 1e15);
}

double amountOf(const std::map<int, Value>& amounts, int id)
{
    return amounts.contains(id) ? amountIn(amounts.at(id)) : 0;
}

/// 0 for a unit that is not known.
double figureOf(int id, std::string_view key)
{
    const Entry* entry
        = unitNames().contains(id) ? builtInCatalogue(gameNamed(schema().id)).find(unitNames().at(id)) : nullptr;
    return entry ? entry->fields.at(key).number() : 0;
}

/// The universe's shares of debris are in no report, but its debris shows them.
void workOutDebris(const CombatReport& report, Plan& plan)
{
    const std::array resources{"metal", "crystal"};
    std::array<double, 2> ships{};
    std::array<double, 2> defences{};
    for (std::size_t index = 0; index < resources.size(); ++index) {
        const std::string cost = fleet::keys::cost.of(resources[index]);
        for (const Fleet& each : report.fleets) {
            for (const auto& [id, count] : each.starting)
                (id < FirstDefence ? ships : defences)[index]
                    += (amountIn(count) - amountOf(each.left, id)
                           - (id < FirstDefence ? 0 : amountOf(report.repaired, id)))
                    * figureOf(id, cost);
        }
    }
    for (int ofDefences = 0; ofDefences <= 100 && !report.debris.empty(); ofDefences += 5) {
        for (int ofShips = 0; ofShips <= 100; ofShips += 5) {
            const auto fits = [&](std::size_t index) {
                return std::abs((ships[index] * ofShips + defences[index] * ofDefences) / 100
                           - amountIn(report.debris.at(resources[index])))
                    <= 2;
            };
            if (!fits(0) || !fits(1))
                continue;
            if (ships[0] + ships[1] > 0)
                put(plan.settings, keys::debrisShare, ofShips / 100.0);
            if (defences[0] + defences[1] > 0)
                put(plan.settings, keys::defenceDebrisShare, ofDefences / 100.0);
            if (amountIn(report.debris.at("deuterium")) > 0)
                put(plan.settings, keys::deuteriumDebris, true);
            return;
        }
    }
}

/// Where every unit fired once, the strength of round 1 shows whether lifeforms added to it.
bool firedMoreThanResearch(const CombatReport& report, Side side)
{
    double units = 0;
    double strength = 0;
    for (const Fleet& each : report.fleets) {
        for (const auto& [id, count] : each.side == side ? each.starting : std::map<int, Value>()) {
            units += amountIn(count);
            strength += amountIn(count) * figureOf(id, keys::attack) * (1 + amountIn(each.percentages[0]) / 100);
        }
    }
    return amountIn(report.firstShots[indexOf(side)]) == units
        && amountIn(report.firstStrength[indexOf(side)]) > 1.002 * strength + 1;
}

void putPlanet(const CombatReport& report, GroupBuilder& planet)
{
    const double share = numberIn(report.lootPercentage).value_or(50) / 100;
    Fields resources;
    for (const auto& [key, loot] : report.loot)
        resources.set(key, std::ceil(amountIn(loot) / std::max(0.01, share)));
    planet.set(keys::unknown, Value::List());
    if (std::ranges::none_of(resources, [](const Field& field) { return field.value.number() > 0; }))
        return;
    for (const char* key : {"metal", "crystal", "deuterium"})
        resources.set(key, resources.at(key).number());
    planet.putResources(resources);
}

void addFleet(const CombatReport& report, Fleet fleet, bool isPlanet, Import& found)
{
    const std::array research{keys::weapons, keys::shielding, keys::armour};
    for (std::size_t index = 0; index < research.size(); ++index) {
        if (!numberIn(fleet.percentages[index]))
            refuseMessage(Message::CombatReport);
        fleet.group.set(research[index], std::round(amountIn(fleet.percentages[index]) / 10));
    }
    fleet.group.set(keys::levelsIncludeClass, true);
    if (report.isBeforeLifeforms)
        fleet.group.markBonusesSeen();
    for (const auto& [id, count] : fleet.starting)
        fleet.group.put(id, count);
    if (isPlanet)
        putPlanet(report, fleet.group);
    fleet.group.addTo(found);

    Group& group = found.plan.groups.back();
    for (Row& row : group.units) {
        const int id = std::ranges::find(unitNames(), row.type, [](const auto& named) { return named.second; })->first;
        row.id = "r" + std::to_string(found.plan.result->rows.size() + 1);
        const auto left
            = static_cast<std::int64_t>(report.rounds == 0 ? amountOf(fleet.starting, id) : amountOf(fleet.left, id));
        if (left > row.count)
            throw BadInput(TR("import", "%1 ends with more of %2 than it began with. Copy the report again.")
                    .with(group.name, row.type));
        std::vector<Remnant>& remnants = found.plan.result->rows[row.id] = {{left}};
        if (id >= FirstDefence)
            remnants.push_back(
                {.count = static_cast<std::int64_t>(isPlanet ? amountOf(report.repaired, id) : 0), .isRepaired = true});
    }
}

} // namespace

void CombatReport::setWinner(const std::string& word)
{
    outcome = word == "none" ? Outcome::Draw : outcomeWithKey(word);
}

Fleet* CombatReport::find(Side side, const std::string& key)
{
    const auto found
        = std::ranges::find_if(fleets, [&](const Fleet& each) { return each.side == side && each.key == key; });
    return found == fleets.end() ? nullptr : &*found;
}

Import importOf(CombatReport report)
{
    Import found;
    Aftermath& real = found.plan.result.emplace(Aftermath{.outcome = report.outcome, .length = report.rounds});
    for (const auto& [stem, amounts] : {std::pair("loot.", &report.loot), {"debris.", &report.debris}}) {
        for (const auto& [key, amount] : *amounts) {
            if (numberIn(amount))
                real.figures[stem + key] = amountIn(amount);
        }
    }
    const bool hasLosses = numberIn(report.losses[0]) && numberIn(report.losses[1]);
    for (const Side side : bothSides) {
        if (hasLosses)
            real.figures[std::string("losses.") + keyOf(side)] = amountIn(report.losses[indexOf(side)]);
    }
    const auto lacksUnits = [](const Fleet& each) { return each.starting.empty(); };
    if (std::ranges::all_of(report.fleets, lacksUnits)) {
        if (hasLosses)
            real.worthLost = {amountIn(report.losses[0]), amountIn(report.losses[1])};
        else if (!report.outcome)
            refuseMessage(Message::CombatReport);
        found.notes.push_back(TR("import", "This combat report lacks its units, so they are taken from the plan."));
        return found;
    }

    std::ranges::stable_sort(report.fleets, {}, &Fleet::side);
    const auto planet = std::ranges::find(report.fleets, Side::Defender, &Fleet::side);
    if (planet == report.fleets.begin() || planet == report.fleets.end())
        refuseMessage(Message::CombatReport);
    for (const Fleet& each : report.fleets)
        addFleet(report, each, &each == &*planet, found);
    found.plan.name = found.plan.groups[planet - report.fleets.begin()].name;
    // A report gives 0 where the attackers did not win, which is not the share that the next wave would take.
    if (amountIn(report.lootPercentage) > 0)
        setPlunder(found, report.lootPercentage);
    workOutDebris(report, found.plan);
    if (amountIn(report.loot.at("food")) > 0)
        put(found.plan.settings, keys::plunderFood, true);
    if (report.isBeforeLifeforms)
        found.plan.settings.set(keys::usesRapidFireV7, findField(schema().settings, keys::usesRapidFireV7)->idOf(true));
    for (const Side side : bothSides) {
        if (firedMoreThanResearch(report, side))
            found.notes.push_back(
                TR("import", "%1 fired more in round 1 than their research explains. Enter their lifeform bonuses.")
                    .with(sideName(side)));
    }
    if (std::ranges::any_of(report.loot, [](const Field& loot) { return amountIn(loot.value) > 0; }))
        found.notes.push_back(
            TR("import", "The planet's resources are worked out from the loot. If the holds were full, it had more."));
    if (report.showsOnlyStart) {
        found.plan.result = Aftermath();
        found.notes.push_back(TR("import",
            "This text shows the forces at the start, and no survivors. For the result, give the page's markup or the API's answer."));
    }
    return found;
}

} // namespace muster::ogame
