// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/fight/state.h"

// What a unit does after its move, but for the weapons themselves.

namespace muster::battletech {

State::Deed State::act(int index, double take)
{
    const Unit& unit = field[index];
    const bool hasOtherDeed = unit.pings || unit.mortar >= 0 || unit.pilot.has(Ability::SensorLock);
    const Slots enemies = contacts.targetable(opposite(unit.side));
    const bool hasNoChoice = (enemies & (enemies - 1)) == 0 && !hasOtherDeed && hasOpenedFire;
    const Target target = !hasNoChoice
        ? chooseTarget(*this, index)
        : Target{enemies == 0 ? -1 : field.of(opposite(unit.side))[std::countr_zero(enemies)]};
    if (hasOtherDeed) {
        // With no shot it would brace. A spotter is there to lock, and anyone else needs a clear gain.
        const Doctrine doctrine = doctrineNow(*this, unit);
        const double toBeat
            = (doctrine == Doctrine::Spot ? 0.7 : 2) * std::max(target.expected, take * m_rules->harm.perGuard);
        if (doctrine != Doctrine::Ambush
            && ((unit.mortar >= 0 && bombard(index, toBeat)) || (unit.pings && ping(index, toBeat))
                || lockSensors(index, toBeat)))
            return Deed::Other;
    }
    return target.unit >= 0 && shoot(index, target) ? Deed::Fired : Deed::None;
}

void State::beginAttack(int index)
{
    Unit& unit = field[index];
    SideTally& own = m_tallies[indexOf(unit.side)];
    own.firstAttack = std::min(own.firstAttack, m_step);
    hasOpenedFire = true;
    minds[index].idle = 0;
    if (unit.stats[Statistic::StealthCharges] > 0) {
        ++unit.chargesSpent;
        contacts.noteCharges(field, m_recorder);
    }
}

void State::lock(int index, int target)
{
    Unit& enemy = field[target];
    enemy.isLocked = enemy.isImpaired = true;
    enemy.pips = std::max(0, enemy.pips - static_cast<int>(m_rules->move.lockedPips));
    contacts.sketch(enemy.side).draw(enemy);
    field[index].justFired = 0;
    hasOpenedFire = true;
    note(SensorLockEvent{contacts.line(field, index, target).distance}, actionDepth, index, target);
    if (m_recorder)
        m_recorder.mark({.layer = LockLayer, .owner = index, .at = field[index].at, .to = enemy.at});
}

bool State::lockSensors(int index, double toBeat)
{
    Unit& unit = field[index];
    if (!unit.pilot.has(Ability::SensorLock))
        return false;
    const PerSlot gains = gainsOfLocks(*this, index);
    int chosen = -1;
    for (const int enemy : field.fighting(opposite(unit.side))) {
        const auto gain = static_cast<double>(gains[field[enemy].slot]);
        if (gain > toBeat && !field[enemy].isLocked && contacts.mayLock(unit, index, field[enemy])) {
            toBeat = gain;
            chosen = enemy;
        }
    }
    if (chosen < 0)
        return false;
    lock(index, chosen);
    unit.chargesSpent += unit.stats[Statistic::StealthCharges] > 0 ? 1 : 0;
    if (m_recorder)
        m_recorder.noteAction(Action::SensorLock, chosen);
    contacts.noteCharges(field, m_recorder);
    return true;
}

bool State::ping(int index, double toBeat)
{
    Unit& unit = field[index];
    const ActionRules& rules = m_rules->actions;
    if (minds[index].pingWait > 0 || rules.probeHeat > unit.heatRoom())
        return false;
    const std::vector<int>& enemies = field.of(opposite(unit.side));
    const auto isReached = [&](int enemy) {
        return field[enemy].fights() && !field[enemy].isLocked
            && isWithin(contacts.line(field, index, enemy).distance, rules.probeRadius);
    };
    // Its lancemates can fire on only so many, so each further lock counts for half.
    const PerSlot gains = gainsOfLocks(*this, index);
    double best = 0;
    double sum = 0;
    for (const int enemy : enemies) {
        const double gain
            = isReached(enemy) && contacts.isKnown(field[enemy]) ? static_cast<double>(gains[field[enemy].slot]) : 0;
        best = std::max(best, gain);
        sum += gain;
    }
    if ((best + sum) / 2 <= toBeat)
        return false;
    for (const int enemy : enemies) {
        if (isReached(enemy))
            lock(index, enemy);
    }
    unit.heat += unit.chassis == Chassis::Mech ? rules.probeHeat : 0;
    unit.chargesSpent += unit.stats[Statistic::StealthCharges] > 0 ? 1 : 0;
    minds[index].pingWait = 1 + ceilOf(rules.probeRounds);
    if (m_recorder)
        m_recorder.noteAction(Action::Ping);
    contacts.noteCharges(field, m_recorder);
    return true;
}

bool State::bombard(int index, double toBeat)
{
    Unit& unit = field[index];
    if (unit.itemStates[unit.mortar].rounds == 0)
        return false;
    const Item& mortar = unit.design->items[unit.mortar];
    const Ballistics& shell = mortar.ballistics;
    const auto isStruck
        = [&](const Unit& other, Point centre) { return other.fights() && isInside(other.at, centre, mortar.blast); };
    const auto isHit = [](const Unit& other, int part) {
        return other.plating.structure[part] > 0 && (other.chassis != Chassis::Mech || part != Head);
    };
    int chosen = -1;
    for (const int enemy : field.of(opposite(unit.side))) {
        if (shell.heat > unit.heatRoom() || !contacts.mayFireOn(field[enemy])
            || !isWithin(contacts.line(field, index, enemy).distance, m_rules->actions.barrageRange))
            continue;
        double gain = 0;
        for (const Unit& other : field.units()) {
            // Nobody shells a lancemate.
            for (int part = 0; part < mostParts && isStruck(other, field[enemy].at); ++part)
                gain += isHit(other, part) ? (other.side == unit.side ? -HUGE_VAL : shell.damage) : 0;
        }
        if (gain > toBeat) {
            toBeat = gain;
            chosen = enemy;
        }
    }
    if (chosen < 0)
        return false;

    beginAttack(index);
    --unit.itemStates[unit.mortar].rounds;
    contacts.sketch(unit.side).draw(unit);
    unit.heat += unit.chassis == Chassis::Mech ? shell.heat : 0;
    unit.justFired = 0;
    const Point centre = field[chosen].at;
    double dealt = 0;
    for (const int victim : field.of(opposite(unit.side))) {
        Unit& target = field[victim];
        if (!isStruck(target, centre))
            continue;
        Attack attack{.attacker = index, .target = victim};
        AttackEvent event{.distance = contacts.line(field, index, victim).distance, .deed = Action::Barrage};
        const std::size_t number = m_recorder.note(field, event, actionDepth, index, victim);
        const double amount
            = shell.damage * damageFactor(shell, target) * guardFactor(m_rules->harm, guardLevel(target));
        for (int part = 0; part < mostParts && target.fights(); ++part) {
            event.damage += isHit(target, part) ? amount : 0;
            if (isHit(target, part))
                damage(attack, part, amount, shell.critical);
        }
        jolt(target, shell.instability);
        dealt += attack.dealt = event.damage;
        endAttack(attack);
        if (m_recorder)
            m_recorder.amend(field, number, event);
    }
    m_tallies[indexOf(unit.side)].damage += dealt;
    if (m_recorder) {
        m_recorder.mark({.layer = IndirectLayer, .owner = index, .at = unit.at, .to = centre});
        m_recorder.noteAction(Action::Barrage, chosen, dealt);
    }
    return true;
}

void State::strike(int index, int victim, bool isFromAbove)
{
    Unit& unit = field[index];
    Unit& target = field[victim];
    const Ballistics& blow = isFromAbove ? unit.drop : unit.blow;
    const Action deed = isFromAbove ? Action::FromAbove : Action::Melee;
    SideTally& own = m_tallies[indexOf(unit.side)];
    const double dealtBefore = own.damage;
    beginAttack(index);

    Attack attack = attackOn(index, victim);
    if (m_recorder) {
        const double distance = contacts.line(field, index, victim).distance;
        m_recorder.beginAttack(field, {.distance = distance, .quadrant = attack.quadrant, .deed = deed}, index, victim);
    }
    const int gun = isFromAbove ? dropGun : meleeGun;
    const double chance
        = blowChance(*m_rules, unit, target, blow, isFromAbove, m_recorder ? &m_recorder.modifiersFor(gun) : nullptr);
    target.isBraced = false;
    const double dealt = dealBlow(attack, blow, gun, chance);
    own.damage += dealt;
    endAttack(attack);
    if (m_recorder)
        m_recorder.endAttack(field, dealt, FireLayer);

    if (isFromAbove) {
        Attack landing{.attacker = index, .target = index};
        for (const Part leg : {LeftLeg, RightLeg})
            damage(landing, leg, positivePart(unit.stats[Statistic::LandingDamage]), 0);
        const double stability = unit.stats[Statistic::Stability];
        unit.instability = std::min(stability,
            afterRecovery(unit.instability, stability, 0)
                + m_rules->melee.jumperSegments * stability / stabilitySegments);
        unit.isUnsteady = minds[index].hasDropped = true;
        unit.pips = 0;
        note(UnsteadyEvent{100 * unit.instability / stability}, volleyDepth, -1, index);
        settleHarm(landing);
        if (unit.fights()) {
            unit.takeStock();
            contacts.settle(field, index);
        }
    }
    if (!unit.fights() || !target.fights() || !shoot(index, {victim}, true))
        unit.justFired = 0;
    if (m_recorder)
        m_recorder.noteAction(deed, victim, own.damage - dealtBefore);
}

} // namespace muster::battletech
