// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/combine/fight/sequel.h"

#include "models/games/combine/fight/state.h"
#include "models/games/combine/plan/schema.h"

#include <cmath>

namespace muster::combine {
namespace {

Pools rested(const Unit& unit, const Pools& maximum, double seconds)
{
    const auto regain = [](int left, int most, double ticks, int each) {
        return static_cast<int>(std::min<double>(most, left + std::floor(ticks) * each));
    };
    Pools pools = unit.pools;
    pools.shield
        = regain(pools.shield, maximum.shield, seconds / 60 / minutesInHour, shieldRegainedInHour(maximum.shield));
    // A hull needs repairs; it does not heal.
    const int pool = static_cast<int>(unit.isDroid ? Pool::Ionic : Pool::Health);
    pools.inner[pool] = regain(
        pools.inner[pool], maximum.inner[pool], seconds / 60 / minutesInDay, poolRegainedInDay(maximum.inner[pool]));
    return pools;
}

} // namespace

Aftermath aftermathOf(const Plan& plan, std::uint64_t seed, std::int64_t trial)
{
    const Prepared prepared(readSetup(plan));
    State state(prepared);
    state.start(diceFor(seed, trial, std::nullopt), nullptr);
    while (!state.isOver())
        state.fightRound();

    const double rest = plan.settings.at(keys::rest).number();
    std::map<RowRef, std::vector<Row>> survivors;
    for (const Unit& unit : state.units()) {
        const UnitRow& type = prepared.setup().rows[unit.row];
        std::vector<Row>& rows = survivors[type.ref];
        if (unit.status == Status::Dead)
            continue;
        const Pools pools = rested(unit, type.maximum, rest);
        Row row = plan.row(type.ref);
        row.id.clear();
        for (const auto& [key, left, most] : {std::tuple(keys::currentHp, pools.health(), type.maximum.health()),
                 {keys::currentShield, pools.shield, type.maximum.shield},
                 {keys::currentIonic, pools.ionic(), type.maximum.ionic()}})
            row.fields.set(key, left < most ? Value(left) : Value());
        row.count = 1;
        if (!rows.empty() && rows.back().fields == row.fields)
            ++rows.back().count;
        else
            rows.push_back(std::move(row));
    }

    const bool attackersStand = state.totals(Side::Attacker).able > 0;
    const bool isDecided = attackersStand != (state.totals(Side::Defender).able > 0);
    Aftermath after{plan, isDecided ? winFor(attackersStand ? Side::Attacker : Side::Defender) : Outcome::Draw};
    for (Group& group : after.plan.groups)
        group.units.clear();
    for (const RowRef ref : plan.rows()) {
        const auto fought = survivors.find(ref);
        std::ranges::copy(fought == survivors.end() ? std::vector{plan.row(ref)} : fought->second,
            std::back_inserter(after.plan.groups[ref.group].units));
    }
    return after;
}

} // namespace muster::combine
