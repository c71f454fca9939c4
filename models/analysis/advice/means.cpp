// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/means.h"

#include "models/analysis/advice/phrases.h"

#include <set>

namespace muster {

namespace {

/// Items that types have only as parts of themselves, and that nobody can therefore be given.
std::set<std::string> bodyPartsAmong(const std::vector<const Entry*>& entries, const Plan& plan, const Schema& schema)
{
    std::set<std::string> fixed;
    std::set<std::string> carried;
    const auto note = [&](const Entry& type, const Equipment& equipment) {
        for (const auto& [id, names] : equipment) {
            const SlotSpec* slot = schema.kindOf(type).findSlot(id);
            (slot && slot->isFixed ? fixed : carried).insert(names.begin(), names.end());
        }
    };
    for (const Entry* entry : entries)
        note(*entry, entry->equipment);
    for (const RowRef ref : plan.rows())
        note(plan.entry(plan.row(ref).type), plan.row(ref).equipment);
    std::erase_if(fixed, [&](const std::string& name) { return carried.contains(name); });
    return fixed;
}

} // namespace

Means::Means(const Advisor& advisor, const Plan& plan)
    : m_advisor(advisor)
    , m_ownership(advisor.side == plan.viewpoint() ? plan : Plan(), advisor.game->schema())
    , m_inUse(stockInUse(plan, advisor.game->schema(), advisor.side))
    , m_budget(advisor.side == plan.viewpoint()
              ? FieldReader(advisor.game->schema().settings, plan.settings).find(budgetKey)
              : std::nullopt)
    , m_ceiling(m_budget ? costOf(plan, *advisor.game->review(plan), advisor.side) + *m_budget : HUGE_VAL)
{
}

bool Means::allows(const Plan& changed, double cost) const
{
    // Sums of prices may differ in their last digit.
    if (cost > m_ceiling * (1 + 1e-12))
        return false;
    if (!m_ownership.limits(Role::Unit) && !m_ownership.limits(Role::Equipment))
        return true;
    return std::ranges::all_of(stockInUse(changed, m_advisor.game->schema(), m_advisor.side), [&](const auto& use) {
        const auto& [name, count] = use;
        return count <= m_ownership.owned(changed.entry(name)).value_or(count)
            || (m_inUse.contains(name) && count <= m_inUse.at(name)) || std::ranges::count(m_exempt, name) > 0;
    });
}

std::vector<const Entry*> Means::equipmentAtHand(const Plan& plan) const
{
    const Schema& schema = m_advisor.game->schema();
    const std::vector<const Entry*> entries = m_advisor.entries(plan);
    const std::set<std::string> bodyParts = bodyPartsAmong(entries, plan, schema);
    std::vector<const Entry*> all;
    std::ranges::copy_if(entries, std::back_inserter(all), [&](const Entry* entry) {
        return schema.kindOf(*entry).role == Role::Equipment
            && m_ownership.owned(*entry).value_or(bodyParts.contains(entry->name) ? 0 : 1) > 0;
    });

    // What the player has is at hand even if nobody sells it.
    std::vector<const Entry*> offered = m_advisor.game->loadout()->onOffer(all);
    const std::set<const Entry*> isOffered(offered.begin(), offered.end());
    std::ranges::copy_if(all, std::back_inserter(offered), [&](const Entry* entry) {
        return !isOffered.contains(entry) && (m_ownership.limits(Role::Equipment) || m_inUse.contains(entry->name));
    });
    return offered;
}

Text Means::note() const
{
    const bool hasStock = m_ownership.limits(Role::Unit) || m_ownership.limits(Role::Equipment);
    if (!m_budget)
        return hasStock ? TR("advice", "It keeps to what you own.") : Text();
    return (hasStock ? TR("advice", "It keeps to what you own, and adds at most %1 to your side's cost.")
                     : TR("advice", "It adds at most %1 to your side's cost."))
        .with(amountText(*m_budget));
}

double costOf(const Plan& plan, const Review& review, Side side)
{
    const std::vector<GroupSummary> summaries = review.summaries();
    double cost = 0;
    for (const RowRef ref : plan.rows())
        cost += plan.sideOf(ref) == side && plan.row(ref).fielded() > 0 ? summaries[ref.group].rows[ref.row].cost : 0;
    return cost;
}

} // namespace muster
