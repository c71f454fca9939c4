// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/blind_order.h"

#include "models/analysis/advice/solver/recruits.h"

#include <cmath>

namespace muster {
namespace {

/// Chances that differ by less are taken to be the same, so that losses decide.
double toWholePoints(double chance)
{
    return std::round(100 * chance);
}

} // namespace

const BlindOrder::Option& BlindOrder::safest() const
{
    return *std::ranges::max_element(options, {}, [](const Option& option) { return toWholePoints(option.worst); });
}

std::optional<BlindOrder> weighBlindOrder(const Advisor& advisor, const Plan& plan)
{
    constexpr double weighingWork = 2e7;
    constexpr std::int64_t mostRuns = 10'000;
    const Schema& schema = advisor.game->schema();
    const int own = firstGroupOf(plan, advisor.side);
    if (schema.secretOrder.empty() || own < 0 || !advisor.may(ChangeKind::Orders))
        return std::nullopt;
    const FieldSpec& spec = *findField(schema.groupFields, schema.secretOrder);
    const std::size_t choices = spec.choices.size();

    BlindOrder order{spec.key, spec.label, plan.groups[own].name};
    for (const Choice& choice : spec.choices) {
        BlindOrder::Option option{choice.id, choice.label, 0, 1};
        for (const Choice& theirs : spec.choices) {
            Plan changed = plan;
            changed.groups[own].fields.set(spec.key, choice.id);
            for (Group& group : changed.groups) {
                if (group.side != advisor.side)
                    group.fields.set(spec.key, theirs.id);
            }
            if (anyOf(advisor.game->review(changed)->problems(), Severity::Obstacle))
                return std::nullopt;
            Variant variant(std::move(changed), *advisor.game, advisor.seed);
            fightUpTo(advisor, std::array{&variant}, 2);
            const std::int64_t affordable
                = advisor.budget(weighingWork / static_cast<double>(choices * choices)) / variant.workOfTrial();
            fightUpTo(advisor, std::array{&variant}, std::clamp<std::int64_t>(affordable, 30, mostRuns));

            const double chance = variant.winChance(advisor.side).p;
            const Estimate lost = variant.mean(
                [side = indexOf(advisor.side)](const TrialSummary& summary) { return summary.lost[side]; });
            option.mean += chance / static_cast<double>(choices);
            option.worst = std::min(option.worst, chance);
            option.lost += lost.mean / static_cast<double>(choices);
        }
        order.options.push_back(std::move(option));
    }
    std::ranges::stable_sort(order.options, std::greater(), [](const BlindOrder::Option& option) {
        return std::tuple(toWholePoints(option.mean), toWholePoints(option.worst), -option.lost);
    });
    return order;
}

} // namespace muster
