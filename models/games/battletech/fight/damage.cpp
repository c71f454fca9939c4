// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/fight/state.h"

namespace muster::battletech {
namespace {

constexpr int itemWork = 20;

} // namespace

void State::damage(Attack& attack, int part, double amount, double criticalFactor)
{
    Unit& target = field[attack.target];
    const bool isMech = target.chassis == Chassis::Mech;
    const bool isHeadHit = isMech && part == Head;
    Plating& plating = target.plating;
    for (; part >= 0 && amount > 0 && target.fights(); part = isMech ? inward[part] : -1) {
        if (plating.structure[part] <= 0)
            continue;
        const bool isRear = attack.quadrant == Quadrant::Behind && hasRearArmor(target.chassis, part);
        double& armor = (isRear ? plating.rearArmor : plating.armor)[part];
        const double stopped = std::min(armor, amount);
        const double inside = std::min(plating.structure[part], amount - stopped);
        armor -= stopped;
        plating.structure[part] -= inside;
        amount -= stopped + inside;
        if (m_recorder)
            m_recorder.noteHit(attack.attacker, attack.target, part, isRear, stopped + inside);
        if (plating.structure[part] <= epsilon) {
            losePart(attack, part);
        } else if (isMech && inside > epsilon) {
            const double lost = 1 - plating.structure[part] / target.design->plating.structure[part];
            if (m_rolls.fraction()
                < criticalChance(m_rules->harm, lost, criticalFactor, field[attack.attacker].design->isComputer))
                strikeSlot(attack, part);
        }
        amount = amount > epsilon ? amount : 0;
    }
    if (isHeadHit)
        attack.injury = attack.injury.value_or(InjuryCause::HeadHit);
}

void State::strikeSlot(Attack& attack, int part)
{
    Unit& target = field[attack.target];
    const std::vector<int>& slots = target.design->filled[part];
    if (slots.empty())
        return;
    const int index = slots[pick(m_rolls(), static_cast<std::uint32_t>(slots.size()))];
    if (!target.works(index))
        return;

    const Item& item = target.design->items[index];
    ItemState& left = target.itemStates[index];
    CriticalResult result = CriticalResult::Destroyed;
    if (item.kind == Item::Kind::Weapon && left.condition == ItemState::Condition::Sound)
        result = CriticalResult::Damaged;
    else if (item.explodes || (item.kind == Item::Kind::Ammo && 2 * left.rounds > item.rounds))
        result = CriticalResult::Exploded;
    note(CriticalEvent{.item = index, .result = result}, harmDepth, attack.attacker, attack.target);
    if (result == CriticalResult::Damaged) {
        left.condition = ItemState::Condition::Damaged;
        target.damaged |= gunBit(
            static_cast<int>(std::ranges::find(target.design->guns, index, &Gun::item) - target.design->guns.begin()));
        return;
    }
    if (result == CriticalResult::Exploded) {
        attack.injury = attack.injury.value_or(InjuryCause::Explosion);
        losePart(attack, part);
    } else {
        breakItem(attack, index);
    }
}

void State::losePart(Attack& attack, int part)
{
    Unit& target = field[attack.target];
    Plating& plating = target.plating;
    plating.armor[part] = plating.rearArmor[part] = plating.structure[part] = 0;
    note(PartLostEvent{part}, harmDepth, -1, attack.target);
    if (target.chassis != Chassis::Mech || part == Head || part == CentreTorso
        || (plating.structure[LeftLeg] <= 0 && plating.structure[RightLeg] <= 0)) {
        putOut(attack, Fate::Destroyed);
        return;
    }
    for (const int item : target.design->mounted[part]) {
        if (target.works(item))
            breakItem(attack, item);
    }
    target.outdated = std::max(target.outdated, Outdated::Rounds);
    if (part == LeftLeg || part == RightLeg)
        target.instability = target.stats[Statistic::Stability];
    if (part == LeftTorso || part == RightTorso) {
        if (const int arm = part == LeftTorso ? LeftArm : RightArm; plating.structure[arm] > 0)
            losePart(attack, arm);
        attack.injury = attack.injury.value_or(InjuryCause::TorsoLost);
    }
}

void State::breakItem(Attack& attack, int item)
{
    Unit& target = field[attack.target];
    target.lose(item);
    m_work += itemWork;
    if (const Item& lost = target.design->items[item]; !lost.isPlain && lost.bearsOnContacts())
        attack.change.add(UnitChange::Whole);
}

void State::jolt(Unit& target, double instability)
{
    const double taken
        = instability * target.stats[Statistic::InstabilityTaken] * (target.isBraced || target.isSureFooted ? 0.5 : 1);
    if (target.chassis == Chassis::Mech)
        target.instability = std::clamp(target.instability + taken, 0.0, target.stats[Statistic::Stability]);
}

void State::settleHarm(const Attack& attack)
{
    Unit& target = field[attack.target];
    target.setPoints(target.outdated == Outdated::Nothing ? target.points - attack.dealt : target.plating.total());
    // A mech that can still strike need not count its weapons until its turn, which may never come.
    const bool takesStock = target.outdated > (target.strikes() ? Outdated::Cooling : Outdated::Nothing);
    UnitChange change = attack.change;
    if (takesStock && target.fights()) {
        target.takeStock();
        change.add(UnitChange::Traits);
    }
    if (change)
        noteChange(attack.target, change);
    else
        contacts.sketch(target.side).drawPose(target);
}

void State::injure(Attack& attack, InjuryCause cause)
{
    Unit& target = field[attack.target];
    if (!target.fights())
        return;
    const double health = target.stats[Statistic::Health];
    ++target.injuries;
    note(InjuryEvent{.cause = cause, .injuries = target.injuries, .health = health}, harmDepth, -1, attack.target);
    if (target.injuries >= health)
        putOut(attack, Fate::Incapacitated);
}

void State::shake(Attack& attack)
{
    Unit& target = field[attack.target];
    if (target.instability < target.traits.unsteadyAt || !target.fights() || target.isProne)
        return;
    const double percent = 100 * target.instability / target.stats[Statistic::Stability];
    if (target.isUnsteady && isWithin(100, percent)) {
        target.isProne = true;
        attack.change.add(UnitChange::Traits | UnitChange::AsObserver);
        target.isBraced = false;
        target.pips = 0;
        note(FallEvent{}, volleyDepth, -1, attack.target);
        injure(attack, InjuryCause::Knockdown);
    } else if (!target.isUnsteady) {
        target.isUnsteady = true;
        target.pips = 0;
        note(UnsteadyEvent{percent}, volleyDepth, -1, attack.target);
    }
}

void State::putOut(Attack& attack, Fate fate)
{
    const Unit& target = field[attack.target];
    field.putOut(attack.target, fate);
    attack.change.add(UnitChange::Whole);
    note(OutEvent{fate}, harmDepth, attack.attacker, attack.target);
    if (m_recorder)
        m_recorder.mark({.layer = KillLayer, .owner = attack.target, .at = target.at, .radius = hexMetres});
}

void State::overheat(int index)
{
    Unit& unit = field[index];
    const double amount = m_rules->heat.damage[ordinal(unit.weight)];
    note(OverheatEvent{.heat = unit.heat, .damage = amount}, actionDepth, index, -1);
    Attack burning{.attacker = index, .target = index};
    for (int part = CentreTorso; part < mostParts && unit.fights(); ++part) {
        double& structure = unit.plating.structure[part];
        if (structure <= 0)
            continue;
        structure -= amount;
        if (structure <= epsilon)
            losePart(burning, part);
    }
    if (burning.injury)
        injure(burning, *burning.injury);
    settleHarm(burning);
}

} // namespace muster::battletech
