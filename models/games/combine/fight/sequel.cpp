// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/combine/fight/sequel.h"

#include "models/games/combine/plan/schema.h"

#include <cmath>

namespace muster::combine {
namespace {

Pools rested(const UnitRow& row, double seconds)
{
    const auto regain = [](int left, int most, double ticks, int each) {
        return static_cast<int>(std::min<double>(most, left + std::floor(ticks) * each));
    };
    const Pools& maximum = row.maximum;
    Pools pools = row.start;
    pools.shield
        = regain(pools.shield, maximum.shield, seconds / 60 / minutesInHour, shieldRegainedInHour(maximum.shield));
    // A hull needs repairs; it does not heal.
    const int pool = static_cast<int>(row.body.kind == UnitKind::Droid ? Pool::Ionic : Pool::Health);
    pools.inner[pool] = regain(
        pools.inner[pool], maximum.inner[pool], seconds / 60 / minutesInDay, poolRegainedInDay(maximum.inner[pool]));
    return pools;
}

void moveUp(Plan& plan, int rounds)
{
    const std::vector<int> ranges = FieldReader(schema().settings, plan.settings)[keys::laterRanges];
    if (const auto past = std::min<std::ptrdiff_t>(rounds, std::ssize(ranges)); past > 0) {
        plan.settings.set(schema().rangeKey, ranges[past - 1]);
        plan.settings.set(keys::laterRanges, Value::List(ranges.begin() + past, ranges.end()));
    }
    const Setup setup = readSetup(plan);
    for (std::size_t index = 0; const Party& party : setup.parties) {
        Fields& fields = plan.groups[index++].fields;
        if (party.tacticChanges.empty())
            continue;
        Value::List later;
        for (const int round : party.tacticChanges) {
            if (round > rounds + 1)
                later.emplace_back(round - rounds);
        }
        fields.set(keys::tactic, findField(schema().groupFields, keys::tactic)->idOf(party.tacticIn(rounds + 1)));
        fields.set(keys::tacticChanges, later.empty() ? Value() : Value(later));
    }
}

} // namespace

Fields woundsOf(const Pools& left, const Pools& maximum)
{
    const auto ifHurt = [](int now, int most) { return now < most ? Value(now) : Value(); };
    return fieldsOf({{keys::currentHp, ifHurt(left.health(), maximum.health())},
        {keys::currentShield, ifHurt(left.shield, maximum.shield)},
        {keys::currentIonic, ifHurt(left.ionic(), maximum.ionic())}});
}

void carryForward(const Aftermath& left, Plan& next)
{
    if (!left.isOver()) {
        moveUp(next, left.rounds);
        return;
    }
    const double rest = next.settings.at(keys::rest).number();
    if (rest == 0)
        return;
    const Setup setup = readSetup(next);
    for (const UnitRow& row : setup.rows) {
        for (const auto& [key, value] : row.count > 0 ? woundsOf(rested(row, rest), row.maximum) : Fields())
            next.row(row.ref).fields.set(key, value);
    }
}

} // namespace muster::combine
