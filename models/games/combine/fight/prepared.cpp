// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/combine/fight/prepared.h"

namespace muster::combine {
namespace {

Unit freshUnit(const UnitRow& row, int index)
{
    Unit unit{.pools = row.start,
        .row = index,
        .dodge = row.body.dodge,
        .isDroid = row.body.kind == UnitKind::Droid,
        .outAt = outAt(row.body.kind)};
    if (row.startsStunned())
        unit.status = Status::Stunned;
    if (row.startsDisabled()) {
        unit.status = Status::Disabled;
        unit.disabledUntil = minutesInDay;
    }
    return unit;
}

std::vector<Aim> aimsAt(const Setup& setup, const UnitRow& row, int range, int firstEffect)
{
    std::vector<Aim> aims;
    for (int index = 0; index < std::ssize(row.guns); ++index) {
        const Gun& gun = row.guns[index];
        if (!fires(row, gun, range, setup.conditions.fullAtOptimum))
            continue;
        Aim aim{index, firstEffect + index * static_cast<int>(setup.rows.size()), gun.weapon.hits,
            static_cast<int>(gun.weapon.type->pool), gun.slot != WeaponSlot::Unarmed, gun.die};
        for (int dodge = 0; dodge <= highestSkill; ++dodge)
            aim.chance[dodge] = hitChance(gun, dodge, range, setup.conditions.fullAtOptimum);
        aims.push_back(aim);
    }
    return aims;
}

} // namespace

Prepared::Prepared(Setup setup)
    : m_setup(std::move(setup))
    , m_aims(std::ranges::max(conditions().ranges) + 1)
{
    for (const Party& party : m_setup.parties) {
        const auto first = static_cast<int>(m_units.size());
        for (const int index : party.rows)
            m_units.insert(m_units.end(), m_setup.rows[index].count, freshUnit(m_setup.rows[index], index));
        m_parties.push_back({first, static_cast<int>(m_units.size())});
    }

    std::vector<int> firstEffects;
    for (const UnitRow& row : m_setup.rows) {
        firstEffects.push_back(static_cast<int>(m_effects.size()));
        for (const Gun& gun : row.guns) {
            for (const UnitRow& target : m_setup.rows)
                m_effects.push_back(
                    {damageFactor(gun.weapon, gun.hand, target.body), poolFloor(*gun.weapon.type, target.body.kind)});
        }
    }
    for (const int range : conditions().ranges) {
        for (std::size_t index = m_aims[range].size(); index < m_setup.rows.size(); ++index)
            m_aims[range].push_back(aimsAt(m_setup, m_setup.rows[index], range, firstEffects[index]));
    }
}

} // namespace muster::combine
