// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/advisor.h"

// Kits as the exact tables see them.
namespace muster {

/// Some fielded rows of a plan, and the items that they might carry.
class KitTables
{
public:
    /// What the rows carry now is added to the items. The plan is complete, and has units on both sides.
    KitTables(const Advisor& advisor, const Plan& plan, std::vector<RowRef> rows, std::vector<const Entry*> items);

    /// False where the game cannot rate kits. Nothing else may then be asked.
    bool exist() const { return !m_raters.empty(); }

    const std::vector<RowRef>& rows() const { return m_rows; }
    const std::vector<const Entry*>& items() const { return m_items; }
    double price(int item) const { return item == noItem ? 0 : m_prices[item]; }
    double price(const Kit& kit) const;

    // These take a row's place among rows().
    const KitRater& rater(std::size_t row) const { return *m_raters[row]; }
    const std::vector<SlotPlace>& places(std::size_t row) const { return formOf(row).places; }
    /// The items that one of its places takes.
    const std::vector<int>& fitting(std::size_t row, std::size_t place) const { return formOf(row).fitting[place]; }
    bool fits(std::size_t row, std::size_t place, int item) const;
    const Kit& carried(std::size_t row) const { return m_carried[row]; }
    /// The plan's row, with this kit.
    Row rowWith(std::size_t row, const Kit& kit) const;

private:
    /// Of one kind of unit.
    struct Form
    {
        std::vector<SlotPlace> places;
        std::vector<std::vector<int>> fitting; ///< by place, in rising order
    };

    const Form& formOf(std::size_t row) const { return m_forms.at(m_kinds[row]); }

    const Plan& m_plan;
    std::vector<RowRef> m_rows;
    std::vector<const Entry*> m_items;
    std::vector<double> m_prices;
    std::vector<const KindSpec*> m_kinds;
    std::map<const KindSpec*, Form> m_forms;
    std::vector<Kit> m_carried;
    std::vector<std::unique_ptr<KitRater>> m_raters;
};

std::vector<RowRef> fieldedRows(const Plan& plan, Side side);

/// By the square law, a unit is worth what it kills times how long it lasts.
inline double strengthOf(const Rating& rating)
{
    return rating.kills * rating.endurance;
}

/// What an item would do for a row in one place of a slot.
struct Promise
{
    std::string item;
    Text effect;
    double gain = 0; ///< for ordering only
};

/// For each of the items, the best first. None where the game cannot tell.
std::vector<Promise> promisesOf(
    const Advisor& advisor, Plan plan, RowRef ref, SlotPlace place, std::vector<const Entry*> items);

} // namespace muster
