// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/models/games/fleet/support/oracle.h"

namespace muster::testing {

FleetOracle::FleetOracle(const fleet::Lineup& lineup)
    : m_lineup(lineup)
{
    for (const fleet::Blow& blow : lineup.blows)
        m_rapidFire.push_back(blow.rapidFire);
}

int FleetOracle::fight()
{
    m_soaked = {};
    m_shots = {};
    m_sides[0].clear();
    m_sides[1].clear();
    for (int stack = 0; stack < m_lineup.size(); ++stack) {
        std::vector<Ship>& side = m_sides[indexOf(m_lineup.sideOf(stack))];
        side.insert(side.end(), m_lineup.counts[stack], {stack, fullShield(stack), m_lineup.values[stack].hull});
    }
    int rounds = 0;
    for (; rounds < 6 && !m_sides[0].empty() && !m_sides[1].empty(); ++rounds) {
        for (int side = 0; side < 2; ++side) {
            std::vector<Ship>& enemies = m_sides[1 - side];
            std::size_t living = enemies.size();
            for (const Ship& shooter : m_sides[side]) {
                for (bool again = true; again;) {
                    Ship& target = enemies[m_dice.below(enemies.size())];
                    ++m_shots[side];
                    if (target.hull > 0) {
                        hit(target, m_lineup.values[shooter.stack].attack);
                        living -= target.hull <= 0 ? 1 : 0;
                    }
                    const std::uint32_t rapidFire = m_rapidFire[shooter.stack * m_lineup.size() + target.stack];
                    again = rapidFire > 1 && (living > 0 || m_lineup.rules.fireOutlastsEnemy)
                        && m_dice.below(rapidFire) > 0;
                }
            }
        }
        for (std::vector<Ship>& side : m_sides) {
            std::erase_if(side, [](const Ship& ship) { return ship.hull <= 0; });
            for (Ship& ship : side)
                ship.shield = fullShield(ship.stack);
        }
    }
    m_survivors.assign(m_lineup.size(), 0);
    for (const std::vector<Ship>& side : m_sides) {
        for (const Ship& ship : side)
            ++m_survivors[ship.stack];
    }
    return rounds;
}

int FleetOracle::fullShield(int stack) const
{
    return m_lineup.rules.shieldSteps ? 100 : m_lineup.values[stack].shield;
}

void FleetOracle::hit(Ship& target, std::int64_t attack)
{
    const fleet::ShotRules& rules = m_lineup.rules;
    const std::int64_t shield = m_lineup.values[target.stack].shield;
    const std::int64_t hull = m_lineup.values[target.stack].hull;
    std::int64_t damage = attack;
    bool bounced = false;
    bool held = false;
    const auto points = [&](int state) { return rules.shieldSteps ? (state * shield + 99) / 100 : state; };
    const std::int64_t before = points(target.shield);
    const int shieldBefore = target.shield;
    if (target.shield > 0 && shield > 0) {
        bounced = rules.bounces && 100 * attack < shield + (rules.onePercentBounces ? 1 : 0);
        const std::int64_t taken = rules.shieldSteps ? 100 * attack / shield : attack;
        if (bounced || taken <= target.shield) {
            target.shield -= bounced ? 0 : static_cast<int>(taken);
            damage = 0;
            held = true;
        } else {
            damage = rules.shieldSteps ? (100 * attack - target.shield * shield) / 100 : attack - target.shield;
            target.shield = 0;
        }
    }
    m_soaked[indexOf(m_lineup.sideOf(target.stack))]
        += before - points(target.shield) + (held ? attack - points(shieldBefore - target.shield) : 0);
    target.hull -= static_cast<int>(damage);
    if (rules.explosions && target.hull > 0 && 10LL * target.hull < 7 * hull && (!bounced || rules.bouncesExplode)
        && static_cast<int>(m_dice.below(hull)) >= target.hull)
        target.hull = 0;
}

} // namespace muster::testing
