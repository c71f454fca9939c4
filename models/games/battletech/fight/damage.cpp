// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/fight/state.h"

namespace muster::battletech {

void Engagement::damage(const Blow& blow, int part, double amount, double criticalFactor)
{
    Unit& target = m_board[blow.target];
    const bool isMech = target.chassis == Chassis::Mech;
    const bool isHeadHit = isMech && part == Head;
    Plating& plating = target.plating;
    for (; part >= 0 && amount > 0 && target.fights(); part = isMech ? inwardOf(part) : -1) {
        if (plating.structure[part] <= 0)
            continue;
        const bool isRear = blow.isFromBehind && hasRearArmor(target.chassis, part);
        double& armor = (isRear ? plating.rearArmor : plating.armor)[part];
        const double stopped = std::min(armor, amount);
        const double inside = std::min(plating.structure[part], amount - stopped);
        armor -= stopped;
        plating.structure[part] -= inside;
        amount -= stopped + inside;
        if (m_chronicle)
            m_chronicle.noteHit(blow.attacker, blow.target, part, isRear, stopped + inside);
        if (plating.structure[part] <= hair) {
            losePart(blow, part);
        } else if (isMech && inside > hair) {
            const double lost = 1 - plating.structure[part] / target.design->plating.structure[part];
            if (m_dice.fraction()
                < criticalChance(m_rules->harm, lost, criticalFactor, m_board[blow.attacker].design->isComputer))
                strikeSlot(blow, part);
        }
        amount = amount > hair ? amount : 0;
    }
    if (isHeadHit)
        injure(blow, InjuryCause::HeadHit);
}

void Engagement::strikeSlot(const Blow& blow, int part)
{
    Unit& target = m_board[blow.target];
    const std::vector<Item>& items = target.design->items;
    int occupied = 0;
    for (const Item& item : items)
        occupied += item.part == part ? item.size : 0;
    if (occupied == 0)
        return;
    int index = -1;
    for (auto slot = static_cast<int>(m_dice.below(occupied)); slot >= 0;) {
        ++index;
        slot -= items[index].part == part ? items[index].size : 0;
    }
    if (!target.works(index))
        return;

    const Item& item = items[index];
    Remains& remains = target.remains[index];
    CriticalResult result = CriticalResult::Destroyed;
    if (item.kind == Item::Kind::Weapon && remains.state == Remains::State::Sound)
        result = CriticalResult::Damaged;
    else if (item.kind == Item::Kind::Ammo && 2 * remains.rounds > item.rounds)
        result = CriticalResult::Exploded;
    note(CriticalEvent{.item = index, .result = result}, harmDepth, blow.attacker, blow.target);
    if (result == CriticalResult::Damaged) {
        remains.state = Remains::State::Damaged;
        return;
    }
    remains = {Remains::State::Destroyed};
    if (result == CriticalResult::Exploded) {
        losePart(blow, part);
        injure(blow, InjuryCause::Explosion);
    } else {
        target.refit();
        m_targetChanged = true;
    }
}

void Engagement::losePart(const Blow& blow, int part)
{
    Unit& target = m_board[blow.target];
    Plating& plating = target.plating;
    plating.armor[part] = plating.rearArmor[part] = plating.structure[part] = 0;
    m_targetChanged = true;
    m_work += std::ssize(target.remains);
    note(PartLostEvent{part}, harmDepth, -1, blow.target);
    if (target.chassis != Chassis::Mech || part == Head || part == CentreTorso
        || (plating.structure[LeftLeg] <= 0 && plating.structure[RightLeg] <= 0)) {
        putOut(blow, Fate::Destroyed);
        return;
    }
    for (std::size_t item = 0; item < target.remains.size(); ++item) {
        if (target.design->items[item].part == part)
            target.remains[item] = {Remains::State::Destroyed};
    }
    target.refit();
    if (part == LeftLeg || part == RightLeg)
        target.instability = target.design->stability;
    if (part == LeftTorso || part == RightTorso) {
        if (const int arm = part == LeftTorso ? LeftArm : RightArm; plating.structure[arm] > 0)
            losePart(blow, arm);
        injure(blow, InjuryCause::TorsoLost);
    }
}

void Engagement::injure(const Blow& blow, InjuryCause cause)
{
    Unit& target = m_board[blow.target];
    if (!target.fights())
        return;
    const double health = target.stats[Statistic::Health];
    ++target.injuries;
    note(InjuryEvent{.cause = cause, .injuries = target.injuries, .health = health}, harmDepth, -1, blow.target);
    if (target.injuries >= health)
        putOut(blow, Fate::Incapacitated);
}

void Engagement::shake(const Blow& blow)
{
    Unit& target = m_board[blow.target];
    if (!target.fights() || target.chassis != Chassis::Mech || target.isProne)
        return;
    const double percent = 100 * target.instability / target.design->stability;
    if (target.isUnsteady && isWithin(100, percent)) {
        target.isProne = m_targetChanged = true;
        target.isBraced = false;
        target.pips = 0;
        note(FallEvent{}, volleyDepth, -1, blow.target);
        injure(blow, InjuryCause::Knockdown);
    } else if (!target.isUnsteady && isWithin(unsteadyPercent(*m_rules, target.pilot), percent)) {
        target.isUnsteady = true;
        target.pips = 0;
        note(UnsteadyEvent{percent}, volleyDepth, -1, blow.target);
    }
}

void Engagement::putOut(const Blow& blow, Fate fate)
{
    Unit& target = m_board[blow.target];
    target.fate = fate;
    m_targetChanged = true;
    note(OutEvent{fate}, harmDepth, blow.attacker, blow.target);
    if (m_chronicle)
        m_chronicle.mark({.layer = KillLayer, .owner = blow.target, .at = target.at, .radius = hexMetres});
}

void Engagement::overheat(int index)
{
    Unit& unit = m_board[index];
    const double amount = m_rules->heat.damage[ordinal(unit.weight)];
    note(OverheatEvent{.heat = unit.heat, .damage = amount}, actionDepth, index, -1);
    for (int part = CentreTorso; part < mostParts && unit.fights(); ++part) {
        double& structure = unit.plating.structure[part];
        if (structure <= 0)
            continue;
        structure -= amount;
        if (structure <= hair)
            losePart({.attacker = index, .target = index}, part);
    }
}

} // namespace muster::battletech
