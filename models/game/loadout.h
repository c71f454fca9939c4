// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/schema.h"

#include <memory>
#include <span>

namespace muster {

/// For each of KindSpec::places(), the number of an item, or `noItem`.
using Kit = std::vector<int>;
constexpr int noItem = -1;

/// What the exact tables say of one unit with some kit, against the plan's enemy.
struct Rating
{
    bool isAllowed = true;
    double damage = 0; ///< in the next round
    double kills = 0; ///< in a round, over the ranges to come; a hit counts for no more than its target
    double endurance = 1; ///< in proportion to the fire that it takes to put it out
};

/// Rates the kits of one row, quickly enough to search through millions.
class KitRater
{
public:
    virtual ~KitRater() = default;

    virtual Rating rate(const Kit& kit) const = 0;
    /// Its first unit is not shot at until the rest of its group is out.
    virtual bool isScreened() const = 0;
};

/// For a game whose units carry equipment.
class Loadout
{
public:
    virtual ~Loadout() = default;

    /// Puts an item where a player would. False if the row cannot carry it.
    virtual bool equip(const Plan& plan, Row& row, const Entry& item) const = 0;
    /// Whether to offer an item, of a kind that the slot accepts, for one of its places. A file may hold any.
    virtual bool suits(
        const KindSpec& /*carrier*/, const SlotSpec& /*slot*/, std::size_t /*place*/, const Entry& /*item*/) const
    {
        return true;
    }
    /// Those of the items that a player could get, the most promising first.
    virtual std::vector<const Entry*> onOffer(std::vector<const Entry*> items) const { return items; }
    /// One for each of these fielded rows, or none where the tables cannot tell kits apart. The other side has units.
    virtual std::vector<std::unique_ptr<KitRater>> raters(
        const Plan& /*plan*/, std::span<const RowRef> /*rows*/, std::span<const Entry* const> /*items*/) const
    {
        return {};
    }

    bool offers(const KindSpec& carrier, SlotPlace place, const Entry& item) const
    {
        return place.slot->accepts(item.kind) && suits(carrier, *place.slot, place.place, item);
    }
};

} // namespace muster
