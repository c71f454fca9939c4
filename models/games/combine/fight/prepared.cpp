// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/combine/fight/prepared.h"

namespace muster::combine {
namespace {

Unit freshUnit(const Fighter& fighter, int index)
{
    Unit unit{.pools = fighter.start,
        .fighter = index,
        .dodge = fighter.body.dodge,
        .isDroid = fighter.body.kind == UnitKind::Droid,
        .outAt = outAt(fighter.body.kind)};
    if (fighter.startsStunned())
        unit.status = Status::Stunned;
    if (fighter.startsDisabled()) {
        unit.status = Status::Disabled;
        unit.disabledUntil = minutesInDay;
    }
    return unit;
}

std::vector<Aim> aimsAt(const Forces& forces, const Fighter& fighter, int range, int firstEffect)
{
    std::vector<Aim> aims;
    for (int index = 0; index < std::ssize(fighter.guns); ++index) {
        const Gun& gun = fighter.guns[index];
        if (!fires(fighter, gun, range, forces.conditions.fullAtOptimum))
            continue;
        Aim aim{index, firstEffect + index * static_cast<int>(forces.fighters.size()), gun.weapon.hits,
            static_cast<int>(gun.weapon.type->pool), gun.slot != WeaponSlot::Unarmed, gun.die};
        for (int dodge = 0; dodge <= highestSkill; ++dodge)
            aim.chance[dodge] = hitChance(gun, dodge, range, forces.conditions.fullAtOptimum);
        aims.push_back(aim);
    }
    return aims;
}

} // namespace

Arena::Arena(Forces forces)
    : m_forces(std::move(forces))
    , m_aims(std::ranges::max(conditions().ranges) + 1)
{
    for (const Party& party : m_forces.parties) {
        const auto first = static_cast<int>(m_units.size());
        for (const int index : party.fighters)
            m_units.insert(m_units.end(), m_forces.fighters[index].count, freshUnit(m_forces.fighters[index], index));
        m_parties.push_back({first, static_cast<int>(m_units.size())});
    }

    std::vector<int> firstEffects;
    for (const Fighter& fighter : m_forces.fighters) {
        firstEffects.push_back(static_cast<int>(m_effects.size()));
        for (const Gun& gun : fighter.guns) {
            for (const Fighter& target : m_forces.fighters)
                m_effects.push_back(
                    {damageFactor(gun.weapon, gun.hand, target.body), poolFloor(*gun.weapon.type, target.body.kind)});
        }
    }
    for (const int range : conditions().ranges) {
        for (std::size_t index = m_aims[range].size(); index < m_forces.fighters.size(); ++index)
            m_aims[range].push_back(aimsAt(m_forces, m_forces.fighters[index], range, firstEffects[index]));
    }
}

} // namespace muster::combine
