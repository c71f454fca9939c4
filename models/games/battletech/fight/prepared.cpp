// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/fight/prepared.h"

namespace muster::battletech {
namespace {

/// From 1, the first, to 5.
int phaseOf(const Unit& unit)
{
    const int byWeight = static_cast<int>(unit.weight) + (unit.chassis == Chassis::Mech ? 2 : 3);
    const int phase = unit.chassis == Chassis::Turret ? phaseCount : std::min(phaseCount, byWeight);
    return phase - (unit.pilot.has(Ability::MasterTactician) ? 1 : 0);
}

} // namespace

Arena::Arena(Forces itsForces)
    : forces(std::move(itsForces))
    , board(forces)
    , die(forces.rules)
{
    const auto [west, east]
        = std::ranges::minmax_element(board.units(), {}, [](const Unit& unit) { return unit.at.x; });
    const auto [north, south]
        = std::ranges::minmax_element(board.units(), {}, [](const Unit& unit) { return unit.at.y; });
    const Point margin{forces.rules.move.margin, forces.rules.move.margin};
    northWest = Point{west->at.x, north->at.y} - margin;
    southEast = Point{east->at.x, south->at.y} + margin;
    for (int index = 0; index < board.size(); ++index)
        phases[phaseOf(board[index]) - 1][indexOf(board[index].side)].push_back(index);
}

} // namespace muster::battletech
