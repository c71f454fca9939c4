// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/fleet/plan/review.h"

namespace muster::fleet {

Problems problemsOf(const Plan& plan, const Schema& schema, const Setup& setup)
{
    Problems problems = setup.problems;
    if (plan.fielded(Side::Attacker) == 0)
        problems.insert(problems.begin(), emptySide(plan, Side::Attacker));
    if (plan.viewpoint() == Side::Attacker && objectiveOf(plan, Side::Defender) == Objective::Deny)
        problems.push_back({Severity::Warning, Place::setting(objectiveKey),
            TR("fleet",
                "Only defenders can deny a profit, so the attackers aim to win. Choose another side or objective.")});
    std::map<std::string, std::int64_t> totals;
    for (const RowRef ref : plan.rows()) {
        const Row& row = plan.row(ref);
        const Entry& type = plan.entry(row.type);
        if (plan.sideOf(ref) == Side::Attacker)
            continue;
        totals[row.type] += row.fielded();
        const auto limit = FieldReader(schema.kindOf(type).fields, row.fields, &type.fields).find(keys::limit);
        if (limit && totals[row.type] > *limit)
            problems.push_back({Severity::Breach, Place::force(ref, "count"),
                TR("fleet", "A planet can have at most %1. Lower the count.").with(*limit)});
    }
    for (int index = 0; index < std::ssize(plan.groups); ++index) {
        const Group& group = plan.groups[index];
        const Fields& stock = group.fields.at(keys::resources).fields();
        if (group.side == Side::Defender && index != setup.planet
            && std::ranges::any_of(stock, [](const Field& field) { return field.value.number() > 0; }))
            problems.push_back({Severity::Warning, Place::force({index}, keys::resources.of("metal")),
                TR("fleet",
                    "Only the first defender owns the planet, so these resources are not looted. Move them there.")});
    }
    return problems;
}

} // namespace muster::fleet
