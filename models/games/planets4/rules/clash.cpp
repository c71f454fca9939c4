// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/planets4/rules/clash.h"

namespace muster::planets4 {

Initiative whoAttacks(const Parties& parties, int coin, const Rules& rules)
{
    using enum Initiative::Reason;
    const std::array marches{total(parties[0].army) > 0, total(parties[1].army) > 0};
    if (!marches[0] && !marches[1])
        return {NoArmies};
    if (marches[0] != marches[1]) {
        const int armed = marches[0] ? 0 : 1;
        return {isPatrol(parties[armed].mode) ? NoTarget : OnlyArmy, armed};
    }
    const int lead = rules.rank[static_cast<int>(parties[0].mode)] - rules.rank[static_cast<int>(parties[1].mode)];
    Initiative initiative{Toss, coin};
    if (!rules.alwaysTosses && lead != 0)
        initiative = {LowerRank, lead < 0 ? 0 : 1};
    const Party& chosen = parties[initiative.attacker];
    const Party& other = parties[1 - initiative.attacker];
    if (chosen.mode == Mode::AttackAndRun && isInvasion(other.mode)
        && 100 * blockingHeads(other, rules) > rules.blockRatio * blockingHeads(chosen, rules))
        return {initiative.reason, 1 - initiative.attacker, true};
    return initiative;
}

std::int64_t blockingHeads(const Party& party, const Rules& rules)
{
    const Counts& counted = rules.blockCountsArmy ? party.army : party.held;
    return counted[Troop] + counted[HighGuard];
}

std::array<Force, 2> sidesOf(const Party& attacker, const Party& defender)
{
    if (isPatrol(attacker.mode))
        return {{{attacker.race, {attacker.army}}, {defender.race, {defender.army}}}};
    Counts garrison = defender.held;
    for (int kind = 0; kind < kindCount; ++kind)
        garrison[kind] -= defender.army[kind];
    return {{{attacker.race, {attacker.army}}, {defender.race, {garrison, defender.army}}}};
}

Clash::Clash(const Party& attacker, const Party& defender, std::array<int, 2> luck, const Rules& rules)
    : survivors(sidesOf(attacker, defender))
    , volleys{fireVolley(survivors[0], survivors[1], luck[0], rules),
          fireVolley(survivors[1], survivors[0], luck[1], rules)}
{
    if (isInvasion(attacker.mode)) {
        strength = {strengthOf(survivors[0], rules), strengthOf(survivors[1], rules)};
        result = strength[0] > captureLine(strength[1], *attacker.race) ? Result::Taken : Result::Held;
    } else if (attacker.mode == Mode::AttackAndRun) {
        result = Result::Raid;
    }
}

std::int64_t Clash::lost(int side, int kind) const
{
    const Volley& volley = volleys[1 - side];
    return volley.lost[Ready][kind] + volley.lost[Rushing][kind];
}

} // namespace muster::planets4
