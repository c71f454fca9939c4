// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/fight/state.h"

#include <bit>
#include <numbers>

namespace muster::battletech {
namespace {

constexpr int volleyWork = 5;
/// Multi-Target sends a weapon elsewhere only for so many times the chance, since damage that is spread kills late.
constexpr double worthSplitting = 2;

bool foilsMultiTarget(const Unit& target)
{
    return target.stats.stealth || target.stats.mimetic;
}

} // namespace

inline bool State::rollsHit(Side side, double chance, std::uint32_t roll)
{
    if (!m_rules->aim.adjustsDice) [[likely]]
        return asFraction(roll) < chance;
    double& bonus = m_tallies[indexOf(side)].missBonus;
    const bool hits = adjustedRoll(asFraction(roll)) < chance + bonus;
    bonus = hits ? 0 : bonus + positivePart(chance - 0.5) / 5;
    return hits;
}

Targeting State::targeting(int attacker, int target) const
{
    return m_field.targeting(
        attacker, target, m_contacts.sighting(attacker, target), m_contacts.contact(attacker, target).hasLock);
}

std::uint32_t State::gunsThatReach(int index, int target) const
{
    const Unit& unit = m_field[index];
    const Line& line = m_contacts.line(index, target);
    std::uint32_t guns = 0;
    for (std::uint32_t left = unit.loaded; left != 0; left &= left - 1) {
        const int gun = std::countr_zero(left);
        guns |= hindranceTo(unit.weapons[gun], line, m_field[target]) == Hindrance::None ? gunBit(gun) : 0;
    }
    return guns;
}

std::pair<int, double> State::chooseTarget(int index) const
{
    const Unit& unit = m_field[index];
    const bool waits = unit.doctrine == Doctrine::Ambush && !m_hasOpenedFire;
    const double reach = triggerRange(unit, waits ? Doctrine::Ambush : Doctrine::Hold);
    const double room = heatRoom(unit);
    std::pair chosen{-1, 0.0};
    double best = 0;
    const Situation now = situation();
    for (const int enemy : m_field.fighting(opposite(unit.side))) {
        const Line& line = m_contacts.line(index, enemy);
        if (!m_contacts.mayFireOn(enemy) || !isWithin(line.distance, reach))
            continue;
        const Unit& target = m_field[enemy];
        const Fire& fire = unit.arms.at(line.distance);
        const bool isBlocked = line.clearance == Clearance::Blocked;
        if ((fire.damage == 0 || isBlocked) && gunsThatReach(index, enemy) == 0)
            continue;
        const AimRules& aim = m_rules->aim;
        const bool isUnseen
            = m_rules->detection == Detection::LowVisibility && !m_contacts.contact(index, enemy).isSeen;
        const double modifier = roughModifier(now, index, enemy) + static_cast<double>(fire.modifier)
            + (isUnseen ? m_rules->mod.noVisuals : 0) + (line.clearance == Clearance::Obstructed ? aim.obstructed : 0)
            + (isBlocked ? aim.indirect : 0);
        const bool isBehind = dot(target.facing, target.at - unit.at) > 0.71 * line.distance;
        const double expected = epsilon
            + fire.within(room) * (isBlocked && fire.damage > 0 ? unit.arms.indirect / unit.arms.total : 1)
                * roughChance(aim, baseChance(aim, unit.pilot), modifier)
                * guardFactor(m_rules->harm, isBehind ? 0 : guardLevel(target));
        // What is down can be aimed at, which is as good as a shot from behind.
        const double good = expected * target.worth
            * (isBehind || target.isProne || target.isShutDown ? worthOfRear : 1) * (target.isArmed() ? 1 : epsilon);
        if (good > best) {
            best = good;
            chosen = {enemy, expected};
        }
    }
    return chosen;
}

bool State::mayCallShot(int attacker, int target) const
{
    if (m_field[target].chassis != Chassis::Mech || m_contacts.awareness()[target] != Awareness::Seen)
        return false;
    if (m_rules->detection != Detection::LowVisibility)
        return true;
    const Sighting& found = m_contacts.sighting(attacker, target);
    return m_contacts.contact(attacker, target).level >= 2
        || isInSight(m_rules->ground, found.line, found.identifyReach);
}

void State::splitFire(int index, Salvo& salvo) const
{
    const Unit& unit = m_field[index];
    const int primary = salvo.targets[0];
    if (salvo.isPrecise || foilsMultiTarget(m_field[primary]))
        return;
    const Targeting first = targeting(index, primary);
    const Aim atFirst(*m_rules, first);
    const double arc = unit.chassis == Chassis::Mech ? std::cos(m_rules->move.arc * std::numbers::pi / 180) : -1;
    std::uint32_t taken = 0;
    int count = 1;
    for (const int enemy : m_field.of(opposite(unit.side))) {
        const Unit& target = m_field[enemy];
        if (count == Salvo::mostTargets || enemy == primary || !m_contacts.mayFireOn(enemy) || foilsMultiTarget(target)
            || target.suite.hasStealth || dot(unit.facing, directionBetween(unit.at, target.at)) < arc - epsilon)
            continue;
        Targeting shot = targeting(index, enemy);
        shot.isSecondary = true;
        const Aim aim(*m_rules, shot);
        for (std::uint32_t left = gunsThatReach(index, enemy) & ~taken; left != 0; left &= left - 1) {
            const int gun = std::countr_zero(left);
            const double toBeat = (salvo.guns[0] & gunBit(gun)) != 0
                ? worthSplitting * atFirst.chance(unit.weapons[gun], unit.statusOf(gun))
                : 0;
            salvo.guns[count] |= aim.chance(unit.weapons[gun], unit.statusOf(gun)) > toBeat ? gunBit(gun) : 0;
        }
        taken |= salvo.guns[count];
        if (salvo.guns[count] != 0)
            salvo.targets[count++] = enemy;
    }
    salvo.guns[0] &= ~taken;
}

bool State::shoot(int index, int primary, std::uint32_t guns, bool followsBlow)
{
    Unit& unit = m_field[index];
    const Point ahead = directionBetween(unit.at, m_field[primary].at);
    unit.facing = followsBlow ? ahead : facingFor(situation(), index, ahead);
    int& strikes = m_strikesLeft[unit.design->ref.group];
    Salvo salvo{.targets = {primary, -1, -1},
        .guns = {guns},
        .isPrecise = strikes > 0 && !followsBlow && mayCallShot(index, primary)};
    if (unit.pilot.has(Ability::MultiTarget) && !followsBlow)
        splitFire(index, salvo);

    const std::uint32_t wanted = salvo.guns[0] | salvo.guns[1] | salvo.guns[2];
    const auto gunsWithin = [&](double room) {
        std::uint32_t cool = 0;
        for (const int gun : unit.design->firingOrder) {
            const double heat = heatOf(unit.weapons[gun], unit);
            if ((wanted & gunBit(gun)) != 0 && (heat == 0 || isWithin(heat, room))) {
                room -= heat;
                cool |= gunBit(gun);
            }
        }
        return cool;
    };
    Mind& mind = m_minds[index];
    const ActionRules& actions = m_rules->actions;
    const double room = heatRoom(unit) - (mind.ventWait > 0 ? actions.ventAfterHeat : 0);
    std::uint32_t firing = gunsWithin(room);
    if (firing != wanted && mind.ventWait == 0 && unit.pilot.has(Ability::CoolantVent)
        && gunsWithin(room + actions.ventHeat) != firing) {
        firing = gunsWithin(room + actions.ventHeat);
        mind.ventWait = ceilOf(actions.ventRounds);
        note(VentEvent{actions.ventHeat}, actionDepth, index, -1);
    }
    if (firing == 0)
        return false;

    strikes -= salvo.isPrecise ? 1 : 0;
    if (!followsBlow)
        beginAttack(index);
    unit.justFired &= firing;
    const SideTally& own = m_tallies[indexOf(unit.side)];
    const double dealtBefore = own.damage;
    for (int place = 0; place < Salvo::mostTargets; ++place) {
        salvo.guns[place] &= firing;
        if (salvo.guns[place] != 0)
            resolveAttack(index, salvo, place);
    }
    if (m_recorder)
        m_recorder.noteAction(Action::Attack, primary, own.damage - dealtBefore);
    return true;
}

State::Attack State::attackOn(int index, int victim) const
{
    const Unit& target = m_field[victim];
    return {.attacker = index, .target = victim, .quadrant = quadrantOf(target.facing, m_field[index].at - target.at)};
}

void State::resolveAttack(int index, const Salvo& salvo, int place)
{
    Unit& unit = m_field[index];
    const int victim = salvo.targets[place];
    const std::uint32_t guns = salvo.guns[place];
    Unit& target = m_field[victim];
    Targeting shot = targeting(index, victim);
    shot.isPrecise = salvo.isPrecise;
    shot.isSecondary = place > 0;
    const Aim aim(*m_rules, shot);
    // Every weapon is aimed before any lands.
    std::array<double, mostGuns>
        chances; // NOLINT(cppcoreguidelines-pro-type-member-init): only those that fire are read
    std::vector<Modifiers> itemised(m_recorder ? unit.weapons.size() : 0);
    for (std::uint32_t left = guns; left != 0; left &= left - 1) {
        const int gun = std::countr_zero(left);
        chances[gun] = m_recorder ? Aim(*m_rules, shot, &itemised[gun]).chance(unit.weapons[gun], unit.statusOf(gun))
                                  : aim.chance(unit.weapons[gun], unit.statusOf(gun));
    }

    Attack attack = attackOn(index, victim);
    const bool isCalled = (salvo.isPrecise || target.isProne || target.isShutDown) && mayCallShot(index, victim);
    attack.calledBoost = isCalled ? m_rules->harm.calledShot * unit.stats[Statistic::CalledShot] : 1;
    const bool breaches = std::has_single_bit(guns) && unit.stats[Statistic::Breaching] != 0;
    const int guard = attack.quadrant == Quadrant::Behind || breaches ? 0 : guardLevel(target);
    const Line line = shot.sighting.line;
    AttackEvent event{.distance = line.distance,
        .quadrant = attack.quadrant,
        .called = isCalled,
        .precise = salvo.isPrecise,
        .deed = Action::Attack};
    const std::size_t number = m_recorder.note(m_field, event, actionDepth, index, victim);

    for (const int gun : unit.design->firingOrder) {
        if ((guns & gunBit(gun)) == 0)
            continue;
        const Ballistics& weapon = unit.weapons[gun];
        Volley volley{.gun = gun,
            .distance = line.distance,
            .chance = chances[gun],
            .shots = unit.shotsReady(gun),
            .guard = guard,
            .streak = aim.streaks(weapon)};
        fire(attack, weapon, volley,
            damageOf(weapon, unit) * damageFactor(weapon, target) * guardFactor(m_rules->harm, guard),
            m_recorder ? &itemised[gun] : nullptr);
        event.damage += volley.damage;
    }
    m_tallies[indexOf(unit.side)].damage += event.damage;
    endAttack(attack);
    if (m_recorder) {
        m_recorder.amend(m_field, number, event);
        m_recorder.mark({.layer = line.clearance == Clearance::Blocked ? IndirectLayer : FireLayer,
            .owner = index,
            .at = unit.at,
            .to = target.at});
    }
}

void State::fire(Attack& attack, const Ballistics& weapon, Volley& volley, double amount, const Modifiers* modifiers)
{
    Unit& unit = m_field[attack.attacker];
    Unit& target = m_field[attack.target];
    const bool isLogged = m_recorder && target.fights();
    const std::size_t number = isLogged
        ? m_recorder.note(m_field, VolleyEvent{volley, *modifiers}, volleyDepth, attack.attacker, attack.target)
        : 0;
    if (volley.streak && !(target.fights() && rollsHit(unit.side, volley.chance, highRoll(m_dice()))))
        volley.shots = 0;
    if (volley.shots > 0 && volley.gun >= 0)
        unit.spend(volley.gun, volley.shots);
    m_work += volleyWork + volley.shots;
    if (target.fights())
        landShots(attack, weapon, volley, amount);

    if (volley.hits > 0 && target.chassis == Chassis::Mech) {
        target.heat += volley.hits * weapon.heatDamage;
        jolt(target, volley.hits * weapon.instability);
    }
    if (volley.hits > 0 && volley.gun >= 0 && target.fights()) {
        if (const Item& item = unit.design->itemOf(volley.gun); target.takeHitEffects(item, volley.hits)) {
            attack.marksTarget = true;
            attack.changesTarget |= std::ranges::any_of(item.effects, bearsOnContacts, &Effect::statistic);
            note(MarkedEvent{volley.gun}, harmDepth, attack.attacker, attack.target);
        }
    }
    if (isLogged)
        m_recorder.amend(m_field, number, VolleyEvent{volley, *modifiers});
}

void State::landShots(Attack& attack, const Ballistics& weapon, Volley& volley, double amount)
{
    const Unit& unit = m_field[attack.attacker];
    Unit& target = m_field[attack.target];
    const HitTable* table = &m_prepared->hitTable(attack.target, attack.quadrant, target.isProne, -1);
    const bool isPlain = !m_recorder && attack.quadrant != Quadrant::Behind;
    int first = -1;
    const auto partFor = [&](std::uint32_t roll) {
        if (attack.calledBoost == 1 && weapon.clustering == 0) [[likely]]
            return table->partAt(roll);
        PerPart weights = hitWeights(m_rules->harm, target, target.design->plating.structure, attack.quadrant);
        if (first >= 0)
            weights = clustered(m_rules->harm, target.chassis, weights, first, weapon.clustering);
        weights[unit.design->calledPart] *= attack.calledBoost;
        // Halved so often, the boost no longer shows in a roll.
        attack.calledBoost = attack.calledBoost < 1.01 ? 1 : (attack.calledBoost + 1) / 2;
        return HitTable(weights).partAt(roll);
    };

    // The hits are counted before any is followed up, which spares a guess at each roll.
    constexpr int batch = 32;
    std::array<std::uint32_t, batch>
        places; // NOLINT(cppcoreguidelines-pro-type-member-init): filled as they are counted
    for (int left = volley.shots; left > 0 && target.fights(); left -= batch) {
        int count = 0;
        Dice dice = m_dice;
        const bool isFair = volley.streak || !m_rules->aim.adjustsDice;
        const auto limit = static_cast<std::uint64_t>((volley.streak ? 1 : volley.chance) * 0x1p32);
        for (int shot = std::min(left, batch); shot > 0; --shot) {
            const std::uint64_t rolls = dice();
            places[count] = lowRoll(rolls);
            count += (isFair ? highRoll(rolls) < limit : rollsHit(unit.side, volley.chance, highRoll(rolls))) ? 1 : 0;
        }
        m_dice = dice;
        for (int hit = 0; hit < count && target.fights(); ++hit) {
            const int part = partFor(places[hit]);
            if (++volley.hits == 1 && weapon.clusters) {
                first = part;
                table = &m_prepared->hitTable(attack.target, attack.quadrant, target.isProne, first);
            }
            // Most hits only scratch armor.
            if (double& armor = target.plating.armor[part]; isPlain && armor > amount && part != Head)
                armor -= amount;
            else if (amount > 0)
                damage(attack, part, amount, weapon.critical);
        }
    }
    volley.damage = volley.hits * amount;
}

void State::endAttack(Attack& attack)
{
    Unit& target = m_field[attack.target];
    target.pips = std::max(0, target.pips - 1);
    if (attack.injury)
        injure(attack, *attack.injury);
    shake(attack);
    settleHarm(attack);
}

} // namespace muster::battletech
