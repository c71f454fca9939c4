// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/import/combat_report.h"
#include "models/games/ogame/import/readers.h"
#include "models/text/failure.h"
#include "models/text/names.h"

namespace muster::ogame {
namespace {

class ApiReader
{
public:
    explicit ApiReader(const Value& data)
        : m_data(data)
        , m_generic(data.at("generic"))
        , m_details(data.at("details"))
    {
    }

    Import read()
    {
        m_planet.setName(m_generic.at("defender_planet_name").word());
        m_planet.setCoordinates(m_generic.at("defender_planet_coordinates").word());
        m_planet.setClass(m_generic.at("defender_character_class_id"), m_generic.at("defender_alliance_class_id"));
        m_planet.setPlanetType(m_generic.at("defender_planet_type"));
        m_planet.setScanTime(QString::fromStdString(m_generic.at("event_time").word()));
        m_planet.putResources(m_details.at("resources"));
        if (!m_details.at("resources").isFields())
            m_planet.markUnknown(ScanPart::Resources);
        for (const char* key : {"debris_metal", "debris_crystal", "debris_deuterium"})
            m_planet.addDebris(m_generic.at(key));
        readLists();
        readBonuses();
        noteTheSpy();

        Import found = m_planet.alone();
        setPlunder(found, m_generic.at("loot_percentage"));
        readUniverse(m_data.at("universes"), Shares::Fractions, found);
        return found;
    }

private:
    static const Value& spelt(const Value& in, const std::string& key)
    {
        return in.at(key).isNull() ? in.at(replaced(key, "defense", "defence")) : in.at(key);
    }

    bool isHidden(const std::string& list) const
    {
        const Value& failed = spelt(m_generic, "failed_" + list);
        return isSet(failed) || (failed.isNull() && spelt(m_details, list).isNull());
    }

    void putList(const char* list, const char* type, const char* amount)
    {
        for (const Value& item : spelt(m_details, list).list())
            m_planet.put(digitsOf(spelt(item, type)), item.at(amount));
    }

    void checkTotal(const char* list, const char* key, std::int64_t listed)
    {
        const std::optional<double> total = numberIn(spelt(m_generic, key));
        if (total && *total != static_cast<double>(listed) && !isHidden(list))
            m_planet.note(TR("import", "one of its lists has %1 units, where its own total says %2. Check the counts.")
                    .with(listed, plain(*total)));
    }

    void readLists()
    {
        for (const auto& [part, list, type, amount] : {std::tuple(ScanPart::Fleet, "ships", "ship_type", "count"),
                 {ScanPart::Defence, "defense", "defense_type", "count"},
                 {ScanPart::Research, "research", "research_type", "level"}}) {
            if (isHidden(list))
                m_planet.markUnknown(part);
            else
                putList(list, type, amount);
        }
        if (!isSet(m_generic.at("failed_buildings"))) {
            putList("buildings", "building_type", "level");
            putList("lfbuildings", "lfbuilding_type", "level");
        }
        checkTotal("ships", "total_ship_count", m_planet.total(0, FirstDefence - 1));
        checkTotal("defense", "total_defense_count", m_planet.total(FirstDefence, Interceptor - 1));
        if (const Value& order = m_details.at("repairOrder"); !order.list().empty() || !order.fields().empty())
            m_planet.note(shipsUnderRepair());
    }

    /// Only combatInformation has those of the defences, and it is not to be trusted where the scan failed.
    void readBonuses()
    {
        const Value& combat = m_details.at("combatInformation");
        m_planet.putLifeformBonuses(m_details.at("lifeformBonuses.BaseStatsBooster"));
        m_planet.putClassBooster(m_details.at("lifeformBonuses.CharacterClassBooster"));
        if (!isHidden("ships"))
            m_planet.putLifeformBonuses(combat.at("ships"));
        if (!isHidden("defense") && m_planet.putLifeformBonuses(spelt(combat, "defenses")) && !isHidden("research"))
            m_planet.markBonusesSeen();
        if (isSet(m_generic.at("failed_buildings")))
            m_planet.putClassBooster(combat.at("bonuses.characterClassBooster"));
        else
            m_planet.putPlanetBonuses(combat.at("bonuses"));
    }

    /// The fleet that attacks may be another player's, or start elsewhere.
    void noteTheSpy()
    {
        GroupBuilder spy(Side::Attacker);
        spy.setClass(m_generic.at("attacker_character_class_id"), m_generic.at("attacker_alliance_class_id"));
        spy.setCoordinates(m_generic.at("attacker_planet_coordinates").word());
        std::vector<Text> known;
        for (const auto& [key, value] : spy.fields())
            known.push_back(findField(schema().groupFields, key)->show(value));
        if (!known.empty())
            m_planet.note(
                TR("import", "what it says of the spy (%1) is not applied to your fleet.").with(Text::join(known)));
    }

    const Value& m_data;
    const Value& m_generic;
    const Value& m_details;
    GroupBuilder m_planet{Side::Defender};
};

} // namespace

Import readApiReport(const Value& json)
{
    constexpr int success = 1000;
    if (const Value& code = json.at("RESULT_CODE"); !code.isNull() && numberIn(code) != success)
        throw BadInput(TR("import",
            "The game's server answered with the error %1, and sent no report. Ask for it again, or copy the report's text.")
                .with(digitsOf(code)));
    const Value& data = json.at("RESULT_DATA").isFields() ? json.at("RESULT_DATA") : json;
    const auto hasAny = [&](std::initializer_list<const char*> paths) {
        return std::ranges::any_of(paths, [&](const char* path) { return !data.at(path).isNull(); });
    };
    if (isCombatJson(data))
        return readCombatJson(data);
    if (!hasAny({"details.resources", "generic.sr_id", "generic.failed_ships", "generic.loot_percentage"}))
        refuseMessage(Message::Other);
    return ApiReader(data).read();
}

} // namespace muster::ogame
