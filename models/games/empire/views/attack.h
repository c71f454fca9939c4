// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/views/matchups.h"

namespace muster::empire {

/// One weapon against one ship, with its shields as they are.
struct Attack
{
    const Setup& setup;
    Weapon weapon;
    const Unit& from;
    const ShipPlan* shooter; ///< none for a planet or a placed mine
    const ShipPlan& target;
    bool isShielded;
    double range = setup.range;

    int raisedMark() const { return isShielded ? target.shield : 0; }
    bool isProjectile() const { return weapon == Weapon::Torpedo || weapon == Weapon::Missile; }
    Item item() const { return weapon == Weapon::Torpedo ? Torpedoes : Missiles; }
    Beam beam() const { return weapon == Weapon::Phaser ? phaserOf(*shooter) : hyperPhaserOf(*shooter); }
    double distance() const { return shooter ? range : distanceBetween(from.at, target.at); }
    double scanRange() const { return setup.scanRangeOf(*shooter, shooter->upgrades); }
    double lock() const { return std::min(scanRange(), lockLimit(setup.rules, item(), shooter->speed, target.speed)); }

    Flight flight() const
    {
        return flightOf(setup.rules,
            Projectile::launchedAt(item(), std::min(distance(), 50'000.0), shooter->conduct.charge), target.speed);
    }

    bool reaches() const
    {
        if (isProjectile())
            return distance() < lock() && flight().hits;
        if (weapon == Weapon::Mine)
            return distance() < blastRadius;
        return weapon == Weapon::IonCannon
            || (distance() < beam().reach() && (weapon == Weapon::Phaser || distance() < scanRange()));
    }

    Effect effect() const
    {
        const Rules& rules = setup.rules;
        switch (weapon) {
        case Weapon::Torpedo:
            return torpedoEffect(rules, target, raisedMark());
        case Weapon::Missile:
            return missileEffect(rules, flight().chargeLeft, target, raisedMark());
        case Weapon::Mine:
            return mineEffect(rules, distance(), target, raisedMark());
        case Weapon::IonCannon:
            return ionEffect(rules, raisedMark());
        default:
            return reaches() ? beamEffect(rules, beam(), target, distance(), raisedMark()) : Effect();
        }
    }

    /// Hull damage in a tick, when it is fired as often as it can be.
    std::optional<double> rate(const Effect& hit) const
    {
        if (weapon == Weapon::Mine)
            return std::nullopt;
        if (!reaches())
            return 0;
        if (isProjectile()) {
            const int tubes = setup.rules.edition.launchersReload
                ? std::max(1, shooter->type.fitted[*launcherOf(item())])
                : mostInbound;
            return hit.mean * std::min<double>(tubes, 1.0 * mostInbound / flight().ticks);
        }
        if (weapon != Weapon::Phaser)
            return hit.mean;
        Beam early = beam();
        const int ticks = (leastPhaserCharge - 1) / phaserRecharge(early.mark) + 1;
        early.charge = std::min(fullPhaserCharge, ticks * phaserRecharge(early.mark));
        return beamEffect(setup.rules, early, target, distance(), raisedMark()).mean / ticks;
    }

    bool isReady() const
    {
        if (!shooter || weapon == Weapon::Phaser)
            return true;
        return weapon == Weapon::HyperPhaser ? !isShielded : carries(*shooter, weapon == Weapon::Mine ? Mines : item());
    }

    Text weaponText() const
    {
        const bool isDrawn = shooter && shooter->drawsPhaser;
        switch (weapon) {
        case Weapon::Phaser:
            return markedIf(isDrawn, TR("empire", "Phaser, mark %1").with(shooter->phaser));
        case Weapon::HyperPhaser:
            return markedIf(isDrawn, TR("empire", "Hyper-phaser"));
        case Weapon::Torpedo:
            return TR("empire", "Torpedo");
        case Weapon::Missile:
            return TR("empire", "Missile of %1").with(shooter->conduct.charge);
        default:
            return weapon == Weapon::Mine ? TR("empire", "Mine") : TR("empire", "Ion cannon");
        }
    }

    Text targetText(const Plan& plan) const
    {
        return (isShielded ? TR("empire", "%1, shields up") : TR("empire", "%1, shields down"))
            .with(labelOf(plan, target));
    }
};

} // namespace muster::empire
