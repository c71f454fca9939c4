// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/import/exports.h"

#include "models/games/ogame/import/group_builder.h"
#include "models/text/names.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace muster::ogame {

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
    fleet.putAll(json.at("researches"), "level");
    for (const char* list : {"defenses", "defences", "ships", "missiles"}) {
        fleet.putAll(json.at(list), "amount");
        if (fleet.putLifeformBonuses(json.at(list)))
            fleet.markBonusesSeen();
    }
    fleet.putResources(json.at("resources"));
    fleet.putPlanetBonuses(json.at("bonuses"));
    if (const std::optional<double> tenths = numberIn(json.at("fleetspeed")))
        fleet.set("throttle", *tenths / 10);
    return fleet.alone();
}

} // namespace muster::ogame
