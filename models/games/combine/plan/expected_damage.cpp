// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/combine/plan/expected_damage.h"

namespace muster::combine {
std::vector<int> exposedUnits(const Setup& setup, const Party& party)
{
    std::vector<int> exposed;
    int guards = 0;
    for (const int index : party.rows) {
        const UnitRow& row = setup.rows[index];
        if (row.startsAble() || (row.startsDisabled() && setup.conditions.leaderExposed == LeaderExposed::LastDead))
            guards += row.count - (exposed.empty() ? 1 : 0);
        exposed.push_back(row.startsStunned() ? 0 : row.count);
    }
    if (guards > 0 && setup.leaderIsProtected(party))
        --exposed.front();
    return exposed;
}

ExpectedDamage::ExpectedDamage(const Setup& setup, const Gun& gun, const Party& enemy)
    : m_gun(&gun)
    , m_fullAtOptimum(setup.conditions.fullAtOptimum)
{
    const std::vector<int> exposed = exposedUnits(setup, enemy);
    int targets = 0;
    double perShot = 0;
    for (std::size_t index = 0; index < exposed.size(); ++index) {
        const Body& body = setup.rows[enemy.rows[index]].body;
        const double hits = exposed[index] * hitChance(threshold(gun.attack, body.dodge), 1, gun.hand);
        m_hitsInFullRange += hits;
        perShot += hits * damageFactor(gun.weapon, gun.hand, body);
        targets += exposed[index];
    }
    m_hitsInFullRange /= std::max(1, targets);
    m_inFullRange = targets > 0 ? perShot / targets * gun.die.mean() * gun.weapon.hits : 0;
}

std::vector<const Party*> ableParties(const Setup& setup, Side side)
{
    std::vector<const Party*> able;
    for (const Party& party : setup.parties) {
        if (party.side == side
            && std::ranges::any_of(party.rows, [&](int index) { return setup.rows[index].startsAble(); }))
            able.push_back(&party);
    }
    return able;
}

std::vector<WeakerSlot> weakerSlots(const Setup& setup, const UnitRow& row, int furthest)
{
    const std::vector<const Party*> enemies = ableParties(setup, opposite(row.side));
    const auto primary = std::ranges::find(row.guns, WeaponSlot::Primary, &Gun::slot);
    const auto secondary = std::ranges::find(row.guns, WeaponSlot::Secondary, &Gun::slot);
    if (enemies.empty() || !row.startsAble() || primary == row.guns.end() || secondary == row.guns.end())
        return {};

    std::vector<ExpectedDamage> expected;
    for (const Gun& gun : row.guns)
        expected.emplace_back(setup, gun, *enemies.front());
    std::vector<WeakerSlot> found;
    for (int range = 0; range <= furthest; ++range) {
        const bool primaryFires = firingSlot(row, range, setup.conditions.fullAtOptimum) == WeaponSlot::Primary;
        WeakerSlot choice{range, primaryFires ? &*primary : &*secondary, primaryFires ? &*secondary : &*primary};
        for (std::size_t index = 0; index < row.guns.size(); ++index) {
            choice.dealt += row.guns[index].slot == choice.fired->slot ? expected[index].at(range) : 0;
            choice.possible += row.guns[index].slot == choice.idle->slot ? expected[index].at(range) : 0;
        }
        // Less than half a point a round is not worth a player's attention.
        if (choice.possible > choice.dealt + 0.5)
            found.push_back(choice);
    }
    return found;
}

} // namespace muster::combine
