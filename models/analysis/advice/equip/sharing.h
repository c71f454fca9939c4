// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/equip/kits.h"
#include "models/analysis/advice/means.h"

namespace muster {

/// A kit for each lot.
using Sharing = std::vector<Kit>;

/// The ways to share out a stock among a side, judged by the exact tables.
class Sharer
{
public:
    /// Units of one row that get the same kit: one, unless the side is very large.
    struct Lot
    {
        std::size_t row = 0; ///< among the tables' rows
        std::int64_t count = 1;
        bool isScreened = false;
        std::size_t like = 0; ///< the first lot that it could swap kits with, and leave the battle the same
    };

    Sharer(const Advisor& advisor, const Plan& plan, const Means& means, const KitTables& tables);

    const Sharing& present() const { return m_present; }
    bool allows(const Sharing& sharing) const;
    /// A logarithm of the side's strength. `patience` is how much lasting counts against killing; 1 by the square law.
    double scoreOf(const Sharing& sharing, double patience = 1) const;

    /// The best that a seeded search comes by, the best first. There is at least one.
    std::vector<Sharing> search(double patience, std::uint64_t seed, std::int64_t steps, std::size_t most) const;
    /// Every allowed sharing that differs by one item given, taken or swapped.
    std::vector<Sharing> neighbours(const Sharing& sharing) const;
    /// The same fire with the best armour that is spare, the fewest changes and the least cost.
    Sharing tidied(const Sharing& sharing) const;
    /// The same for all sharings that make the same battle.
    std::vector<double> signatureOf(const Sharing& sharing) const;

    /// The plan with its rows split as this needs. It then needs completing.
    Plan planWith(const Sharing& sharing) const;

private:
    class Walk;

    double scoreOf(std::span<const Rating> ratings, double patience) const;
    /// Moves what is new in a later slot to an empty earlier one, where that changes nothing.
    void moveForward(Walk& walk, std::size_t lot) const;
    /// Leaves what does no good where it was, or else on the shelf.
    double frictionOf(std::size_t lot, const Kit& kit) const;
    Rating rate(std::size_t lot, const Kit& kit) const { return m_tables.rater(m_lots[lot].row).rate(kit); }

    const Advisor& m_advisor;
    const Plan& m_plan;
    const KitTables& m_tables;
    std::vector<Lot> m_lots;
    Sharing m_present;
    std::vector<std::int64_t> m_owned; ///< by item
    double m_mostSpent = 0; ///< on all kits together
};

} // namespace muster
