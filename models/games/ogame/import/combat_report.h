// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/ogame/import/group_builder.h"

namespace muster::ogame {

/// What any format of combat report may say. Numbers stay as the format gave them, quoted or not.
struct CombatReport
{
    struct Fleet
    {
        Side side = Side::Attacker;
        std::string key; ///< by which its rounds name it
        GroupBuilder group{side};
        std::array<Value, 3> percentages; ///< of weapons, shields and armour
        std::map<int, Value> starting; ///< by the unit's id, like the next
        std::map<int, Value> left;
    };

    std::vector<Fleet> fleets; ///< of the defenders, the planet's own comes first
    std::optional<int> rounds;
    std::optional<Outcome> outcome;
    std::array<Value, 2> losses; ///< by side
    Fields loot; ///< by resource, like the next
    Fields debris;
    Value lootPercentage;
    std::map<int, Value> repaired;
    std::array<Value, 2> firstShots; ///< of round 1, by side, like the next
    std::array<Value, 2> firstStrength;
    bool isBeforeLifeforms = false;
    bool showsOnlyStart = false;

    void setWinner(const std::string& word);
    /// Null if there is none.
    Fleet* find(Side side, const std::string& key);
};

/// The forces as they began, with the result. Throws BadInput.
Import importOf(CombatReport report);

/// Whether some JSON is one of those that the next reads.
bool isCombatJson(const Value& json);
/// The API's answer, the data of the older page's script, or that of the markup since 2024, whole or only its result.
Import readCombatJson(const Value& json);
/// The classic text with all its rounds, in English, a page's text with the start on show, or the totals of a list
/// entry. Nothing for any other text.
std::optional<Import> readCombatText(const QString& text);

} // namespace muster::ogame
