// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/models/games/battletech/support/oracle.h"

#include <algorithm>
#include <cmath>

namespace muster::testing {

bool DuelOracle::Fighter::isOut() const
{
    const int health = 3 + (now.guts >= 4 ? 1 : 0) + (now.guts >= 7 ? 1 : 0) + (now.guts >= 10 ? 1 : 0);
    return now.structure[0] == 0 || now.structure[1] == 0 || injuries >= health;
}

void DuelOracle::hit(Fighter& target, int location, int damage)
{
    Mech& mech = target.now;
    target.isMarked |= location == 0;
    for (; damage > 0 && !target.isOut(); location = location >= 4 ? 2 + location % 2 : 1) {
        if (mech.structure[location] == 0)
            continue;
        const int onArmor = std::min(damage, mech.armor[location]);
        const int inside = std::min(damage - onArmor, mech.structure[location]);
        mech.armor[location] -= onArmor;
        mech.structure[location] -= inside;
        damage -= onArmor + inside;
        const double lost = 1 - 1.0 * mech.structure[location] / target.fresh->structure[location];
        for (Weapon& weapon : mech.weapons) {
            if (inside > 0 && weapon.location == location && weapon.takesCriticals && uniform() < std::max(0.5, lost))
                ++weapon.criticals;
        }
        if (mech.structure[location] == 0 && (location == 2 || location == 3)) {
            mech.structure[location + 2] = 0;
            target.isMarked = true;
        }
    }
}

void DuelOracle::attack(const Fighter& shooter, Fighter& target)
{
    std::discrete_distribution<int> front{1, 16, 14, 14, 10, 10, 8, 8};
    for (const Weapon& weapon : shooter.now.weapons) {
        if (weapon.criticals >= 2 || shooter.now.structure[weapon.location] == 0)
            continue;
        const bool isInArm = weapon.location == 4 || weapon.location == 5;
        const int modifiers
            = std::max(0, weapon.accuracy + (weapon.isAtLongRange ? 4 : 0) - (isInArm ? 1 : 0) + 2 * weapon.criticals);
        const int perMille
            = 750 + 25 * shooter.now.gunnery - 50 * std::min(modifiers, 10) - 25 * std::max(0, modifiers - 10);
        const int twentieths = std::clamp((perMille + 25) / 50, 1, 19);
        for (int shot = 0; shot < weapon.shots; ++shot) {
            if (uniform() < twentieths / 20.0)
                hit(target, front(m_random), weapon.damage);
        }
    }
    target.injuries += target.isMarked ? 1 : 0;
    target.isMarked = false;
}

DuelOracle::Trial DuelOracle::fight(const Mech& first, const Mech& second)
{
    Fighter one{&first, first};
    Fighter other{&second, second};
    for (int round = 1;; ++round) {
        attack(one, other);
        if (other.isOut())
            return {true, round};
        attack(other, one);
        if (one.isOut())
            return {false, round};
    }
}

} // namespace muster::testing
