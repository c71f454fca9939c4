// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/import/definitions.h"

#include <deque>
#include <set>

namespace muster::battletech {

/// One line of a unit's inventory, or of its chassis's fixed equipment.
struct Fitting
{
    const Value* line = nullptr;
    const Entry* item = nullptr;
    const Value* definition = nullptr; ///< a null value for what only the catalogue has
    std::string slot;
    bool isFixed = false;
};

/// Weapons as they start a fight under CustomAmmoCategories: in their base mode, with their add-ons and ammunition.
class Armory
{
public:
    /// Puts the weapons among `entries` into their base modes.
    Armory(const Definitions& definitions, const Catalogue& known, std::vector<Entry>& entries);

    /// Swaps each weapon whose figures the unit's add-ons or ammunition change for a variant with those figures.
    void arm(std::vector<Fitting>& fittings);
    const std::deque<Entry>& variants() const { return m_variants; }

private:
    struct Loadout
    {
        Value::List modes;
        std::set<std::string> addonTypes;
        std::vector<const Entry*> extras; ///< which name the variant
    };

    /// Its figures without the mode's, but with the kind of ammunition that the mode takes.
    Fields inMode(const Entry& weapon, const Value& mode) const;
    void attach(const Fitting& gear, std::span<const Fitting> fittings, std::vector<Loadout>& loadouts) const;

    const Definitions& m_definitions;
    std::unordered_map<std::string, Fields> m_bare; ///< the figures of each weapon in no mode, by id
    std::set<std::string> m_categories; ///< of ammunition, if any pack declares some
    std::deque<Entry> m_variants;
    std::unordered_map<std::string, const Entry*> m_variantsById;
};

} // namespace muster::battletech
