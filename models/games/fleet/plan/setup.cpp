// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/fleet/plan/setup.h"

#include "models/game/estimates.h"
#include "models/plan/local_names.h"
#include "models/text/names.h"

#include <numeric>

namespace muster::fleet {

std::int64_t UnitRow::worth() const
{
    return std::reduce(cost.begin(), cost.end());
}

std::uint32_t UnitRow::rapidFireAgainst(const std::string& targetType) const
{
    const auto found = rapidFire.empty() ? rapidFire.end() : rapidFire.find(folded(targetType));
    return found == rapidFire.end() ? 1 : found->second;
}

bool Setup::hasAttackingShip() const
{
    return std::ranges::any_of(rows, [](const UnitRow& unit) { return unit.side == Side::Attacker && unit.fights(); });
}

UnitRow& Setup::addRow(const Plan& plan, RowRef ref, const FieldReader& stats)
{
    const Row& row = plan.row(ref);
    const Entry& type = plan.entry(row.type);
    UnitRow& unit = rows.emplace_back(UnitRow{.ref = ref,
        .label = localLabel(plan, row),
        .name = row.label(),
        .type = row.type,
        .fleet = plan.groups[ref.group].name,
        .side = plan.sideOf(ref),
        .count = row.fielded(),
        .starting = row.fielded(),
        .isShip = type.kind == shipKind,
        .estimated = !estimatedFields(type, row.fields).empty()});
    for (const Resource& resource : resources)
        unit.cost.push_back(stats[keys::cost.of(resource.key)]);
    return unit;
}

void Setup::reportAbsentAttackers(bool anyAttacker)
{
    for (const UnitRow& unit : rows) {
        if (unit.side == Side::Attacker && unit.count > 0 && !unit.absence.empty() && !unit.isExcused) {
            const Text frame = anyAttacker ? TR("fleet", "Not in the attack: %1.")
                                           : TR("fleet", "Not in the attack: %1. Add a ship that is.");
            problems.push_back({anyAttacker ? Severity::Warning : Severity::Obstacle, Place::force(unit.ref, "count"),
                Text(frame).with(unit.absence)});
        }
    }
}

void Setup::lineUp(const ShotRules& rules)
{
    constexpr std::int64_t mostStacksOnSide = 500;
    constexpr std::int64_t greatestValue = 2'000'000'000;
    // Any sum of costs or holds then fits in 64 bits, with room to spare.
    constexpr double greatestTotal = 1e18;
    std::array<std::int64_t, 2> units{};
    std::array<std::int64_t, 2> stacks{};
    double total = 0;
    for (int index = 0, pieces = 0; index < std::ssize(rows); ++index) {
        UnitRow& unit = rows[index];
        unit.piece = unit.count > 0 ? pieces++ : -1;
        total += static_cast<double>(unit.count) * static_cast<double>(std::max(unit.worth(), unit.cargo));
        if (!unit.fights())
            continue;
        if (std::ranges::max(unit.values) > greatestValue)
            problems.push_back({Severity::Obstacle, Place::force(unit.ref),
                TR("fleet", "With research, its attack, shield or hull is above the limit of %1. Lower it.")
                    .with(plain(greatestValue * scale))});
        units[indexOf(unit.side)] += unit.count;
        ++stacks[indexOf(unit.side)];
        rowOfStack.push_back(index);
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
        rowOfStack.clear();

    std::ranges::stable_sort(rowOfStack, {},
        [this](int index) { return std::tuple(rows[index].side, rows[index].ref.group, rows[index].id); });
    lineup = {rules};
    for (const int index : rowOfStack) {
        UnitRow& unit = rows[index];
        const auto [attack, shield, hull] = unit.values;
        unit.stack = lineup.size();
        lineup.values.push_back(
            {static_cast<std::int32_t>(attack), static_cast<std::int32_t>(shield), static_cast<std::int32_t>(hull)});
        lineup.counts.push_back(unit.count);
        lineup.attackerStacks += unit.side == Side::Attacker ? 1 : 0;
    }
    for (int shooter = 0; shooter < lineup.size(); ++shooter) {
        for (int target = 0; target < lineup.size(); ++target)
            lineup.blows.emplace_back(lineup.values[shooter].attack, lineup.values[target], rules,
                ofStack(shooter).rapidFireAgainst(ofStack(target).type));
    }
}

int planetOf(const Plan& plan)
{
    const auto found = std::ranges::find(plan.groups, Side::Defender, &Group::side);
    return found == plan.groups.end() ? -1 : static_cast<int>(found - plan.groups.begin());
}

} // namespace muster::fleet
