// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/models/games/combine/support/oracle.h"

#include <cmath>

namespace muster::testing {
namespace {

using namespace combine;

/// The official table is the rounded chance that 2d6 + attack − dodge reaches 7, capped at 99.
constexpr std::array<int, 13> thresholdsByLead = [] {
    std::array<int, 13> table{};
    for (int lead = -5; lead <= 7; ++lead) {
        int ways = 0;
        for (int dice = 0; dice < 36; ++dice)
            ways += dice / 6 + dice % 6 + 2 + lead >= 7 ? 1 : 0;
        table[lead + 5] = std::min(99, (ways * 100 + 18) / 36);
    }
    return table;
}();

} // namespace

CombineOracle::CombineOracle(const Plan& plan, Variant variant)
    : m_setup(readSetup(plan))
    , m_variant(variant)
    , m_random(plan.groups.size())
{
}

CombineOracle::Trial CombineOracle::fight()
{
    const Conditions& rules = m_setup.conditions;
    m_trial = {.survivors = std::vector<int>(m_setup.rows.size())};
    m_squads.clear();
    for (const Party& party : m_setup.parties) {
        Squad& squad = m_squads.emplace_back();
        for (const int index : party.rows) {
            const UnitRow& type = m_setup.rows[index];
            squad.insert(squad.end(), type.count,
                {&type, type.start.health(), type.start.shield, type.start.ionic(),
                    type.maximum.ionic() > 0 && type.start.ionic() == 0 ? 0 : -1});
        }
        if (!squad.empty())
            squad.front().exposed = squad.front().isPlayer() || rules.leaderExposed == LeaderExposed::Always;
    }

    while (stands(Side::Attacker) && stands(Side::Defender) && m_trial.rounds < rules.mostRounds) {
        const int round = m_trial.rounds++;
        const bool defendersTurn = rules.defendersAttack && round % 2 == 1;
        m_range = round < std::ssize(rules.ranges) ? rules.ranges[round] : rules.ranges.back();
        m_minutes = 30 * (rules.defendersAttack ? round / 2 : round);
        if (rules.recovery && round > 0 && !defendersTurn)
            recover();
        for (std::size_t party = 0; party < m_squads.size(); ++party) {
            const auto isAble
                = [&](std::size_t index) { return std::ranges::any_of(m_squads[index], &Soldier::canFight); };
            const Side side = m_setup.parties[party].side;
            std::size_t enemy = 0;
            while (enemy < m_squads.size() && (m_setup.parties[enemy].side == side || !isAble(enemy)))
                ++enemy;
            if ((side == Side::Defender) == defendersTurn && isAble(party) && enemy < m_squads.size())
                attack(party, enemy);
        }
    }

    m_trial.standing = {stands(Side::Attacker), stands(Side::Defender)};
    m_trial.captured = {capture(Side::Attacker), capture(Side::Defender)};
    for (const Squad& squad : m_squads) {
        for (const Soldier& soldier : squad)
            m_trial.survivors[soldier.type - m_setup.rows.data()] += soldier.hp > 0 ? 1 : 0;
    }
    return m_trial;
}

bool CombineOracle::stands(Side side) const
{
    return std::ranges::any_of(m_squads, [&](const Squad& squad) {
        return std::ranges::any_of(squad, &Soldier::canFight) && squad.front().type->side == side;
    });
}

int CombineOracle::capture(Side side) const
{
    std::vector<const Soldier*> disabled;
    for (const Squad& squad : m_squads) {
        for (const Soldier& soldier : squad) {
            if (soldier.type->side != side && soldier.isUp() && !soldier.canFight())
                disabled.push_back(&soldier);
        }
    }
    int captured = 0;
    for (std::size_t party = 0; party < m_squads.size(); ++party) {
        const bool hasHands = std::ranges::any_of(m_squads[party], [&](const Soldier& soldier) {
            return soldier.type->side == side && soldier.canFight()
                && (soldier.isPlayer() || soldier.type->body.kind == UnitKind::Npc);
        });
        for (int bolts = m_setup.parties[party].restrainingBolts; hasHands && bolts > 0 && !disabled.empty(); --bolts) {
            disabled.pop_back();
            ++captured;
        }
    }
    return captured;
}

void CombineOracle::recover()
{
    const auto regain = [](int& pool, int most, int percent) {
        pool = std::min(most, pool + static_cast<int>(std::lround(most * percent / 100.0)));
    };
    for (Squad& squad : m_squads) {
        for (Soldier& soldier : squad) {
            if (soldier.hp > 0 && m_minutes % 60 == 0)
                regain(soldier.shield, soldier.type->maximum.shield, 5);
            if (soldier.hp > 0 && m_minutes % 1440 == 0 && soldier.isDroid())
                regain(soldier.ionic, soldier.type->maximum.ionic(), 10);
            if (soldier.hp > 0 && m_minutes % 1440 == 0 && !soldier.isDroid())
                regain(soldier.hp, soldier.type->maximum.health(), 10);
            if (soldier.ionic > 0 && m_minutes - soldier.disabledAt >= 1440)
                soldier.disabledAt = -1;
        }
    }
}

void CombineOracle::attack(std::size_t party, std::size_t enemy)
{
    std::vector<std::pair<const Soldier*, std::size_t>> shooters;
    for (const std::size_t own : {party, enemy}) {
        for (const Soldier& soldier : m_squads[own]) {
            if (soldier.canFight())
                shooters.emplace_back(&soldier, own);
        }
    }
    for (const auto& [shooter, own] : shooters) {
        if (m_setup.conditions.fallenFire || shooter->canFight())
            m_trial.experience[indexOf(shooter->type->side)]
                += fire(*shooter, m_setup.parties[own].tactic, m_squads[own == party ? enemy : party]);
    }
}

std::vector<const Gun*> CombineOracle::gunsFired(const Soldier& shooter) const
{
    std::array<std::vector<const Gun*>, 4> usable;
    for (const Gun& gun : shooter.type->guns) {
        if (rangeModifier(gun.weapon) > 0)
            usable[static_cast<int>(gun.slot)].push_back(&gun);
    }
    const auto& [primary, secondary, builtIn, unarmed] = usable;
    const auto delta = [&](const std::vector<const Gun*>& slot) {
        return slot.empty() ? 1000 : std::abs(slot.front()->weapon.optimumRange - m_range);
    };
    std::vector<const Gun*> fired = delta(primary) <= delta(secondary) ? primary : secondary;
    fired.insert(fired.end(), builtIn.begin(), builtIn.end());
    fired.insert(fired.end(), unarmed.begin(), unarmed.end());
    return fired;
}

double CombineOracle::rangeModifier(const Weapon& weapon) const
{
    const int delta = std::abs(weapon.optimumRange - m_range);
    if (m_range > 0
        && (weapon.weaponClass == WeaponClass::NonProjectile || weapon.weaponClass == WeaponClass::Lightsaber))
        return 0;
    return delta == 0 && m_setup.conditions.fullAtOptimum
        ? 1
        : std::max(0.0, 1 - 0.95 / (1 + std::exp(-2 * (delta - weapon.dropOff))) - 0.003 * delta);
}

std::vector<CombineOracle::Soldier*> CombineOracle::validTargets(Squad& squad) const
{
    const bool disabledGuard = m_setup.conditions.leaderExposed == LeaderExposed::LastDead;
    if (std::none_of(squad.begin() + 1, squad.end(),
            [&](const Soldier& member) { return disabledGuard ? member.isUp() : member.canFight(); }))
        squad.front().exposed = true;
    std::vector<Soldier*> valid;
    valid.reserve(squad.size());
    for (Soldier& soldier : squad) {
        if (soldier.isUp() && soldier.exposed)
            valid.push_back(&soldier);
    }
    return valid;
}

CombineOracle::Soldier* CombineOracle::anyOf(const std::vector<Soldier*>& soldiers)
{
    return soldiers.empty() ? nullptr
                            : soldiers[std::uniform_int_distribution<std::size_t>(0, soldiers.size() - 1)(m_random)];
}

int CombineOracle::fire(const Soldier& shooter, Tactic tactic, Squad& enemies)
{
    Soldier* target = tactic == Tactic::Focus ? anyOf(validTargets(enemies)) : nullptr;
    int shots = 0;
    int damaging = 0;
    for (const Gun* gun : gunsFired(shooter)) {
        std::vector<Soldier*> aimedAt;
        for (int shot = 0; shot < gun->weapon.hits; ++shot) {
            if (tactic == Tactic::Spread) {
                std::vector<Soldier*> fresh = validTargets(enemies);
                std::erase_if(
                    fresh, [&](Soldier* enemy) { return std::ranges::find(aimedAt, enemy) != aimedAt.end(); });
                if (fresh.empty()) {
                    aimedAt.clear();
                    fresh = validTargets(enemies);
                }
                target = anyOf(fresh);
                if (!m_setup.conditions.spreadRepeats)
                    aimedAt.push_back(target);
            }
            ++shots;
            damaging += target && shoot(shooter, *gun, *target) && gun->slot != WeaponSlot::Unarmed ? 1 : 0;
        }
    }
    validTargets(enemies);
    return shots == 0 ? 0 : 40 * damaging / shots;
}

bool CombineOracle::shoot(const Soldier& shooter, const Gun& gun, Soldier& target)
{
    const Weapon& weapon = gun.weapon;
    const double hand = gun.offHand && !shooter.isDroid() ? 0.5 : 1;
    const int lead
        = static_cast<int>(std::floor(shooter.type->skills.dexterity + gun.skill / 2)) - target.type->skills.dodge;
    const int needed = thresholdsByLead[lead + 5] - (m_variant.rollFromOne ? 1 : 0);
    if (!target.isUp() || uniform() >= needed / 100.0 * rangeModifier(weapon) * hand)
        return false;

    const double roll = m_variant.realDamageRoll
        ? weapon.minDamage + uniform() * (weapon.maxDamage - weapon.minDamage)
        : std::uniform_int_distribution(weapon.minDamage, weapon.maxDamage)(m_random);
    const bool critical = uniform() * 100 < gun.skill - (m_variant.criticalIsSkill ? 0 : 1);
    double damage
        = hand * (critical ? 1.5 * weapon.maxDamage : std::min<double>(weapon.maxDamage, roll * (1 + gun.skill / 10)));
    if (weapon.firepower + target.type->body.armour > 0)
        damage *= weapon.firepower / (weapon.firepower + target.type->body.armour);
    damage *= weapon.type->factors[target.isDroid() ? 1 : 0];
    const bool ionic = weapon.type->pool == Pool::Ionic;
    if (ionic && target.type->maximum.ionic() == 0)
        return false;
    const int points = static_cast<int>(damage) + (uniform() < damage - std::floor(damage) ? 1 : 0);

    const int absorbed = std::min(points, target.shield);
    int& pool = ionic ? target.ionic : target.hp;
    const int before = pool;
    target.shield -= absorbed;
    pool = std::max(
        target.isPlayer() || (weapon.type->nonlethal && !target.isDroid()) ? 1 : 0, pool - (points - absorbed));
    if (ionic && before > 0 && pool == 0)
        target.disabledAt = m_minutes;
    return absorbed > 0 || pool < before;
}

} // namespace muster::testing
