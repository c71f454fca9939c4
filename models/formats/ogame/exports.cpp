// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/ogame/exports.h"

#include "models/core/coerce.h"
#include "models/core/failure.h"
#include "models/core/names.h"
#include "models/formats/json.h"
#include "models/formats/ogame/sighting.h"

#include "models/formats/html_entities.h"
#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace Qt::StringLiterals;

namespace muster::ogame {
namespace {

constexpr std::array resourceKeys{"metal", "crystal", "deuterium"};
constexpr int moonType = 3;

bool isSet(const Value& flag)
{
    return numberIn(flag).value_or(flag.word().empty() || flag.word() == "false" ? 0 : 1) != 0;
}

std::string digitsOf(const Value& number)
{
    const double whole = numberIn(number).value_or(0);
    return std::abs(whole) < 1e15 ? std::to_string(static_cast<std::int64_t>(whole)) : std::string();
}

void putResources(Sighting& sighting, const Value& amounts)
{
    for (const char* key : resourceKeys) {
        // The server counts production in fractions.
        const Value& amount = amounts.at(key);
        sighting.set(std::string("resources.") + key, amount.isNumber() ? Value(std::floor(amount.number())) : amount);
    }
}

/// An object of ids, each with a count, or with an object that has the count under `key`.
void putAll(Sighting& sighting, const Value& byId, const char* key)
{
    for (const auto& [id, item] : byId.fields())
        sighting.put(id, item.isFields() ? item.at(key) : item);
}

/// A universe's settings, under the names of TrashSim or of serverData.xml.
Fields universeIn(const Value& given)
{
    const auto either
        = [&](const char* one, const char* other) { return given.at(one).isNull() ? given.at(other) : given.at(one); };
    const auto number = [](const Value& value) { return numberIn(value) ? Value(numberIn(value).value_or(0)) : value; };
    Fields settings;
    for (const auto& [ours, link, server] :
        {std::tuple("fleetSpeed", "speed_fleet", "speedFleetWar"), {"galaxies", "galaxies", "galaxies"},
            {"systems", "systems", "systems"}, {"rapidFire", "rapid_fire", "rapidFire"},
            {"circularGalaxies", "donut_galaxy", "donutGalaxy"}, {"circularSystems", "donut_system", "donutSystem"},
            {"deuteriumDebris", "deuterium_in_debris", "deuteriumInDebris"},
            {"fuelFactor", "global_deuterium_save_factor", "globalDeuteriumSaveFactor"},
            {"wreckMinimum", "wfMinimumRessLost", "wfMinimumRessLost"}})
        settings.set(ours, number(either(link, server)));
    for (const auto& [ours, link, server] : {std::tuple("debrisShare", "debris_factor", "debrisFactor"),
             {"defenceDebrisShare", "debris_factor_def", "debrisFactorDef"},
             {"repairShare", "repair_factor", "repairFactor"}, {"plunderShare", "plunder", "plunder"},
             {"reaperShare", "combatDebrisFieldLimit", "combatDebrisFieldLimit"}})
        settings.set(ours, shareIn(either(link, server)));
    for (const auto& [ours, server] : {std::pair("cargoPerLevel", "cargoHyperspaceTechMultiplier"),
             {"wreckMinimumShare", "wfMinimumLossPercentage"}}) {
        if (const std::optional<double> percents = numberIn(given.at(server)))
            settings.set(ours, *percents / 100);
    }
    if (!given.at("probeCargo").isNull())
        settings.set("probeCargo", isSet(given.at("probeCargo")));
    if (const Value included = either("def_to_tF", "defToTF");
        !included.isNull() && !settings.find("defenceDebrisShare"))
        settings.set(
            "defenceDebrisShare", isSet(included) ? shareIn(either("debris_factor", "debrisFactor")) : Value(0));
    return settings;
}

/// A report that gives no share means the usual half, not that of the last report.
void setPlunder(Import& found, const Value& percents)
{
    found.plan.settings.set("plunderShare", numberIn(percents).value_or(50) / 100);
}

Import readRawElement(const Value& raw)
{
    Sighting planet(Side::Defender);
    planet.setName(raw.at("playername").word());
    planet.setCoordinates(raw.at("coordinates").word());
    planet.setClass(raw.at("characterclass.id"), raw.at("allianceclass.id"));
    if (numberIn(raw.at("targetplanettype")) == moonType)
        planet.set("atMoon", true);
    putResources(planet, raw);
    for (const auto& [part, list, hidden] : {std::tuple("fleet", "fleet", "hiddenships"),
             {"defence", "defense", "hiddendef"}, {"research", "research", "hiddenresearch"}}) {
        if (isSet(raw.at(hidden)) || !(raw.at(list).isFields() || raw.at(list).isList()))
            planet.markUnknown(part);
        else
            putAll(planet, raw.at(list), "count");
    }
    planet.set("spaceDock", raw.at("buildings.36"));
    Import found = planet.alone();
    setPlunder(found, raw.at("loot"));
    return found;
}

} // namespace

std::vector<Import> readFleetStrings(const QString& text)
{
    static const QRegularExpression looksLikeOne(
        uR"(^\s*"?\s*(coords|characterClassId|\d{3})\s*;[^;|]+\|)"_s, QRegularExpression::CaseInsensitiveOption);
    std::vector<Import> fleets;
    for (QString line : text.split(u'\n')) {
        if (!line.contains(looksLikeOne))
            continue;
        Sighting fleet(Side::Attacker);
        for (const QString& pair : line.remove(u'"').trimmed().split(u'|', Qt::SkipEmptyParts)) {
            const std::string key = folded(pair.section(u';', 0, 0).toStdString());
            const std::string value = trimmed(pair.section(u';', 1).toStdString());
            if (key == "coords")
                fleet.setCoordinates(value);
            else if (key == "characterclassid")
                fleet.setClass(value, {});
            else if (key == "allianceclassid")
                fleet.setClass({}, value);
            else
                fleet.put(key, value);
        }
        fleets.push_back(fleet.alone());
    }
    return fleets;
}

Import readFleetJson(const Value& json)
{
    Sighting fleet(Side::Attacker);
    fleet.setCoordinates(json.at("coords").word());
    fleet.setClass(json.at("characterClassId"), json.at("allianceClassId"));
    putAll(fleet, json.at("researches"), "level");
    for (const char* list : {"defenses", "ships", "missiles"}) {
        putAll(fleet, json.at(list), "amount");
        for (const auto& [id, bonuses] : json.at(list).fields())
            fleet.putLifeformBonuses(id, bonuses);
    }
    if (const std::optional<double> tenths = numberIn(json.at("fleetspeed")))
        fleet.set("throttle", *tenths / 10);
    for (const auto& [ours, theirs] : {std::pair("classBooster", "characterClassBooster.2"),
             {"moonBonus", "moonChanceIncrease"}, {"recyclingShare", "recycleAttackerFleet"}}) {
        if (const double bonus = numberIn(json.at("bonuses").at(theirs)).value_or(0); bonus > 0)
            fleet.set(ours, bonus);
    }
    return fleet.alone();
}

Import readPrefill(const Value& json)
{
    Import found;
    for (const Side side : bothSides) {
        for (const Value& given : json.at(std::to_string(indexOf(side))).list()) {
            Sighting fleet(side);
            if (const Value& planet = given.at("planet"); planet.isFields())
                fleet.setCoordinates(digitsOf(planet.at("galaxy")) + ":" + digitsOf(planet.at("system")) + ":"
                    + digitsOf(planet.at("position")));
            fleet.setClass(
                given.at("class").isNull() ? given.at("characterClass") : given.at("class"), given.at("allianceClass"));
            putAll(fleet, given.at("research"), "level");
            for (const char* list : {"ships", "defence", "defense"})
                putAll(fleet, given.at(list), "count");
            putResources(fleet, given.at("resources"));
            if (const std::optional<double> percents = numberIn(given.at("speed")))
                fleet.set("throttle", *percents / 100);
            // The one program that sends lifeform bonuses also adds the classes to the levels.
            if (!given.at("lifeformBonuses").isNull())
                fleet.set("levelsIncludeClass", true);
            for (const auto& [id, bonuses] : given.at("lifeformBonuses.BaseStatsBooster").fields())
                fleet.putLifeformBonuses(id, bonuses);
            fleet.addTo(found);
        }
    }
    found.plan.settings = universeIn(json.at("settings"));
    return found;
}

Import readApiReport(const Value& json)
{
    constexpr int success = 1000;
    if (const Value& code = json.at("RESULT_CODE"); !code.isNull() && numberIn(code) != success)
        throw BadInput(TR("import",
            "The game's server answered with the error %1, and sent no report. Ask for it again, or copy the report's text.")
                .with(digitsOf(code)));
    const Value& data = json.at("RESULT_DATA").isFields() ? json.at("RESULT_DATA") : json;
    const Value& generic = data.at("generic");
    const auto spelt = [](const Value& in, const std::string& key) {
        return in.at(key).isNull() ? in.at(replaced(key, "defense", "defence")) : in.at(key);
    };

    Sighting planet(Side::Defender);
    planet.setName(generic.at("defender_planet_name").word());
    planet.setCoordinates(generic.at("defender_planet_coordinates").word());
    planet.setClass(generic.at("defender_character_class_id"), generic.at("defender_alliance_class_id"));
    if (numberIn(generic.at("defender_planet_type")) == moonType)
        planet.set("atMoon", true);
    putResources(planet, data.at("details.resources"));
    for (const auto& [part, list, type, amount] : {std::tuple("fleet", "ships", "ship_type", "count"),
             {"defence", "defense", "defense_type", "count"}, {"research", "research", "research_type", "level"}}) {
        const Value failed = spelt(generic, std::string("failed_") + list);
        const Value items = spelt(data.at("details"), list);
        if (isSet(failed) || (failed.isNull() && items.isNull())) {
            planet.markUnknown(part);
            continue;
        }
        for (const Value& item : items.list())
            planet.put(digitsOf(spelt(item, type)), item.at(amount));
    }
    Import found = planet.alone();
    setPlunder(found, generic.at("loot_percentage"));
    return found;
}

std::vector<Import> readRawAttributes(const QString& html)
{
    static const QRegularExpression attribute(uR"re(data-raw-([\w-]++)\s*=\s*(?|"([^"]*+)"|'([^']*+)'))re"_s);
    std::vector<Import> reports;
    Fields raw;
    const auto finish = [&] {
        if (raw.find("coordinates") && raw.find("metal"))
            reports.push_back(readRawElement(raw));
        raw = {};
    };
    qsizetype lastEnd = 0;
    for (const QRegularExpressionMatch& match : attribute.globalMatch(html)) {
        if (QStringView(html).sliced(lastEnd, match.capturedStart() - lastEnd).contains(u'<'))
            finish();
        lastEnd = match.capturedEnd();
        const std::string key = match.captured(1).toLower().toStdString();
        const QString text = unescapedHtml(match.captured(2)).trimmed();
        const bool isJson
            = (text.startsWith(u'{') || text.startsWith(u'[')) && key != "playername" && key != "coordinates";
        raw.set(key, isJson ? readJson(text.toUtf8(), "data-raw-" + key) : Value(text.toStdString()));
    }
    finish();
    return reports;
}

Import readServerData(const QString& xml)
{
    QXmlStreamReader reader(xml.mid(xml.indexOf(u"<serverData")));
    Fields given;
    reader.readNextStartElement();
    while (reader.readNextStartElement()) {
        const std::string key = reader.name().toString().toStdString();
        given.append(key, reader.readElementText(QXmlStreamReader::SkipChildElements).toStdString());
    }
    if (reader.hasError())
        throw BadInput(TR("import", "line %1: this is not valid XML (%2). Save the file again from the game's server.")
                .with(reader.lineNumber(), reader.errorString().toStdString()));
    return {.plan = {.settings = universeIn(given)}};
}

} // namespace muster::ogame
