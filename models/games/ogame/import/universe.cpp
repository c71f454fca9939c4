// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/import/readers.h"
#include "models/text/failure.h"

#include <QXmlStreamReader>

namespace muster::ogame {
namespace {

enum class Written : std::uint8_t { AsItIs, AsShare, InPercent };

struct UniverseKey
{
    std::string ours;
    Written written;
    std::vector<const char*> theirs; ///< the first that is given counts
};

/// The server's "warrior" is the General, and its "miner" the Collector. Its "speed" is the economy's.
const std::vector<UniverseKey>& universeKeys()
{
    using enum Written;
    static const std::vector<UniverseKey> all{
        {keys::fleetSpeed, AsItIs, {"speedFleetWar", "speed_fleet_war", "speed_fleet", "speedFleet"}},
        {keys::holdingSpeed, AsItIs, {"speedFleetHolding", "speed_fleet_holding"}},
        {keys::galaxies, AsItIs, {"galaxies"}},
        {keys::systems, AsItIs, {"systems"}},
        {keys::rapidFire, AsItIs, {"rapid_fire", "rapidFire"}},
        {keys::alliedCombat, AsItIs, {"acs"}},
        {keys::circularGalaxies, AsItIs, {"donut_galaxy", "donutGalaxy"}},
        {keys::circularSystems, AsItIs, {"donut_system", "donutSystem"}},
        {keys::deuteriumDebris, AsItIs, {"deuterium_in_debris", "deuteriumInDebris"}},
        {keys::fuelFactor, AsItIs, {"global_deuterium_save_factor", "globalDeuteriumSaveFactor"}},
        {keys::debrisShare, AsShare, {"debris_factor", "debrisFactor"}},
        {keys::defenceDebrisShare, AsShare, {"debris_factor_def", "debrisFactorDef"}},
        {keys::repairShare, AsShare, {"repair_factor", "repairFactor"}},
        {keys::plunderShare, AsShare, {"plunder"}},
        {keys::reaperShare, AsShare, {"combatDebrisFieldLimit"}},
        {keys::cargoPerLevel, InPercent, {"cargoHyperspaceTechMultiplier"}},
        {keys::wreckFields, AsItIs, {"wfEnabled"}},
        {keys::wreckMinimum, AsItIs, {"wfMinimumRessLost"}},
        {keys::wreckMinimumShare, InPercent, {"wfMinimumLossPercentage"}},
        {keys::dockShare, InPercent, {"wfBasicPercentageRepairable"}},
        {keys::classes, AsItIs, {"characterClassesEnabled"}},
        {keys::collectorSpeed, AsShare, {"minerBonusFasterTradingShips"}},
        {keys::collectorCargo, AsShare, {"minerBonusIncreasedCargoCapacityForTradingShips"}},
        {keys::generalSpeed, AsShare, {"warriorBonusFasterCombatShips"}},
        {keys::generalRecyclerSpeed, AsShare, {"warriorBonusFasterRecyclers"}},
        {keys::generalCargo, AsShare, {"warriorBonusRecyclerCargoCapacity"}},
        {keys::generalFuelDiscount, AsShare, {"warriorBonusFuelConsumption"}},
        {keys::generalRecyclerFuelDiscount, AsShare, {"warriorBonusRecyclerFuelConsumption"}},
        {keys::generalHalfSteps, AsItIs, {"warriorBonusFleetHalfSpeed"}},
        {keys::generalWreckField, AsItIs, {"warriorBonusAttackerWreckfield"}},
        {keys::discovererLoot, AsItIs, {"explorerBonusPlunderInactive"}},
    };
    return all;
}

const Value& firstGiven(const Value& given, const std::vector<const char*>& names)
{
    const auto found = std::ranges::find_if(
        names, [&](const char* key) { return !given.at(key).isNull() && given.at(key) != Value(""); });
    static const Value none;
    return found == names.end() ? none : given.at(*found);
}

/// What is not a number stays as it is, so that the check of the plan names it.
Value settingFrom(const Value& value, Written written, Shares shares)
{
    const std::optional<double> number = numberIn(value);
    if (!number)
        return value;
    if (written == Written::AsShare && shares == Shares::FractionsOrPercents)
        return shareIn(value);
    return written == Written::InPercent ? *number / 100 : *number;
}

void readSkippedSystems(const Value& given, Import& found)
{
    const Value& empty = given.at("fleetIgnoreEmptySystems");
    const Value& inactive = given.at("fleetIgnoreInactiveSystems");
    if (isSet(empty) || isSet(inactive)) {
        put(found.plan.settings, keys::skipsSystems, true);
        found.notes.push_back(TR("import",
            "In this universe flights skip empty or inactive systems. Enter how many lie on the way under Skipped systems."));
    } else if (!empty.isNull() && !inactive.isNull()) {
        put(found.plan.settings, keys::skipsSystems, false);
        put(found.plan.settings, keys::skippedSystems, 0);
    }
}

} // namespace

void readUniverse(const Value& given, Shares shares, Import& found)
{
    Fields& settings = found.plan.settings;
    for (const auto& [ours, written, theirs] : universeKeys()) {
        if (const Value& value = firstGiven(given, theirs); !value.isNull())
            settings.set(ours, settingFrom(value, written, shares));
    }
    if (settings.at(keys::fuelFactor) == Value(0)) {
        settings.take(keys::fuelFactor);
        found.notes.push_back(TR("import", "The universe's fuel use is not given. Check it under Fuel use."));
    }
    if (const Value& hold = firstGiven(given, {"probeCargo"}); !hold.isNull()) {
        put(settings, keys::probeCargo, isSet(hold));
        // Some programs write 1 for "yes".
        if (const double room = numberIn(hold).value_or(0); room > 1)
            settings.set(keys::probeHold, room);
    }
    if (const Value& included = firstGiven(given, {"def_to_tF", "defToTF"});
        !included.isNull() && !settings.find(keys::defenceDebrisShare))
        settings.set(keys::defenceDebrisShare, isSet(included) ? settings.at(keys::debrisShare) : Value(0));
    readSkippedSystems(given, found);
    if (const Value& limit = given.at("bashlimit"); numberIn(limit))
        settings.set(keys::bashLimit, numberIn(given.at("bashingSystemEnabled")) == 0 ? Value(0) : limit);
}

Import readServerData(const QString& xml)
{
    QXmlStreamReader reader(xml.mid(xml.indexOf(u"<serverData")));
    Fields given;
    reader.readNextStartElement();
    while (reader.readNextStartElement()) {
        const std::string key = reader.name().toString().toStdString();
        given.append(key, reader.readElementText(QXmlStreamReader::SkipChildElements).trimmed().toStdString());
    }
    if (reader.hasError())
        throw BadInput(TR("import", "line %1: this is not valid XML (%2). Save the file again from the game's server.")
                .with(reader.lineNumber(), reader.errorString().toStdString()));
    Import found;
    readUniverse(given, Shares::Fractions, found);
    if (found.plan.settings.empty())
        throw BadInput(
            TR("import", "It has no setting that bears on a battle. Save the file again from the game's server."));
    return found;
}

} // namespace muster::ogame
