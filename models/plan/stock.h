// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/lookup.h"

// What the player owns. Once the stock names any unit, those that it does not name are not owned; likewise equipment.
namespace muster {

constexpr std::size_t mostInStock = 2000; ///< names

Text tooMuchStock();

/// How many of one entry are owned.
FieldSpec ownedField();

/// Empty for one whose owner has no name.
const std::string& ownerOf(const Plan& plan, int group);
/// The fielded units of a side, and what they carry that is not a part of them. Allies have their own stock.
StockList stockInUse(const Plan& plan, const Schema& schema, Side side);

class Ownership
{
public:
    /// The plan is complete.
    Ownership(const Plan& plan, const Schema& schema);

    bool limits(Role role) const
    {
        return role == Role::Unit ? m_namesUnits : role == Role::Equipment && m_namesEquipment;
    }
    /// Nothing where the stock sets no limit.
    std::optional<std::int64_t> owned(const Entry& entry) const;

private:
    const Schema* m_schema;
    StockList m_stock;
    bool m_namesUnits = false;
    bool m_namesEquipment = false;
};

/// A warning for each entry of which the player's side uses more than is owned.
Problems overdrawn(const Plan& plan, const Schema& schema);

/// Spells each name as its entry does, and adds up those that turn out to be one.
void resolveStock(StockList& stock, Resolver& resolver, Problems& problems);

} // namespace muster
