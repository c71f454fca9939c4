// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/combine/fight/state.h"

#include "models/text/assert.h"

namespace muster::combine {
namespace {

/// Records a unit's pools and status as they now stand.
void logUnit(Log& log, int piece, const Unit& unit)
{
    log.change(piece, HealthGauge, unit.pools.health());
    log.change(piece, ShieldGauge, unit.pools.shield);
    log.change(piece, IonicGauge, unit.pools.ionic());
    log.change(piece, Change::state, static_cast<int>(unit.status));
}

} // namespace

State::State(const Prepared& prepared)
    : m_prepared(&prepared)
    , m_parties(prepared.setup().parties.size())
    , m_targets(prepared.units().size())
    , m_shooters(prepared.units().size())
{
}

void State::start(Dice dice, Log* log)
{
    m_dice = dice;
    m_log = log;
    m_round = 0;
    m_stalemate = false;
    m_work = 0;
    m_totals = {};
    m_units = m_prepared->units();
    regroup();
}

void State::reroll(Dice dice)
{
    m_dice = dice;
    m_log = nullptr;
}

bool State::isOver() const
{
    return m_totals[0].able == 0 || m_totals[1].able == 0 || m_stalemate
        || m_round == m_prepared->conditions().mostRounds;
}

void State::fightRound()
{
    const Conditions& conditions = m_prepared->conditions();
    m_range = m_prepared->rangeIn(++m_round);
    m_progressed = false;
    m_exchanges = 0;
    const int minutes = m_prepared->minutesAt(m_round);
    if (m_log) {
        m_log->setRound(m_round);
        Events::add(*m_log, events::Round{m_range, minutes});
    }
    const Side attacking = conditions.defendersAttack && m_round % 2 == 0 ? Side::Defender : Side::Attacker;
    if (conditions.recovery && attacking == Side::Attacker && minutes > 0)
        recover(minutes);

    for (int party = 0; party < std::ssize(m_parties); ++party) {
        if (m_prepared->setup().parties[party].side != attacking || m_parties[party].able == 0)
            continue;
        const int enemy = firstStanding(opposite(attacking));
        if (enemy < 0)
            break;
        if (m_log)
            exchange<true>(party, enemy);
        else
            exchange<false>(party, enemy);
    }
    m_stalemate = !m_progressed && !canProgress();
    MUSTER_ASSERT(isSound());
}

bool State::isSound() const
{
    std::array<int, 2> able{};
    for (int party = 0; party < std::ssize(m_parties); ++party) {
        const auto [first, end] = m_prepared->unitsOf(party);
        const auto units = std::span(m_units).subspan(first, end - first);
        const PartyState& counted = m_parties[party];
        if (counted.able != std::ranges::count(units, Status::Able, &Unit::status)
            || counted.targets != std::ranges::count_if(units, &Unit::isTarget) - (counted.leaderHidden ? 1 : 0))
            return false;
        able[indexOf(m_prepared->setup().parties[party].side)] += counted.able;
    }
    return std::ranges::equal(able, m_totals, {}, {}, &SideTotals::able)
        && std::ranges::all_of(m_units, [&](const Unit& unit) {
               const Pools& left = unit.pools;
               const Pools& most = m_prepared->setup().rows[unit.row].maximum;
               return std::min({left.shield, left.health(), left.ionic(), most.shield - left.shield,
                          most.health() - left.health(), most.ionic() - left.ionic()})
                   >= 0
                   && unit.isTarget() == (left.health() > unit.outAt);
           });
}

bool State::canProgress() const
{
    const Conditions& conditions = m_prepared->conditions();
    const auto ahead
        = std::span(conditions.ranges).subspan(std::min<std::size_t>(m_round, conditions.ranges.size() - 1));
    for (int party = 0; party < std::ssize(m_parties); ++party) {
        const Side side = m_prepared->setup().parties[party].side;
        const int enemy = firstStanding(opposite(side));
        if (enemy < 0 || m_parties[party].able == 0 || (side == Side::Defender && !conditions.defendersAttack))
            continue;
        if (std::ranges::any_of(
                ahead, [&](int range) { return canHurt(party, enemy, range) || canHurt(enemy, party, range); }))
            return true;
    }
    return false;
}

void State::regroup()
{
    const Setup& setup = m_prepared->setup();
    m_totals[0].able = m_totals[1].able = 0;
    for (int party = 0; party < std::ssize(m_parties); ++party) {
        const auto [leader, end] = m_prepared->unitsOf(party);
        PartyState standing;
        for (int unit = leader + 1; unit < end; ++unit)
            standing.guards += guards(m_units[unit].status) ? 1 : 0;
        const bool wasHidden = m_round == 0 || m_parties[party].leaderHidden;
        standing.leaderHidden = wasHidden && standing.guards > 0 && setup.leaderIsProtected(setup.parties[party]);
        for (int unit = leader; unit < end; ++unit) {
            standing.able += m_units[unit].status == Status::Able ? 1 : 0;
            if (m_units[unit].isTarget() && !(unit == leader && standing.leaderHidden))
                m_targets[leader + standing.targets++] = unit;
        }
        m_parties[party] = standing;
        m_totals[indexOf(setup.parties[party].side)].able += standing.able;
    }
    m_work += std::ssize(m_units);
}

void State::recover(int minutes)
{
    const bool hourEnds = minutes % minutesInHour == 0;
    const bool dayEnds = minutes % minutesInDay == 0;
    if (!hourEnds && minutes < minutesInDay)
        return;
    bool someoneIsBack = false;
    for (int index = 0; index < std::ssize(m_units); ++index) {
        Unit& unit = m_units[index];
        if (unit.status == Status::Dead)
            continue;
        const Unit before = unit;
        const Pools& maximum = m_prepared->rowOf(index).maximum;
        if (hourEnds)
            unit.pools.shield = std::min(maximum.shield, unit.pools.shield + shieldRegainedInHour(maximum.shield));
        // A hull needs repairs; it does not heal.
        if (const int pool = static_cast<int>(unit.isDroid ? Pool::Ionic : Pool::Health); dayEnds)
            unit.pools.inner[pool]
                = std::min(maximum.inner[pool], unit.pools.inner[pool] + poolRegainedInDay(maximum.inner[pool]));
        if ((unit.status == Status::Stunned && unit.pools.health() > unit.outAt)
            || (unit.status == Status::Disabled && minutes >= unit.disabledUntil && unit.pools.ionic() > 0)) {
            unit.status = Status::Able;
            someoneIsBack = true;
        }
        if (m_log
            && (unit.pools.shield != before.pools.shield || unit.pools.inner != before.pools.inner
                || unit.status != before.status)) {
            Events::add(*m_log,
                events::Recovery{unit.pools.shield - before.pools.shield, unit.pools.health() - before.pools.health(),
                    unit.pools.ionic() - before.pools.ionic()},
                1, index);
            logUnit(*m_log, index, unit);
        }
    }
    if (someoneIsBack)
        regroup();
}

int State::firstStanding(Side side) const
{
    for (int party = 0; party < std::ssize(m_parties); ++party) {
        if (m_prepared->setup().parties[party].side == side && m_parties[party].able > 0)
            return party;
    }
    return -1;
}

bool State::canHurt(int party, int enemy, int range) const
{
    const auto targets = std::span(m_targets).subspan(m_prepared->unitsOf(enemy).first, m_parties[enemy].targets);
    int lastTried = -1;
    for (int shooter = m_prepared->unitsOf(party).first; shooter < m_prepared->unitsOf(party).end; ++shooter) {
        if (m_units[shooter].status != Status::Able || m_units[shooter].row == lastTried)
            continue;
        lastTried = m_units[shooter].row;
        for (const Aim& aim : m_prepared->aims(lastTried, range)) {
            const auto canBeHurt = [&](int target) {
                const Unit& unit = m_units[target];
                const Effect& effect = m_prepared->effects(aim)[unit.row];
                return effect.factor > 0 && (unit.pools.shield > 0 || unit.pools.inner[aim.pool] > effect.floor);
            };
            if (aim.die.cap > 0 && std::ranges::any_of(targets, canBeHurt))
                return true;
        }
    }
    return false;
}

bool State::guards(Status status) const
{
    return status == Status::Able
        || (status == Status::Disabled && m_prepared->conditions().leaderExposed == LeaderExposed::LastDead);
}

template<bool isLogged>
void State::exchange(int party, int enemy)
{
    if (isLogged && (m_parties.size() > 2 || m_prepared->conditions().defendersAttack))
        Events::add(*m_log, events::Attack{}, 1, m_prepared->unitsOf(party).first, m_prepared->unitsOf(enemy).first);

    // Fire is simultaneous: who shoots is settled before the first shot.
    int listed = 0;
    const auto enlist = [&](int which) {
        for (int unit = m_prepared->unitsOf(which).first; unit < m_prepared->unitsOf(which).end; ++unit) {
            m_shooters[listed] = unit;
            listed += m_units[unit].status == Status::Able ? 1 : 0;
        }
    };
    enlist(party);
    const int attackers = listed;
    enlist(enemy);

    // A unit's dice depend on its place in its party, so editing one party leaves the other's luck alone.
    const Dice dice = m_dice.branch((static_cast<std::uint64_t>(m_round) << 32U) + m_exchanges++);
    for (int index = 0; index < listed; ++index) {
        const int shooter = m_shooters[index];
        const bool attacks = index < attackers;
        const int own = attacks ? party : enemy;
        if (m_prepared->conditions().fallenFire || m_units[shooter].status == Status::Able)
            fire<isLogged>(shooter, own, attacks ? enemy : party,
                dice.branch(2 * (shooter - m_prepared->unitsOf(own).first) + (attacks ? 0 : 1)));
    }
    m_work += listed;
}

template<bool isLogged>
void State::fire(int shooter, int party, int enemy, Dice dice)
{
    const std::span<const Aim> aims = m_prepared->aims(m_units[shooter].row, m_range);
    if (aims.empty())
        return;
    const std::size_t event = isLogged ? Events::add(*m_log, events::Volley{}, 1, shooter) : 0;
    const Party& own = m_prepared->setup().parties[party];
    int* const targets = &m_targets[m_prepared->unitsOf(enemy).first];
    const int& targetCount = m_parties[enemy].targets;
    const bool spreads = own.tacticIn(m_round) == Tactic::Spread;
    const int step = m_prepared->conditions().spreadRepeats ? 0 : 1;
    int target = spreads || targetCount == 0 ? -1 : targets[pick(highRoll(dice()), targetCount)];

    Volley volley{{}, shooter, enemy};
    for (const Aim& aim : aims) {
        m_aimed = 0;
        int shot = 0;
        for (; shot < aim.hits && (spreads ? targetCount > 0 : target >= 0); ++shot) {
            const std::uint64_t word = dice();
            if (spreads) {
                // Those already aimed at gather at the front, so the draw is among the rest.
                m_aimed = m_aimed >= targetCount ? 0 : m_aimed;
                std::swap(targets[m_aimed], targets[m_aimed + pick(highRoll(word), targetCount - m_aimed)]);
                target = targets[m_aimed];
                m_aimed += step;
            }
            shoot<isLogged>(volley, aim, target, lowRoll(word), dice());
        }
        if (isLogged && shot < aim.hits)
            Events::add(*m_log, events::Wasted{aim.gun, aim.hits - shot}, 2, shooter);
        volley.shots += aim.hits;
    }

    volley.xp = aims.front().earnsExperience ? experience(volley.damagingShots, volley.shots) : 0;
    m_totals[indexOf(own.side)].experience += volley.xp;
    m_progressed = m_progressed || volley.damagingShots > 0;
    m_work += volley.shots;
    if (isLogged)
        Events::amend<events::Volley>(*m_log, event, volley);
}

template<bool isLogged>
inline void State::shoot(Volley& volley, const Aim& aim, int target, std::uint32_t hitRoll, std::uint64_t luck)
{
    Unit& unit = m_units[target];
    const Effect effect = m_prepared->effects(aim)[unit.row];
    // One roll decides the critical, and what is left of it the rounding.
    const std::uint64_t criticalRoll = std::uint64_t{lowRoll(luck)} * DamageDie::criticalOutOf;
    const bool critical = static_cast<int>(highRoll(criticalRoll)) < aim.die.criticals;
    const int damageRoll = aim.die.lowest + static_cast<int>(pick(highRoll(luck), aim.die.faces));
    const double base = critical ? aim.die.critical() : aim.die.normal(damageRoll);
    const int damage = roundAtRandom(base * effect.factor, asFraction(lowRoll(criticalRoll)));

    // A miss deals 0 damage, which is faster than a branch that cannot be predicted.
    const int dealt
        = damage * static_cast<int>(asFraction(hitRoll) < aim.chance[unit.dodge]) * static_cast<int>(unit.isTarget());
    int& pool = unit.pools.inner[aim.pool];
    const int shieldLost = std::min(dealt, unit.pools.shield);
    const int poolLost = std::min(dealt - shieldLost, std::max(0, pool - effect.floor));
    unit.pools.shield -= shieldLost;
    pool -= poolLost;
    volley.damagingShots += static_cast<int>(shieldLost + poolLost > 0);
    if constexpr (isLogged) {
        volley.damage += shieldLost + poolLost;
        const events::HitRoll roll{aim.gun, m_range, aim.chance[unit.dodge], asFraction(hitRoll)};
        if (roll.rolled < roll.needed)
            Events::add(*m_log, events::Hit{roll, {critical, damageRoll, damage, shieldLost, poolLost, pool}}, 2,
                volley.shooter, target);
        else
            Events::add(*m_log, events::Miss{roll}, 2, volley.shooter, target);
        logUnit(*m_log, target, unit);
    }
    if (pool <= unit.outAt) [[unlikely]] {
        if (poolLost > 0)
            putOut(volley, target);
    }
}

void State::putOut(const Volley& volley, int target)
{
    Unit& unit = m_units[target];
    PartyState& standing = m_parties[volley.enemy];
    SideTotals& totals = m_totals[indexOf(m_prepared->setup().parties[volley.enemy].side)];
    const Status before = unit.status;
    if (unit.pools.health() > unit.outAt) {
        unit.status = Status::Disabled;
        unit.disabledUntil = m_prepared->minutesAt(m_round) + minutesInDay;
    } else if (unit.pools.health() > 0) {
        unit.status = Status::Stunned;
        ++totals.stunned;
    } else {
        unit.status = Status::Dead;
        ++totals.dead;
    }
    if (before == Status::Able) {
        --standing.able;
        --totals.able;
    }
    if (m_log) {
        Events::add(*m_log, events::Down{unit.status}, 2, volley.shooter, target);
        logUnit(*m_log, target, unit);
    }

    const int leader = m_prepared->unitsOf(volley.enemy).first;
    int* const targets = &m_targets[leader];
    if (!unit.isTarget()) {
        // Under Spread Fire it is the last one aimed at, so the others aimed at stay at the front.
        *std::find(targets, targets + standing.targets, target) = targets[standing.targets - 1];
        --standing.targets;
        m_aimed = std::max(0, m_aimed - 1);
    }
    if (standing.leaderHidden && guards(before) && !guards(unit.status) && --standing.guards == 0) {
        standing.leaderHidden = false;
        targets[standing.targets++] = leader;
        if (m_log)
            Events::add(*m_log, events::Exposed{}, 2, -1, leader);
    }
}

} // namespace muster::combine
