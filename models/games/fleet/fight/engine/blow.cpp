// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/fleet/fight/engine/blow.h"

#include "models/games/fleet/fight/engine/draws.h"

#include <cmath>

namespace muster::fleet {
namespace {

constexpr std::int32_t cells = 100;

} // namespace

Craft freshCraft(const CombatValues& values, const ShotRules& rules)
{
    return {rules.shieldSteps && values.shield > 0 ? cells : values.shield, values.hull};
}

Blow::Blow(
    std::int32_t shooterAttack, const CombatValues& target, const ShotRules& rules, std::uint32_t shooterRapidFire)
    : attack(shooterAttack)
    , frail(rules.explosions ? static_cast<std::int32_t>((7LL * target.hull + 9) / 10 - 1) : 0)
    , fullHull(target.hull)
    , rapidFire(shooterRapidFire)
    , pointsPerStep(
          rules.shieldSteps ? (static_cast<std::uint64_t>(target.shield) << 32U) / cells : std::uint64_t{1} << 32U)
    , perHull(1.0 / target.hull)
    , endsTurn(1.0 / shooterRapidFire)
{
    const std::int64_t hundredfold = std::int64_t{cells} * attack;
    const bool bounces
        = rules.bounces && (hundredfold < target.shield || (hundredfold == target.shield && rules.onePercentBounces));
    if (!bounces)
        step = rules.shieldSteps
            ? static_cast<std::int32_t>(std::min<std::int64_t>(cells + 1, hundredfold / std::max(1, target.shield)))
            : attack;
    needed = std::max(1, step);
    heldExplodes = bounces && !rules.bouncesExplode ? 0 : -1;
    // Whole steps round in the shield's favour, so it may hold a shot a little stronger than itself.
    pierces = freshCraft(target, rules).shield < needed;
    kills = pierces && attack - target.shield >= target.hull;
}

Blow::Ordeal Blow::endure(Craft craft, std::int64_t hits) const
{
    const std::int64_t held = heldOf(craft, hits);
    const double each = survival(craft.hull, true);
    Ordeal ordeal{
        {static_cast<std::int32_t>(craft.shield - held * step), craft.hull}, each < 1 ? power(each, held) : 1};
    if (held == hits)
        return ordeal;

    const std::int64_t later = hits - held - 1;
    const std::int32_t first = craft.hull - damageTo(ordeal.craft);
    if (first <= 0 || static_cast<Wide>(later) * attack >= first)
        return {{}, 0};
    const auto last = static_cast<std::int32_t>(first - later * attack);
    ordeal.craft = {0, last};
    if (attack == 0) {
        ordeal.survival *= power(survival(last, false), later + 1);
        return ordeal;
    }
    for (std::int64_t hull = last; hull <= std::min(first, frail) && ordeal.survival > noChance; hull += attack)
        ordeal.survival *= static_cast<double>(hull) * perHull;
    return ordeal;
}

double Blow::soakedBy(Craft craft, std::int64_t hits, std::int64_t units, std::int64_t lost, Dice& dice) const
{
    const std::int64_t held = heldOf(craft, hits);
    const double breaking = held < hits ? points(static_cast<std::int32_t>(craft.shield - held * step)) : 0;
    const double each = survival(craft.hull, true);
    double soaked = 0;
    for (std::int64_t hit = 1; hit <= held && lost > 0 && each < 1; ++hit) {
        const std::int64_t now = binomial(dice, lost,
            (1 - each)
                / (1
                    - endure({static_cast<std::int32_t>(craft.shield - (hit - 1) * step), craft.hull}, hits - hit + 1)
                        .survival));
        soaked += static_cast<double>(now) * soakedHolding(craft, hit);
        lost -= now;
        units -= now;
    }
    return soaked + static_cast<double>(units) * (soakedHolding(craft, held) + breaking);
}

} // namespace muster::fleet
