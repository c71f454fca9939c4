// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/importers.h"

namespace muster::ogame {

/// Gathers one fleet or planet from the game's ids, whatever format they came in.
class Sighting
{
public:
    explicit Sighting(Side side)
        : m_group{.side = side}
    {
    }

    /// A unit or a research. The first count of a unit stands. Throws BadInput for one that cannot be.
    void put(int id, const Value& amount);
    /// The same, for an id that is still text.
    void put(const std::string& id, const Value& amount);
    /// From an object whose fields are weapon, shield, armor, cargo, speed and fuel.
    void putLifeformBonuses(const std::string& id, const Value& bonuses);
    void set(const std::string& key, const Value& value) { m_group.fields.set(key, value); }
    /// By the game's number or its English name.
    void setClass(const Value& playerClass, const Value& allianceClass);
    void setCoordinates(const std::string& coordinates);
    void setName(std::string name) { m_group.name = std::move(name); }
    void markUnknown(const char* part);
    void passOver(Text what) { m_passedOver.push_back(std::move(what)); }
    bool has(int id) const { return m_counts.contains(id); }

    /// Adds the group, and the notes about it.
    void addTo(Import& found) const;
    Import alone() const;

private:
    Group m_group;
    std::map<int, std::int64_t> m_counts;
    std::map<int, Fields> m_bonuses;
    std::vector<Text> m_passedOver;
    std::vector<Text> m_blanks; ///< the researches that are listed without a level
};

/// A number that may be in quotation marks; nothing if it is neither.
std::optional<double> numberIn(const Value& value);
/// A share that may be written as a fraction or in percent; null if there is none.
Value shareIn(const Value& value);

} // namespace muster::ogame
