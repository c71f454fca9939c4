// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/systems/upkeep.h"

namespace muster::empire {

void loadPod(Ship& ship)
{
    --ship.stock[FluxPods];
    ++ship.record.spent[FluxPods];
    ship.flux = fullFlux;
}

bool hasFlux(const Galaxy& galaxy, const Ship& ship, int floor)
{
    return ship.flux >= floor || (galaxy.edition.loadsPodsOnDemand && ship.stock[FluxPods] > 0);
}

bool pay(const Galaxy& galaxy, Ship& ship, int cost, int reserve)
{
    if (!hasFlux(galaxy, ship, cost + reserve))
        return false;
    if (ship.flux < cost + reserve) {
        loadPod(ship);
        galaxy.notice(Notice::PodLoaded, ship.index);
    }
    ship.flux -= cost;
    return true;
}

void loadPodIfLow(const Galaxy& galaxy, Ship& ship)
{
    if (galaxy.edition.loadsPodsOnDemand || ship.flux >= 5000 || ship.stock[FluxPods] == 0)
        return;
    loadPod(ship);
    galaxy.notice(Notice::PodLoaded, ship.index);
}

void keepShield(const Galaxy& galaxy, Ship& ship)
{
    Shield& shield = ship.shield;
    mendShield(galaxy, ship);
    if (!shield.isUp())
        return;
    const int cost = 100 * shield.mark;
    const int floor = galaxy.edition.shieldFluxFloor;
    if (pay(galaxy, ship, cost, floor > 0 ? floor - cost : 0)) {
        shield.charge = std::min(shield.capacity(), shield.charge + 3 * shield.mark);
    } else {
        shield = {shield.mark};
        galaxy.notice(Notice::ShieldFailed, ship.index);
    }
}

void mendShield(const Galaxy& galaxy, Ship& ship)
{
    if (ship.shield.state != Shield::State::Broken)
        return;
    ship.shield.mend();
    if (ship.shield.state == Shield::State::Down)
        galaxy.notice(Notice::ShieldMended, ship.index);
}

void keepCloak(const Galaxy& galaxy, Ship& ship)
{
    if (!ship.isCloaked() || pay(galaxy, ship, galaxy.board.cloakFlux))
        return;
    ship.cloakAge = Ship::uncloaked;
    galaxy.notice(Notice::CloakFailed, ship.index);
}

void regainFlux(const Galaxy& galaxy, Ship& ship)
{
    ship.flux = std::min(fullFlux, ship.flux + galaxy.edition.fluxPerTick);
}

void chargePhaser(const Galaxy& galaxy, Ship& ship)
{
    if (ship.phaserCharge < fullPhaserCharge && ship.works(Phaser) && pay(galaxy, ship, 57, galaxy.edition.fluxReserve))
        ship.phaserCharge = std::min(fullPhaserCharge, ship.phaserCharge + phaserRecharge(ship.phaserMark));
}

void dropShield(Ship& ship)
{
    if (ship.shield.isUp())
        ship.shield.state = Shield::State::Down;
}

} // namespace muster::empire
