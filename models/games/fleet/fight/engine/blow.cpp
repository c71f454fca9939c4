// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/fleet/fight/engine/blow.h"

#include "models/games/fleet/fight/engine/draws.h"

namespace muster::fleet {
namespace {

constexpr std::int32_t cells = 100;

} // namespace

Health fullHealth(const CombatValues& values, const ShotRules& rules)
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
    pierces = fullHealth(target, rules).shield < needed;
    kills = pierces && attack - target.shield >= target.hull;
    fitsFloats = std::max({attack, target.shield, target.hull}) < 1 << 23;
}

Blow::Endured Blow::endure(Health health, std::int64_t hits) const
{
    const std::int64_t held = heldOf(health, hits);
    const double each = survival(health.hull, true);
    Endured endured{
        {static_cast<std::int32_t>(health.shield - held * step), health.hull}, each < 1 ? power(each, held) : 1};
    if (held == hits)
        return endured;

    const std::int64_t later = hits - held - 1;
    const std::int32_t first = health.hull - damageTo(endured.health);
    if (first <= 0 || static_cast<Wide>(later) * attack >= first)
        return {{}, 0};
    const auto last = static_cast<std::int32_t>(first - later * attack);
    endured.health = {0, last};
    if (attack == 0) {
        endured.survival *= power(survival(last, false), later + 1);
        return endured;
    }
    for (std::int64_t hull = last; hull <= std::min(first, frail) && endured.survival > noChance; hull += attack)
        endured.survival *= static_cast<double>(hull) * perHull;
    return endured;
}

double Blow::soakedBy(Health health, std::int64_t hits, std::int64_t units, std::int64_t lost, Dice& dice) const
{
    const std::int64_t held = heldOf(health, hits);
    const double breaking = held < hits ? points(static_cast<std::int32_t>(health.shield - held * step)) : 0;
    const double each = survival(health.hull, true);
    double soaked = 0;
    for (std::int64_t hit = 1; hit <= held && lost > 0 && each < 1; ++hit) {
        const std::int64_t now = binomial(dice, lost,
            (1 - each)
                / (1
                    - endure({static_cast<std::int32_t>(health.shield - (hit - 1) * step), health.hull}, hits - hit + 1)
                        .survival));
        soaked += static_cast<double>(now) * soakedHolding(health, hit);
        lost -= now;
        units -= now;
    }
    return soaked + static_cast<double>(units) * (soakedHolding(health, held) + breaking);
}

} // namespace muster::fleet
