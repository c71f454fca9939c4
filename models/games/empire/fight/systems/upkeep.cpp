// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/systems/upkeep.h"

namespace muster::empire {

void loadPod(Ship& ship)
{
    --ship.stock[FluxPods];
    ++ship.record.spent[FluxPods];
    ship.flux = fullFlux;
}

bool hasFlux(const State& state, const Ship& ship, int floor)
{
    return ship.flux >= floor || (state.edition.loadsPodsOnDemand && ship.stock[FluxPods] > 0);
}

bool pay(const State& state, Ship& ship, int cost, int reserve)
{
    if (!hasFlux(state, ship, cost + reserve))
        return false;
    if (ship.flux < cost + reserve) {
        loadPod(ship);
        state.notice(Notice::PodLoaded, ship.index);
    }
    ship.flux -= cost;
    return true;
}

void loadPodIfLow(const State& state, Ship& ship)
{
    if (state.edition.loadsPodsOnDemand || ship.flux >= 5000 || ship.stock[FluxPods] == 0)
        return;
    loadPod(ship);
    state.notice(Notice::PodLoaded, ship.index);
}

void keepShield(const State& state, Ship& ship)
{
    Shield& shield = ship.shield;
    mendShield(state, ship);
    if (!shield.isUp())
        return;
    const int cost = 100 * shield.mark;
    const int floor = state.edition.shieldFluxFloor;
    if (pay(state, ship, cost, floor > 0 ? floor - cost : 0)) {
        shield.charge = std::min(shield.capacity(), shield.charge + 3 * shield.mark);
    } else {
        shield = {shield.mark};
        state.notice(Notice::ShieldFailed, ship.index);
    }
}

void mendShield(const State& state, Ship& ship)
{
    if (ship.shield.state != Shield::State::Broken)
        return;
    ship.shield.mend();
    if (ship.shield.state == Shield::State::Down)
        state.notice(Notice::ShieldMended, ship.index);
}

void keepCloak(const State& state, Ship& ship)
{
    if (!ship.isCloaked() || pay(state, ship, state.bbs.cloakFlux))
        return;
    ship.cloakAge = Ship::uncloaked;
    state.notice(Notice::CloakFailed, ship.index);
}

void regainFlux(const State& state, Ship& ship)
{
    ship.flux = std::min(fullFlux, ship.flux + state.edition.fluxPerTick);
}

void chargePhaser(const State& state, Ship& ship)
{
    if (ship.phaserCharge < fullPhaserCharge && ship.works(Phaser) && pay(state, ship, 57, state.edition.fluxReserve))
        ship.phaserCharge = std::min(fullPhaserCharge, ship.phaserCharge + phaserRecharge(ship.phaserMark));
}

void dropShield(Ship& ship)
{
    if (ship.shield.isUp())
        ship.shield.state = Shield::State::Down;
}

} // namespace muster::empire
