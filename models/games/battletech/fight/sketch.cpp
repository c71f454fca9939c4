// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/fight/sketch.h"

namespace muster::battletech {

void Sketch::draw(const Unit& unit)
{
    const int slot = unit.slot;
    const bool walks = unit.stats[Statistic::Walk] > 0;
    count = std::max(count, slot + 1);
    drawPlace(unit);
    drawPose(unit);
    walk[slot] = static_cast<float>(unit.stats[Statistic::Walk]);
    bestRange[slot] = static_cast<float>(unit.arms.bestRange);
    longest[slot] = static_cast<float>(unit.arms.longest);
    peak[slot] = static_cast<float>(unit.arms.peak);
    blow[slot] = walks ? static_cast<float>(unit.blow.damage) : 0;

    const Slots bit = unit.fights() ? slotBit(slot) : 0;
    const auto note = [&](Slots& slots, bool isIn) { slots = (slots & ~slotBit(slot)) | (isIn ? bit : 0); };
    note(fighting, true);
    note(armed, unit.isArmed());
    note(awake, !unit.isShutDown);
    note(down, unit.isProne || unit.isShutDown);
    note(locked, unit.isLocked);
    note(cloaked, unit.stats[Statistic::StealthCharges] > 0);
    note(immune, unit.stats[Statistic::IndirectImmune] != 0);
    note(advancing, walks && unit.doctrine != Doctrine::Ambush);
    // Unless it was told to hold, it goes by the weapons that it has left.
    const bool isFree = unit.design->doctrine != Doctrine::Hold || unit.arms.total == 0;
    note(brawlers, unit.doctrine == Doctrine::Brawl || (isFree && unit.traits.wouldRatherBrawl));
    note(shooters, unit.isArmed() && unit.doctrine != Doctrine::Spot);
    note(escorts, walks && unit.doctrine != Doctrine::Support);
}

void Sketch::drawPose(const Unit& unit)
{
    const int slot = unit.slot;
    facingEast[slot] = static_cast<float>(unit.facing.x);
    facingSouth[slot] = static_cast<float>(unit.facing.y);
    defence[slot] = static_cast<float>(unit.traits.defence + unit.rules->aim.perPip * unit.pips);
    pips[slot] = static_cast<float>(unit.pips);
    guard[slot] = static_cast<float>(unit.guard());
    worth[slot] = static_cast<float>(unit.worth);
    points[slot] = static_cast<float>(unit.points);
}

} // namespace muster::battletech
