// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/fleet/plan/setup.h"

#include "models/text/names.h"

#include <numeric>

namespace muster::fleet {

std::int64_t Squadron::worth() const
{
    return std::reduce(cost.begin(), cost.end());
}

std::uint32_t Squadron::rapidFireAgainst(const std::string& targetType) const
{
    const auto found = rapidFire.empty() ? rapidFire.end() : rapidFire.find(folded(targetType));
    return found == rapidFire.end() ? 1 : found->second;
}

void Theatre::lineUp(const ShotRules& rules, Problems& problems)
{
    constexpr std::int64_t greatestValue = 2'000'000'000;
    // Any sum of costs or holds then fits in 64 bits, with room to spare.
    constexpr double greatestTotal = 1e18;
    std::array<std::int64_t, 2> units{};
    std::array<std::int64_t, 2> stacks{};
    double total = 0;
    for (int index = 0; index < std::ssize(squadrons); ++index) {
        const Squadron& squadron = squadrons[index];
        total += static_cast<double>(squadron.count) * static_cast<double>(std::max(squadron.worth(), squadron.cargo));
        if (squadron.count == 0 || !squadron.absence.empty())
            continue;
        if (std::ranges::max(squadron.values) > greatestValue)
            problems.push_back({Severity::Obstacle, Place::force(squadron.ref),
                TR("fleet", "With research, its attack, shield or hull is above the limit of %1. Lower it.")
                    .with(plain(greatestValue * unit))});
        units[indexOf(squadron.side)] += squadron.count;
        ++stacks[indexOf(squadron.side)];
        squadronOfStack.push_back(index);
    }
    if (std::ranges::max(units) > mostUnitsOnSide || std::ranges::max(stacks) > mostStacksOnSide)
        problems.push_back({Severity::Obstacle, {.field = "groups"},
            TR("fleet", "A side can have at most %1 units in %2 rows. Remove some.")
                .with(mostUnitsOnSide, mostStacksOnSide)});
    if (total > greatestTotal)
        problems.push_back({Severity::Obstacle, {.field = "groups"},
            TR("fleet", "The costs or holds of all units come to more than %1. Lower them.")
                .with(plain(greatestTotal))});
    if (anyOf(problems, Severity::Obstacle))
        squadronOfStack.clear();

    std::ranges::stable_sort(squadronOfStack, {}, [this](int index) {
        return std::tuple(squadrons[index].side, squadrons[index].ref.group, squadrons[index].order);
    });
    lineup = {rules};
    for (const int index : squadronOfStack) {
        Squadron& squadron = squadrons[index];
        const auto [attack, shield, hull] = squadron.values;
        squadron.stack = lineup.size();
        lineup.values.push_back(
            {static_cast<std::int32_t>(attack), static_cast<std::int32_t>(shield), static_cast<std::int32_t>(hull)});
        lineup.counts.push_back(squadron.count);
        lineup.attackerStacks += squadron.side == Side::Attacker ? 1 : 0;
    }
    for (int shooter = 0; shooter < lineup.size(); ++shooter) {
        for (int target = 0; target < lineup.size(); ++target)
            lineup.blows.emplace_back(lineup.values[shooter].attack, lineup.values[target], rules,
                ofStack(shooter).rapidFireAgainst(ofStack(target).type));
    }
}

void reportAbsentAttackers(const Theatre& theatre, bool anyAttacker, Problems& problems)
{
    for (const Squadron& squadron : theatre.squadrons) {
        if (squadron.side == Side::Attacker && squadron.count > 0 && !squadron.absence.empty() && !squadron.isExcused) {
            const Text frame = anyAttacker ? TR("fleet", "Not in the attack: %1.")
                                           : TR("fleet", "Not in the attack: %1. Add a ship that is.");
            problems.push_back({anyAttacker ? Severity::Warning : Severity::Obstacle,
                Place::force(squadron.ref, "count"), Text(frame).with(squadron.absence)});
        }
    }
}

} // namespace muster::fleet
