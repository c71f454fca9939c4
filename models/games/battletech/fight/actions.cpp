// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/fight/state.h"

// What a unit does after its move, but for the weapons themselves.

namespace muster::battletech {

bool State::act(int index, double take)
{
    const Unit& unit = m_field[index];
    const auto [target, expected] = chooseTarget(index);
    if (unit.pings || unit.mortar >= 0 || unit.pilot.has(Ability::SensorLock)) {
        // With no shot it would brace. A spotter is there to lock, and anyone else needs a clear gain.
        const Doctrine doctrine = doctrineNow(situation(), index);
        const double toBeat
            = (doctrine == Doctrine::Spot ? 0.7 : 1.4) * std::max(expected, take * m_rules->harm.perGuard);
        if (doctrine != Doctrine::Ambush
            && (bombard(index, toBeat) || ping(index, toBeat) || lockSensors(index, toBeat)))
            return true;
    }
    return target >= 0 && shoot(index, target, gunsThatReach(index, target));
}

void State::beginAttack(int index)
{
    Unit& unit = m_field[index];
    SideTally& own = m_tallies[indexOf(unit.side)];
    own.firstAttack = std::min(own.firstAttack, m_step);
    m_hasOpenedFire = true;
    m_minds[index].idle = 0;
    if (unit.stats[Statistic::StealthCharges] > 0) {
        ++unit.chargesSpent;
        m_contacts.share(m_field, m_recorder);
    }
}

void State::lock(int index, int target)
{
    Unit& enemy = m_field[target];
    enemy.isLocked = enemy.isImpaired = true;
    enemy.pips = std::max(0, enemy.pips - static_cast<int>(m_rules->move.lockedPips));
    m_field[index].justFired = 0;
    m_hasOpenedFire = true;
    note(SensorLockEvent{m_contacts.line(index, target).distance}, actionDepth, index, target);
    if (m_recorder)
        m_recorder.mark({.layer = LockLayer, .owner = index, .at = m_field[index].at, .to = enemy.at});
}

bool State::lockSensors(int index, double toBeat)
{
    Unit& unit = m_field[index];
    if (!unit.pilot.has(Ability::SensorLock))
        return false;
    int chosen = -1;
    for (const int enemy : m_field.of(opposite(unit.side))) {
        if (!m_field[enemy].fights() || m_field[enemy].isLocked || !m_contacts.mayLock(index, enemy))
            continue;
        if (const double gain = gainOfLock(situation(), index, enemy); gain > toBeat) {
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
    m_contacts.share(m_field, m_recorder);
    return true;
}

bool State::ping(int index, double toBeat)
{
    Unit& unit = m_field[index];
    const ActionRules& rules = m_rules->actions;
    if (!unit.pings || m_minds[index].pingWait > 0 || rules.probeHeat > heatRoom(unit))
        return false;
    const std::vector<int>& enemies = m_field.of(opposite(unit.side));
    const auto isReached = [&](int enemy) {
        return m_field[enemy].fights() && !m_field[enemy].isLocked
            && isWithin(m_contacts.line(index, enemy).distance, rules.probeRadius);
    };
    // Its lancemates can fire on only so many, so each further lock counts for half.
    double best = 0;
    double sum = 0;
    for (const int enemy : enemies) {
        const double gain = isReached(enemy) && m_contacts.isKnown(enemy) ? gainOfLock(situation(), index, enemy) : 0;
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
    m_minds[index].pingWait = 1 + ceilOf(rules.probeRounds);
    if (m_recorder)
        m_recorder.noteAction(Action::Ping);
    m_contacts.share(m_field, m_recorder);
    return true;
}

bool State::bombard(int index, double toBeat)
{
    Unit& unit = m_field[index];
    if (unit.mortar < 0 || unit.itemStates[unit.mortar].rounds == 0)
        return false;
    const Item& mortar = unit.design->items[unit.mortar];
    const Ballistics& shell = mortar.ballistics;
    const auto isStruck
        = [&](const Unit& other, Point centre) { return other.fights() && isInside(other.at, centre, mortar.blast); };
    const auto isHit = [](const Unit& other, int part) {
        return other.plating.structure[part] > 0 && (other.chassis != Chassis::Mech || part != Head);
    };
    int chosen = -1;
    for (const int enemy : m_field.of(opposite(unit.side))) {
        if (shell.heat > heatRoom(unit) || !m_contacts.mayFireOn(enemy)
            || !isWithin(m_contacts.line(index, enemy).distance, m_rules->actions.barrageRange))
            continue;
        double gain = 0;
        for (const Unit& other : m_field.units()) {
            // Nobody shells a lancemate.
            for (int part = 0; part < mostParts && isStruck(other, m_field[enemy].at); ++part)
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
    unit.heat += unit.chassis == Chassis::Mech ? shell.heat : 0;
    unit.justFired = 0;
    const Point centre = m_field[chosen].at;
    double dealt = 0;
    for (const int victim : m_field.of(opposite(unit.side))) {
        Unit& target = m_field[victim];
        if (!isStruck(target, centre))
            continue;
        Attack attack{.attacker = index, .target = victim};
        AttackEvent event{.distance = m_contacts.line(index, victim).distance, .deed = Action::Barrage};
        const std::size_t number = m_recorder.note(m_field, event, actionDepth, index, victim);
        const double amount
            = shell.damage * damageFactor(shell, target) * guardFactor(m_rules->harm, guardLevel(target));
        for (int part = 0; part < mostParts && target.fights(); ++part) {
            event.damage += isHit(target, part) ? amount : 0;
            if (isHit(target, part))
                damage(attack, part, amount, shell.critical);
        }
        jolt(target, shell.instability);
        dealt += event.damage;
        endAttack(attack);
        if (m_recorder)
            m_recorder.amend(m_field, number, event);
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
    Unit& unit = m_field[index];
    Unit& target = m_field[victim];
    const Ballistics& blow = isFromAbove ? unit.drop : unit.blow;
    const Action deed = isFromAbove ? Action::FromAbove : Action::Melee;
    SideTally& own = m_tallies[indexOf(unit.side)];
    const double dealtBefore = own.damage;
    beginAttack(index);

    Attack attack = attackOn(index, victim);
    AttackEvent event{.distance = m_contacts.line(index, victim).distance, .quadrant = attack.quadrant, .deed = deed};
    const std::size_t number = m_recorder.note(m_field, event, actionDepth, index, victim);
    Modifiers modifiers{};
    Volley volley{.gun = isFromAbove ? dropGun : meleeGun,
        .distance = event.distance,
        .chance = blowChance(*m_rules, unit, target, blow, isFromAbove, &modifiers),
        .shots = blow.shots};
    target.isBraced = false;
    fire(attack, blow, volley, blowDamage(m_rules->melee, blow, target), &modifiers);
    own.damage += event.damage = volley.damage;
    endAttack(attack);
    if (m_recorder) {
        m_recorder.amend(m_field, number, event);
        m_recorder.mark({.layer = FireLayer, .owner = index, .at = unit.at, .to = target.at});
    }

    if (isFromAbove) {
        Attack landing{.attacker = index, .target = index};
        for (const Part leg : {LeftLeg, RightLeg})
            damage(landing, leg, positivePart(unit.stats[Statistic::LandingDamage]), 0);
        const double stability = unit.stats[Statistic::Stability];
        unit.instability = std::min(stability,
            afterRecovery(unit.instability, stability, 0)
                + m_rules->melee.jumperSegments * stability / stabilitySegments);
        unit.isUnsteady = m_minds[index].hasDropped = true;
        unit.pips = 0;
        note(UnsteadyEvent{100 * unit.instability / stability}, volleyDepth, -1, index);
        settleHarm(landing);
    }
    std::uint32_t support = unit.fights() && target.fights() ? gunsThatReach(index, victim) : 0;
    for (int gun = 0; gun < std::ssize(unit.weapons); ++gun)
        support &= unit.weapons[gun].category == Category::Support ? ~0U : ~gunBit(gun);
    if (support == 0 || !shoot(index, victim, support, true))
        unit.justFired = 0;
    if (m_recorder)
        m_recorder.noteAction(deed, victim, own.damage - dealtBefore);
}

} // namespace muster::battletech
