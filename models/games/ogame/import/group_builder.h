// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/import/import.h"
#include "models/games/ogame/plan/schema.h"

namespace muster::ogame {

/// Gathers one fleet or planet from the game's ids, whatever format they came in.
class GroupBuilder
{
public:
    explicit GroupBuilder(Side side)
        : m_group{.side = side}
    {
    }

    /// A unit, research or building. The first count of a unit stands. Throws BadInput for one that cannot be.
    void put(int id, const Value& amount);
    /// The same, for an id that is still text.
    void put(const std::string& id, const Value& amount);
    /// An object of ids, each with a count, or with an object that has the count under `key`.
    void putAll(const Value& byId, const char* key);
    /// From an object whose fields are metal, crystal, deuterium and food.
    void putResources(const Value& amounts);
    void addDebris(const Value& amount);
    /// An object of ids, each with any of weapon, shield, armor, cargo, speed and fuel. Returns whether it has any.
    bool putLifeformBonuses(const Value& byId);
    /// An object of class ids, of which only the player's own counts. The class must be set first.
    void putClassBooster(const Value& byClass);
    /// What a planet's export has under "bonuses".
    void putPlanetBonuses(const Value& bonuses);
    /// Without this, the verdict says that no lifeform bonuses were seen.
    void markBonusesSeen() { m_bonusesSeen = true; }

    /// The value is as the format gave it, so that the check of the plan names a bad one.
    template<typename T>
    void set(const Key<T>& key, const Value& value)
    {
        m_group.fields.set(key, value);
    }
    /// By the game's number or its English name.
    void setClass(const Value& playerClass, const Value& allianceClass);
    void setCoordinates(const std::string& coordinates);
    /// The first date with a time in the text, which is taken for local time unless it names its zone.
    void setScanTime(const QString& text);
    void setName(std::string name) { m_group.name = std::move(name); }
    /// What the format says outright, which goes before what the buildings show.
    void setMoon(bool isMoon) { m_isMoon = isMoon; }
    /// By the game's number for a planet or a moon, if it is given.
    void setPlanetType(const Value& type);
    void markUnknown(ScanPart part);
    void passOver(Text what) { m_passedOver.push_back(std::move(what)); }
    /// A sentence, which will follow the group's name.
    void note(Text sentence) { m_notes.push_back(std::move(sentence)); }

    bool has(int id) const { return m_counts.contains(id); }
    /// Of the units whose ids lie in a range.
    std::int64_t total(int firstId, int lastId) const;
    bool isKnownAsMoonOrPlanet() const { return m_isMoon || m_hasMoonBuilding || m_hasPlanetBuilding; }
    const Fields& fields() const { return m_group.fields; }

    /// Adds the group, and the notes about it.
    void addTo(Import& found) const;
    Import alone() const;

private:
    void putBuilding(int id, double level);
    template<typename Class>
    void setOneClass(const Key<Class>& key, const Value& given);
    std::vector<Text> notes() const;

    Group m_group;
    std::map<int, std::int64_t> m_counts;
    std::vector<Text> m_passedOver;
    std::vector<Text> m_blanks; ///< the researches that are listed without a level
    std::vector<Text> m_notes;
    std::optional<bool> m_isMoon;
    double m_recyclingLevel = 0;
    bool m_hasMoonBuilding = false;
    bool m_hasPlanetBuilding = false;
    bool m_bonusesSeen = false;
};

/// A number that may be in quotation marks; nothing if it is neither.
std::optional<double> numberIn(const Value& value);
/// A share that may be written as a fraction or in percent; null if there is none.
Value shareIn(const Value& value);
/// A flag that may be a number or a word.
bool isSet(const Value& flag);
std::string digitsOf(const Value& number);
/// A report that gives no share means the usual half, not that of the last report.
void setPlunder(Import& found, const Value& percents);

} // namespace muster::ogame
