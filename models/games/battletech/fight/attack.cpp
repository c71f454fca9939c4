// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/fight/state.h"

#include <numbers>

namespace muster::battletech {

/// Which weapons fire at whom in one activation.
struct State::Salvo
{
    static constexpr int held = -1;
    static constexpr int mostTargets = 3;

    std::array<int, mostGuns> targetOf{};
    std::array<int, mostTargets> targets{held, held, held}; ///< the primary first
    bool isPrecise = false;
};

namespace {

constexpr int aimWork = 2;
/// By how much a chance must be better for Multi-Target to send a weapon elsewhere.
constexpr double worthSplitting = 0.2;

/// 0 where there is no shot.
double chanceOf(const Aim& aim, const Unit& unit, int gun)
{
    const Ballistics& weapon = unit.weapons[gun];
    return hindranceTo(weapon, aim.line()) == Hindrance::None && unit.shotsReady(gun) > 0
        ? aim.chance(weapon, unit.statusOf(gun))
        : 0;
}

bool foilsMultiTarget(const Unit& target)
{
    return target.stats.stealth || target.stats.mimetic;
}

} // namespace

Targeting State::targeting(int attacker, int target) const
{
    return m_field.targeting(attacker, target, sighting(attacker, target), m_contacts[pair(attacker, target)].hasLock);
}

bool State::lockSensors(int index)
{
    const Unit& unit = m_field[index];
    if (!unit.pilot.has(Ability::SensorLock) || doctrineNow(index) != Doctrine::Spot)
        return false;
    int chosen = -1;
    for (const int enemy : m_field.of(opposite(unit.side))) {
        const double distance = m_lines[pair(index, enemy)].distance;
        if (m_awareness[enemy] != Awareness::Blip || !m_contacts[pair(index, enemy)].isOnSensors)
            continue;
        // The allowance for a tracked target keeps a blip on the screen, but is not sensor range.
        const Sighting& found = sighting(index, enemy);
        if (isWithin(distance, sensorReach(*m_rules, unit, found, unit.roll) - found.allowance)
            && (chosen < 0 || distance < m_lines[pair(index, chosen)].distance))
            chosen = enemy;
    }
    if (chosen < 0)
        return false;
    Unit& target = m_field[chosen];
    target.isLocked = target.isImpaired = true;
    target.pips = std::max(0, target.pips - static_cast<int>(m_rules->move.lockedPips));
    m_field[index].justFired = 0;
    m_hasOpenedFire = true;
    note(SensorLockEvent{m_lines[pair(index, chosen)].distance}, actionDepth, index, chosen);
    if (m_recorder) {
        m_recorder.mark({.layer = LockLayer, .owner = index, .at = unit.at, .to = target.at});
        m_recorder.noteAction(Action::SensorLock, chosen);
    }
    m_isStale.set(chosen);
    shareContacts(actionDepth);
    return true;
}

int State::chooseTarget(int index)
{
    const Unit& unit = m_field[index];
    const bool waits = doctrineNow(index) == Doctrine::Ambush;
    const double reach = waits ? unit.design->keepRange.value_or(unit.arms.holdRange) : unit.arms.longest;
    int chosen = -1;
    std::pair best{false, 0.0};
    std::array<std::uint8_t, mostGuns> ready{};
    std::size_t readyCount = 0;
    for (int gun = 0; gun < std::ssize(unit.weapons); ++gun) {
        if (unit.shotsReady(gun) > 0)
            ready[readyCount++] = static_cast<std::uint8_t>(gun);
    }
    for (const int enemy : m_field.of(opposite(unit.side))) {
        if (!mayFireOn(enemy) || !isWithin(m_lines[pair(index, enemy)].distance, reach)
            || (best.first && !m_field[enemy].arms.isArmed))
            continue;
        const Targeting shot = targeting(index, enemy);
        const Aim aim(*m_rules, shot);
        double expected = 0;
        for (const int gun : std::span(ready).first(readyCount)) {
            const Ballistics& weapon = unit.weapons[gun];
            if (hindranceTo(weapon, aim.line()) == Hindrance::None)
                expected += aim.chance(weapon, unit.statusOf(gun)) * (weapon.damage * weapon.shots + epsilon);
        }
        m_work += aimWork * (3 + std::ssize(unit.weapons));
        const Unit& target = m_field[enemy];
        const double share
            = expected * (epsilon + guardFactor(m_rules->harm, guardLevel(target))) / target.plating.total();
        if (const std::pair rank{target.arms.isArmed, share}; share > 0 && rank > best) {
            best = rank;
            chosen = enemy;
        }
    }
    return chosen;
}

bool State::mayCallShot(int attacker, int target) const
{
    if (m_field[target].chassis != Chassis::Mech || m_awareness[target] != Awareness::Seen)
        return false;
    if (m_rules->detection != Detection::LowVisibility)
        return true;
    const Sighting& found = sighting(attacker, target);
    return m_contacts[pair(attacker, target)].level >= 2
        || (found.isSeen && isWithin(sightLength(m_rules->ground, found.line), found.identifyReach));
}

void State::splitFire(int index, Salvo& salvo)
{
    const Unit& unit = m_field[index];
    const int primary = salvo.targets[0];
    if (!unit.pilot.has(Ability::MultiTarget) || salvo.isPrecise || foilsMultiTarget(m_field[primary]))
        return;
    const Targeting first = targeting(index, primary);
    std::array<double, mostGuns> toBeat{};
    for (int gun = 0; gun < std::ssize(unit.weapons); ++gun) {
        const double chance = chanceOf(Aim(*m_rules, first), unit, gun);
        toBeat[gun] = chance > 0 ? chance + worthSplitting - epsilon : 0;
    }
    const double arc = unit.chassis == Chassis::Mech ? std::cos(m_rules->move.arc * std::numbers::pi / 180) : -1;
    int count = 1;
    for (const int enemy : m_field.of(opposite(unit.side))) {
        const Unit& target = m_field[enemy];
        if (count == Salvo::mostTargets || enemy == primary || !mayFireOn(enemy) || foilsMultiTarget(target)
            || target.suite.hasStealth || dot(unit.facing, directionBetween(unit.at, target.at)) < arc - epsilon)
            continue;
        Targeting shot = targeting(index, enemy);
        shot.isSecondary = true;
        const Aim aim(*m_rules, shot);
        m_work += aimWork * (3 + std::ssize(unit.weapons));
        for (int gun = 0; gun < std::ssize(unit.weapons); ++gun) {
            if (chanceOf(aim, unit, gun) > toBeat[gun]) {
                toBeat[gun] = 1;
                salvo.targetOf[gun] = salvo.targets[count] = enemy;
            }
        }
        count += salvo.targets[count] == enemy ? 1 : 0;
    }
}

bool State::act(int index)
{
    if (lockSensors(index))
        return true;
    const int primary = chooseTarget(index);
    if (primary < 0)
        return false;
    Unit& unit = m_field[index];
    unit.facing = directionBetween(unit.at, m_field[primary].at);
    int& strikes = m_strikesLeft[unit.design->ref.group];
    Salvo salvo{.isPrecise = strikes > 0 && mayCallShot(index, primary)};
    salvo.targets[0] = primary;
    const Line& line = m_lines[pair(index, primary)];
    for (int gun = 0; gun < std::ssize(unit.weapons); ++gun)
        salvo.targetOf[gun] = hindranceTo(unit.weapons[gun], line) == Hindrance::None && unit.shotsReady(gun) > 0
            ? primary
            : Salvo::held;
    splitFire(index, salvo);

    double room = unit.stats[Statistic::OverheatLevel] + unit.design->heatRisk + cooling(*m_rules, unit) - unit.heat;
    std::uint32_t firing = 0;
    for (const int gun : unit.design->firingOrder) {
        const double heat = unit.chassis == Chassis::Mech ? unit.weapons[gun].heat : 0;
        if (salvo.targetOf[gun] != Salvo::held && (heat == 0 || isWithin(heat, room))) {
            room -= heat;
            firing |= 1U << static_cast<unsigned>(gun);
        } else {
            salvo.targetOf[gun] = Salvo::held;
        }
    }
    if (firing == 0)
        return false;
    strikes -= salvo.isPrecise ? 1 : 0;
    m_hasOpenedFire = true;
    SideTally& own = m_tallies[indexOf(unit.side)];
    own.firstAttack = std::min(own.firstAttack, m_step);
    unit.justFired &= firing;
    const double dealtBefore = own.damage;
    for (const int target : salvo.targets) {
        if (target != Salvo::held)
            resolveAttack(index, target, salvo);
    }
    if (m_recorder)
        m_recorder.noteAction(Action::Attack, primary, own.damage - dealtBefore);
    return true;
}

void State::resolveAttack(int index, int victim, const Salvo& salvo)
{
    Unit& unit = m_field[index];
    Unit& target = m_field[victim];
    const std::span assigned(salvo.targetOf.data(), unit.weapons.size());
    const auto weaponCount = std::ranges::count(assigned, victim);
    if (weaponCount == 0)
        return;
    Targeting shot = targeting(index, victim);
    shot.isPrecise = salvo.isPrecise;
    shot.isSecondary = victim != salvo.targets[0];
    const Aim aim(*m_rules, shot);
    // Every weapon is aimed before any lands.
    std::array<double, mostGuns> chances{};
    std::vector<Modifiers> itemised(m_recorder ? assigned.size() : 0);
    for (int gun = 0; gun < std::ssize(assigned); ++gun) {
        if (assigned[gun] == victim)
            chances[gun] = (m_recorder ? Aim(*m_rules, shot, &itemised[gun]) : aim)
                               .chance(unit.weapons[gun], unit.statusOf(gun));
    }

    const Quadrant quadrant = quadrantOf(target.facing, unit.at - target.at);
    const bool isCalled = (salvo.isPrecise || target.isProne || target.isShutDown) && mayCallShot(index, victim);
    const bool breaches = weaponCount == 1 && unit.stats[Statistic::Breaching] != 0;
    Attack attack{.attacker = index,
        .target = victim,
        .isFromBehind = quadrant == Quadrant::Behind,
        .weights = hitWeights(m_rules->harm, target, target.design->plating.structure, quadrant),
        .calledBoost = isCalled ? m_rules->harm.calledShot * unit.stats[Statistic::CalledShot] : 1};
    const int guard = attack.isFromBehind || breaches ? 0 : guardLevel(target);
    const Line& line = shot.sighting.line;
    AttackEvent event{.distance = line.distance, .quadrant = quadrant, .called = isCalled, .precise = salvo.isPrecise};
    const std::size_t number = m_recorder.note(m_field, event, actionDepth, index, victim);
    m_targetChanged = false;

    for (const int gun : unit.design->firingOrder) {
        if (assigned[gun] != victim)
            continue;
        Volley volley{.gun = gun,
            .distance = line.distance,
            .chance = chances[gun],
            .guard = guard,
            .streak = aim.streaks(unit.weapons[gun])};
        if (m_recorder && target.fights()) {
            const std::size_t logged
                = m_recorder.note(m_field, VolleyEvent{volley, itemised[gun]}, volleyDepth, index, victim);
            fire(attack, volley);
            m_recorder.amend(m_field, logged, VolleyEvent{volley, itemised[gun]});
        } else {
            fire(attack, volley);
        }
        event.damage += volley.damage;
    }
    m_tallies[indexOf(unit.side)].damage += event.damage;
    target.pips = std::max(0, target.pips - 1);
    shake(attack);
    if (m_recorder) {
        m_recorder.amend(m_field, number, event);
        m_recorder.mark({.layer = line.clearance == Clearance::Blocked ? IndirectLayer : FireLayer,
            .owner = index,
            .at = unit.at,
            .to = target.at});
    }
    if (m_targetChanged)
        refresh(victim);
}

void State::fire(Attack& attack, Volley& volley)
{
    Unit& unit = m_field[attack.attacker];
    Unit& target = m_field[attack.target];
    const Ballistics& weapon = unit.weapons[volley.gun];
    volley.shots = unit.shotsReady(volley.gun);
    if (volley.streak && !(target.fights() && rollsHit(unit.side, volley.chance)))
        volley.shots = 0;
    if (volley.shots == 0)
        return;
    unit.spend(volley.gun, volley.shots);
    m_work += aimWork + volley.shots;

    const double amount = weapon.damage * guardFactor(m_rules->harm, volley.guard);
    PerPart weights = attack.weights;
    for (int shot = 0; shot < volley.shots && target.fights(); ++shot) {
        if (!volley.streak && !rollsHit(unit.side, volley.chance))
            continue;
        PerPart aimed = weights;
        aimed[unit.design->calledPart] *= attack.calledBoost;
        attack.calledBoost = (attack.calledBoost + 1) / 2;
        const int part = partAt(aimed, m_dice.fraction());
        if (++volley.hits == 1 && weapon.clusters)
            weights = clustered(m_rules->harm, target.chassis, weights, part);
        volley.damage += amount;
        m_work += 2;
        if (target.chassis == Chassis::Mech) {
            target.heat += weapon.heatDamage;
            const double jolt
                = weapon.instability * target.stats[Statistic::InstabilityTaken] * (target.isBraced ? 0.5 : 1);
            target.instability = std::clamp(target.instability + jolt, 0.0, target.design->stability);
        }
        if (amount > 0)
            damage(attack, part, amount, weapon.critical);
    }
    if (volley.hits > 0 && target.fights() && target.takeHitEffects(unit.design->itemOf(volley.gun))) {
        m_targetChanged = true;
        note(MarkedEvent{volley.gun}, harmDepth, attack.attacker, attack.target);
    }
}

bool State::rollsHit(Side side, double chance)
{
    const double roll = m_dice.fraction();
    if (!m_rules->aim.adjustsDice)
        return roll < chance;
    double& bonus = m_tallies[indexOf(side)].missBonus;
    const bool hits = adjustedRoll(roll) < chance + bonus;
    bonus = hits ? 0 : bonus + positivePart(chance - 0.5) / 5;
    return hits;
}

} // namespace muster::battletech
