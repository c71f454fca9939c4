// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/import/readers.h"
#include "models/games/ogame/plan/classes.h"
#include "models/text/names.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace muster::ogame {
namespace {

/// Either one saving for all ships, or one for each id.
Fields fuelSavingsIn(const Value& given)
{
    Fields byId;
    for (const auto& [id, name] : unitNames()) {
        if (id < FirstDefence && numberIn(given))
            byId.append(std::to_string(id), fieldsOf({{"fuel", given}}));
    }
    for (const auto& [id, saving] : given.fields())
        byId.append(id, saving.isFields() ? saving : Value(fieldsOf({{"fuel", saving}})));
    return byId;
}

void readLinkedBonuses(GroupBuilder& fleet, const Value& bonuses, Side side)
{
    const Value& table = bonuses.at("BaseStatsBooster");
    fleet.putLifeformBonuses(table);
    fleet.putLifeformBonuses(fuelSavingsIn(bonuses.at("ShipFuelConsumption")));
    fleet.putClassBooster(bonuses.at("CharacterClassBooster"));
    const bool lacksDefences = side == Side::Defender && fleet.total(FirstDefence, Interceptor - 1) > 0
        && table.at(std::to_string(FirstDefence)).isNull();
    if (!table.isNull() && !lacksDefences)
        fleet.markBonusesSeen();
}

/// The programs that send lifeform bonuses add the classes to the levels, but for the one that writes "playerClass".
void settleLevels(GroupBuilder& fleet, const Value& given)
{
    const Fields usual;
    // The figures are not yet checked, and may be text or out of range.
    Fields classes = fleet.fields();
    classes.set(keys::weapons, {});
    put(classes, keys::classBooster, std::min(10.0, classes.at(keys::classBooster).number()));
    const int fromClasses = Classes{{schema().groupFields, classes}, {schema().settings, usual}}.level(keys::weapons);
    if (fromClasses == 0)
        return;
    const auto level = [&](const Key<int>& key) { return numberIn(fleet.fields().at(key)).value_or(0); };
    const double lowest = std::min({level(keys::weapons), level(keys::shielding), level(keys::armour)});
    if (given.at("lifeformBonuses").isNull() || !given.at("playerClass").isNull() || lowest < fromClasses) {
        fleet.note(TR("import",
            "its levels were taken as researched, and its classes add %1. If the link has them in already, tick “Levels already include class bonuses”.")
                .with(fromClasses));
        return;
    }
    fleet.set(keys::levelsIncludeClass, true);
    fleet.note(TR("import",
        "its levels were taken to include the %1 that its classes add. If they do not, untick “Levels already include class bonuses”.")
            .with(fromClasses));
}

GroupBuilder linkedFleet(const Value& given, Side side)
{
    GroupBuilder fleet(side);
    if (const Value& planet = given.at("planet"); planet.isFields()) {
        fleet.setCoordinates(digitsOf(planet.at("galaxy")) + ":" + digitsOf(planet.at("system")) + ":"
            + digitsOf(planet.at("position")));
        fleet.setPlanetType(planet.at("type"));
    }
    constexpr std::array classKeys{"class", "characterClass", "playerClass"};
    const auto* classKey = std::ranges::find_if(classKeys, [&](const char* key) { return !given.at(key).isNull(); });
    fleet.setClass(classKey == classKeys.end() ? Value() : given.at(*classKey), given.at("allianceClass"));
    fleet.putAll(given.at("research"), "level");
    if (side == Side::Defender && given.at("research").isNull())
        fleet.markUnknown(ScanPart::Research);
    for (const char* list : {"ships", "defence", "defense"})
        fleet.putAll(given.at(list), "count");
    fleet.putResources(given.at("resources"));
    if (const std::optional<double> percents = numberIn(given.at("speed")))
        fleet.set(keys::throttle, *percents / 100);
    readLinkedBonuses(fleet, given.at("lifeformBonuses"), side);
    settleLevels(fleet, given);
    return fleet;
}

} // namespace

QByteArray prefillIn(const QString& text)
{
    const qsizetype mark = text.indexOf(u"prefill=");
    QByteArray code
        = QByteArray::fromPercentEncoding(text.mid(mark < 0 ? 0 : mark + 8).toUtf8()).simplified().replace(" ", "");
    if (!code.startsWith("ey"))
        return {};
    const QByteArray json = QByteArray::fromBase64(code.replace('-', '+').replace('_', '/'));
    return json.left(json.lastIndexOf('}') + 1).leftJustified(mark < 0 ? 0 : 1, '{');
}

Import readPrefill(const Value& json)
{
    Import found;
    readUniverse(json.at("settings"), Shares::FractionsOrPercents, found);
    for (const Side side : bothSides) {
        for (const Value& given : json.at(std::to_string(indexOf(side))).list())
            linkedFleet(given, side).addTo(found);
    }
    return found;
}

std::vector<Import> readFleetStrings(const QString& text)
{
    static const QRegularExpression looksLikeOne(
        uR"(^\s*"?\s*(coords|characterClassId|\d{3})\s*;[^;|]+\|)"_s, QRegularExpression::CaseInsensitiveOption);
    std::vector<Import> fleets;
    for (QString line : text.split(u'\n')) {
        if (!line.contains(looksLikeOne))
            continue;
        GroupBuilder fleet(Side::Attacker);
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
    GroupBuilder fleet(Side::Attacker);
    fleet.setCoordinates(json.at("coords").word());
    fleet.setClass(json.at("characterClassId"), json.at("allianceClassId"));
    fleet.putAll(json.at("researches"), "level");
    for (const char* list : {"defenses", "defences", "ships", "missiles"}) {
        fleet.putAll(json.at(list), "amount");
        if (fleet.putLifeformBonuses(json.at(list)))
            fleet.markBonusesSeen();
    }
    fleet.putResources(json.at("resources"));
    fleet.putPlanetBonuses(json.at("bonuses"));
    if (const std::optional<double> tenths = numberIn(json.at("fleetspeed")))
        fleet.set(keys::throttle, *tenths / 10);
    return fleet.alone();
}

} // namespace muster::ogame
