// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/solver/miniature.h"

#include <cmath>

namespace muster {
namespace {

std::int64_t lotsIn(std::int64_t count, std::int64_t lot)
{
    return count == 0 ? 0 : std::max<std::int64_t>(1, (count + lot / 2) / lot);
}

Value shrunkAmount(const Value& amount, std::int64_t lot)
{
    if (amount.isSpan())
        return Span::between(
            shrunkAmount(amount.span().from, lot).number(), shrunkAmount(amount.span().to, lot).number(), true);
    if (!amount.isFields())
        return amount.isNumber() ? Value(std::round(amount.number() / static_cast<double>(lot))) : amount;
    Fields family;
    for (const auto& [key, member] : amount.fields())
        family.append(key, shrunkAmount(member, lot));
    return family;
}

} // namespace

void shrink(Plan& plan, const Scaling& scaling, std::int64_t lot)
{
    for (Group& group : plan.groups) {
        for (Row& row : group.units) {
            row.setCount(row.hasUnknownCount() ? shrunkAmount(row.countValue(), lot) : Value(lotsIn(row.count, lot)));
        }
        for (const std::string& key : scaling.goods) {
            if (const Value* amount = group.fields.find(key))
                group.fields.set(key, shrunkAmount(*amount, lot));
        }
    }
}

std::int64_t lotFor(const Plan& plan, const Game& game, double units)
{
    constexpr double mostDistortion = 0.02;
    if (!game.schema().scaling)
        return 1;
    const std::vector<GroupSummary> summaries = game.review(plan)->summaries();
    const auto distortionOf = [&](std::int64_t lot) {
        double worth = 0;
        double misplaced = 0;
        for (const RowRef ref : plan.rows()) {
            if (const std::int64_t count = plan.row(ref).fielded(); count > 0) {
                const double cost = summaries[ref.group].rows[ref.row].cost;
                worth += cost;
                misplaced += cost * static_cast<double>(std::abs(lotsIn(count, lot) * lot - count))
                    / static_cast<double>(count);
            }
        }
        return worth > 0 ? misplaced / worth : 0;
    };
    const auto fielded = static_cast<double>(plan.fielded(Side::Attacker) + plan.fielded(Side::Defender));
    std::int64_t lot = std::max<std::int64_t>(1, std::llround(fielded / units));
    const auto next = [](std::int64_t each) { return each - 1 - each / 100; };
    while (lot > 1 && distortionOf(lot) > mostDistortion)
        lot = next(lot);
    // A few dear units can decide a battle, so it is worth a somewhat larger miniature to get their number right.
    std::vector<std::int64_t> near{lot};
    while (4 * next(near.back()) > 3 * lot)
        near.push_back(next(near.back()));
    return std::ranges::min(near, {}, distortionOf);
}

} // namespace muster
