// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/fight/state.h"

#include <bit>

// One attack, from the aim to the last shot.

namespace muster::battletech {
namespace {

constexpr int volleyWork = 5;

} // namespace

bool State::rollsAdjusted(Side side, double chance, std::uint32_t roll)
{
    double& bonus = m_tallies[indexOf(side)].missBonus;
    const bool hits = adjustedRoll(asFraction(roll)) < chance + bonus;
    bonus = hits ? 0 : bonus + positivePart(chance - 0.5) / 5;
    return hits;
}

Targeting State::targeting(int attacker, int target, Sighting& sighting) const
{
    contacts.fillForAim(field, attacker, target, sighting);
    return field.targeting(attacker, target, sighting, contacts.hasLock(field, attacker, target));
}

State::Attack State::attackOn(int index, int victim) const
{
    const Unit& target = field[victim];
    const Quadrant quadrant = quadrantOf(target.facing, field[index].at - target.at);
    return {.attacker = index,
        .target = victim,
        .quadrant = quadrant,
        .isUsual = !m_rules->aim.adjustsDice,
        .watched = m_recorder || quadrant == Quadrant::Behind ? ~0U : 1U << Head,
        .tables = prepared->hitTablesFor(victim, quadrant, target.isProne).data()};
}

double State::resolveAttack(int index, int victim, std::uint32_t guns, bool isPrecise, bool isSecondary)
{
    return onLanes(0, [this, index, victim, guns, isPrecise, isSecondary]<typename>() {
        Unit& unit = field[index];
        Unit& target = field[victim];
        Targeting shot = targeting(index, victim, m_sighting);
        shot.isPrecise = isPrecise;
        shot.isSecondary = isSecondary;
        const Aim aim(*m_rules, shot);
        // Every weapon is aimed before any lands.
        std::array<double, mostGuns> chances;
        for (std::uint32_t left = guns; left != 0; left &= left - 1) {
            const int gun = std::countr_zero(left);
            chances[gun] = prepared->chanceOf(unit.pilot, aim.total(unit.weapons[gun], unit.statusOf(gun)));
        }

        Attack attack = attackOn(index, victim);
        const bool isCalled = (isPrecise || target.isProne || target.isShutDown) && mayCallShot(index, victim);
        if (isCalled) {
            attack.calledBoost = m_rules->harm.calledShot * unit.stats[Statistic::CalledShot];
            attack.isUsual = false;
        }
        const bool isGuarded = attack.quadrant != Quadrant::Behind
            && !(unit.stats[Statistic::Breaching] != 0 && std::has_single_bit(guns));
        const double share = isGuarded ? target.guard() : 1;
        if (m_recorder)
            logAttack(attack, isPrecise, isSecondary, isCalled, isGuarded ? guardLevel(target) : 0);

        const std::uint32_t loaded = unit.loaded;
        for (std::uint32_t left = guns; left != 0; left &= left - 1) {
            const int gun = std::countr_zero(left);
            const Ballistics& weapon = unit.weapons[gun];
            const bool streaks = aim.streaks(weapon);
            const bool fires = !streaks || (target.fights() && rollsHit(unit.side, chances[gun], m_rolls()));
            const int shots = fires ? unit.spend(gun) : 0;
            m_work += volleyWork + shots;
            if (target.fights()) {
                fire(attack, target, weapon, gun, shots, chances[gun], streaks,
                    damageOf(weapon, unit) * damageFactor(weapon, target) * share);
            }
        }
        if (unit.loaded != loaded) [[unlikely]]
            contacts.settle(field, index);
        endAttack(attack);
        if (m_recorder)
            m_recorder.endAttack(
                field, attack.dealt, m_sighting.line.clearance == Clearance::Blocked ? IndirectLayer : FireLayer);
        return attack.dealt;
    });
}

void State::logAttack(const Attack& attack, bool isPrecise, bool isSecondary, bool isCalled, int guard)
{
    const Unit& unit = field[attack.attacker];
    Targeting shot = targeting(attack.attacker, attack.target, m_sighting);
    shot.isPrecise = isPrecise;
    shot.isSecondary = isSecondary;
    for (int gun = 0; gun < std::ssize(unit.weapons); ++gun)
        Aim(*m_rules, shot, &m_recorder.modifiersFor(gun)).total(unit.weapons[gun], unit.statusOf(gun));
    const AttackEvent event{.distance = m_sighting.line.distance,
        .quadrant = attack.quadrant,
        .called = isCalled,
        .precise = isPrecise,
        .deed = Action::Attack};
    m_recorder.beginAttack(field, event, attack.attacker, attack.target, guard);
}

double State::dealBlow(Attack& attack, const Ballistics& blow, int gun, double chance)
{
    Unit& target = field[attack.target];
    m_work += volleyWork + blow.shots;
    fire(attack, target, blow, gun, blow.shots, chance, false, blowDamage(m_rules->melee, blow, target));
    return attack.dealt;
}

void State::fire(Attack& attack, Unit& target, const Ballistics& weapon, int gun, int shots, double chance, bool isSure,
    double amount)
{
    if (m_recorder)
        m_recorder.beginVolley(field, gun, shots, chance, isSure);
    const bool isUsual = attack.isUsual && weapon.clustering <= 0;
    const int hits = isUsual ? landShots(attack, target, weapon, shots, isSure ? 1 : chance, amount)
                             : landOneByOne(attack, weapon, shots, isSure ? 1 : chance, amount);
    if (target.chassis == Chassis::Mech) {
        target.heat += hits * weapon.heatDamage;
        attack.instability += hits * weapon.instability;
    }
    if (weapon.marks && hits > 0 && target.fights()) [[unlikely]]
        mark(attack, gun, hits);
    if (m_recorder)
        m_recorder.endVolley(field, hits, hits * amount);
    attack.dealt += hits * amount;
}

void State::mark(Attack& attack, int gun, int hits)
{
    const Item& item = field[attack.attacker].design->itemOf(gun);
    if (!field[attack.target].takeHitEffects(item, hits))
        return;
    for (const Effect& effect : item.effects) {
        if (effect.isOnHit())
            attack.change.addEffect(effect.statistic);
    }
    note(MarkedEvent{gun}, harmDepth, attack.attacker, attack.target);
}

int State::landShots(Attack& attack, Unit& target, const Ballistics& weapon, int shots, double chance, double amount)
{
    // The hits are counted before any is followed up, which spares a guess at each roll.
    Rolls rolls = m_rolls;
    const auto limit = static_cast<std::uint64_t>(static_cast<std::int64_t>(chance * 0x1p32));
    int hits = 0;
    for (; shots > 0; --shots)
        hits += rolls() < limit ? 1 : 0;
    const HitTable* table = attack.tables;
    for (int hit = 0; hit < hits; ++hit) {
        const int part = table->partAt(rolls());
        if (hit == 0 && weapon.clusters)
            table += part + 1;
        // Most hits only scratch armor.
        if (double& armor = target.plating.armor[part]; armor > amount && (attack.watched >> part & 1U) == 0)
            [[likely]] {
            armor -= amount;
        } else if (amount > 0) {
            m_rolls = rolls;
            damage(attack, part, amount, weapon.critical);
            rolls = m_rolls;
            hits = target.fights() ? hits : hit + 1;
        }
    }
    m_rolls = rolls;
    return hits;
}

int State::landOneByOne(Attack& attack, const Ballistics& weapon, int shots, double chance, double amount)
{
    const Unit& unit = field[attack.attacker];
    const Unit& target = field[attack.target];
    PerPart weights = hitWeights(m_rules->harm, target, target.design->plating.structure, attack.quadrant);
    int hits = 0;
    for (; shots > 0 && target.fights(); --shots) {
        if (chance < 1 && !rollsHit(unit.side, chance, m_rolls()))
            continue;
        const int part = partAt(weights, unit.design->calledPart, attack.calledBoost, m_rolls.fraction());
        // Halved so often, the boost no longer shows in a roll.
        attack.calledBoost = attack.calledBoost < 1.01 ? 1 : (attack.calledBoost + 1) / 2;
        if (++hits == 1 && weapon.clusters)
            weights = clustered(m_rules->harm, target.chassis, weights, part, weapon.clustering);
        if (amount > 0)
            damage(attack, part, amount, weapon.critical);
    }
    return hits;
}

void State::endAttack(Attack& attack)
{
    Unit& target = field[attack.target];
    target.pips = std::max(0, target.pips - 1);
    jolt(target, attack.instability);
    if (attack.injury)
        injure(attack, *attack.injury);
    shake(attack);
    settleHarm(attack);
}

} // namespace muster::battletech
