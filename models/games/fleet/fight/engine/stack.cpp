// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/fleet/fight/engine/stack.h"

#include "models/games/fleet/fight/engine/draws.h"
#include "models/text/cancelling.h"

namespace muster::fleet {
namespace {

void count(const Blow& blow, Health health, std::int64_t hits, std::int64_t units, std::int64_t lost, Workspace& space)
{
    if (space.tally) {
        space.tally->destroyed += lost;
        space.tally->soaked += blow.soakedBy(health, hits, units, lost, space.logDice);
    }
}

/// Adds the survivors to the census.
void hitBlock(const Blow& blow, std::span<const Cohort> block, std::int64_t inBlock, std::int64_t shots, Dice& dice,
    Workspace& space)
{
    space.work += space.spread.deal(dice, block, inBlock, shots, *space.stop);
    for (std::size_t index = 0; index < block.size(); ++index) {
        throwIfCancelled(*space.stop);
        const Health health = block[index].health;
        std::int64_t hits = space.spread.firstHits();
        for (const std::int64_t units : space.spread.unitsByHits(index)) {
            if (units > 0) {
                const Blow::Endured endured = blow.endure(health, hits);
                const std::int64_t survivors = binomial(dice, units, endured.survival);
                if (survivors > 0)
                    space.census.add(endured.health, survivors);
                count(blow, health, hits, units, units - survivors, space);
                space.work += drawWork;
            }
            ++hits;
        }
    }
}

} // namespace

void Stack::start(Health fresh, std::int64_t units, Workspace& space)
{
    m_fresh = fresh;
    m_pool = units;
    m_loose.clear();
    if (units > space.tuning.smallestCohort)
        m_loose.trim(space.slack);
    m_cohorts.clear();
    m_inCohorts = 0;
    m_shotsSinceSweep = 0;
    m_wasHit = false;
    m_parts.clear();
    if (m_archive.units() > 0)
        m_archive = {};
    adopt(std::array{Cohort{fresh, units}}, units > 0 ? space.tuning.smallestCohort : 1, space);
}

void Stack::takeVolley(const Blow& blow, std::int64_t shots, Dice& dice, Workspace& space)
{
    m_wasHit = true;
    if (m_archive.units() > 0) [[unlikely]]
        openArchive(space);
    if (!m_parts.empty()) [[unlikely]] {
        shots = shareWithParts(blow, shots, dice, space);
        if (shots == 0)
            return;
    }
    // A lone unit, such as a dome, takes every shot, so there is nothing to draw but its fate.
    if (m_pool == 1 && m_loose.size() == 1 && space.tuning.denseAbove < space.tuning.mostLoose) {
        hitUnitByUnit(blow, shots, dice, space);
        return;
    }
    if (m_inCohorts > 0) {
        const double mean = static_cast<double>(shots) / static_cast<double>(m_pool);
        // A cohort with fewer units than there are likely numbers of hits is cheaper loose.
        if (const std::int64_t breadth = Spread::breadth(mean); breadth > space.tuning.smallestCohort && mean > 1)
            adopt(std::vector(m_cohorts), breadth, space);
    }
    const bool dense = shots > space.tuning.denseAbove * m_pool;
    if (m_shotsSinceSweep > (dense ? 0 : 2 * m_loose.size() + 16))
        sweep(m_fresh.hull, 0, space);

    const std::int64_t loose = m_loose.size();
    const std::int64_t onLoose = shareOf(dice, shots, loose, m_pool);
    const std::int64_t onCohorts = shareOf(dice, shots - onLoose, m_inCohorts, m_pool - loose);
    space.work += drawWork;
    if (onLoose > 0 && dense)
        hitUnitByUnit(blow, onLoose, dice, space);
    else if (onLoose > 0)
        hitOneByOne(blow, onLoose, dice, space);
    if (onCohorts > 0)
        hitCohorts(blow, onCohorts, dice, space);
}

std::int64_t Stack::endRound(Dice& dice, Workspace& space)
{
    if (!m_wasHit)
        return m_pool;
    m_wasHit = false;

    // In a large stack, those that come out of the round unscathed go back into a cohort.
    const bool gathers = m_pool >= 2 * space.tuning.smallestCohort;
    const std::int64_t unscathed = sweep(gathers ? m_fresh.hull - 1 : m_fresh.hull, m_fresh.shield, space);
    if (gathers || !m_cohorts.empty()) {
        space.census.begin(m_cohorts.size());
        if (unscathed > 0)
            space.census.add(m_fresh, unscathed);
        countCohorts(space);
        if (space.loose > space.tuning.mostLoose / 2)
            countLoose(space);
        adopt(
            space.census.cohorts(), space.loose > space.tuning.mostLoose / 2 ? 1 : space.tuning.smallestCohort, space);
        if (space.cohorts > space.tuning.mostInBattle) {
            putAway(m_cohorts, space);
            adopt({}, 1, space);
        }
        // Room for a whole round's states is kept by the workspace, not by every stack.
        if (m_cohorts.capacity() > 2 * m_cohorts.size() + 1000)
            m_cohorts.shrink_to_fit();
        m_loose.trim(space.slack);
    }
    if (!m_parts.empty()) [[unlikely]]
        finishParts(dice, space);
    m_pool = m_loose.size() + m_inCohorts + m_archive.units();
    return m_pool;
}

void Stack::hitCohorts(const Blow& blow, std::int64_t shots, Dice& dice, Workspace& space)
{
    const std::int64_t fewest = Spread::fewestHits(static_cast<double>(shots) / static_cast<double>(m_inCohorts));
    const auto isDoomed = [&](const Cohort& cohort) { return blow.endure(cohort.health, fewest).survival == 0; };
    space.census.begin(m_cohorts.size());
    if (fewest > 0 && std::ranges::all_of(m_cohorts, isDoomed)) {
        for (const Cohort& cohort : m_cohorts)
            count(blow, cohort.health, fewest, cohort.units, cohort.units, space);
        adopt({}, 1, space);
        return;
    }

    // Sharing the shots among blocks first is just as uniform, and bounds the room that a spread takes.
    const std::int64_t breadth = Spread::breadth(static_cast<double>(shots) / static_cast<double>(m_inCohorts));
    const auto mostInBlock = static_cast<std::size_t>(1 + space.tuning.mostCells / breadth);
    std::int64_t unitsLeft = m_inCohorts;
    for (std::span<const Cohort> rest = m_cohorts; !rest.empty();) {
        const std::span<const Cohort> block = rest.first(std::min(mostInBlock, rest.size()));
        rest = rest.subspan(block.size());
        std::int64_t units = 0;
        for (const Cohort& cohort : block)
            units += cohort.units;
        const std::int64_t share = shareOf(dice, shots, units, unitsLeft);
        hitBlock(blow, block, units, share, dice, space);
        shots -= share;
        unitsLeft -= units;
        if (!rest.empty() && std::ssize(space.census.cohorts()) > space.tuning.mostInStack) {
            setAside(space.census.cohorts(), {}, space);
            setAside(rest, {{&blow, shots, space.tally}}, space);
            adopt({}, 1, space);
            return;
        }
    }
    adopt(space.census.cohorts(), space.tuning.smallestCohort, space);
}

void Stack::hitOneByOne(const Blow& blow, std::int64_t shots, Dice& dice, Workspace& space)
{
    // Local copies, which the compiler knows that no store into a unit can change.
    const Blow same = blow;
    Health* const units = m_loose.units().data();
    const auto size = static_cast<std::uint32_t>(m_loose.size());
    space.work += shots;
    m_shotsSinceSweep += same.kills ? 2 * shots : shots;
    // A few shots are not worth a vector.
    constexpr std::int64_t few = 4;
    for (; shots > 0 && shots <= few; --shots) {
        const std::uint64_t word = dice();
        Health& health = units[pick(highRoll(word), size)];
        const Health before = std::exchange(health, same.strike(health, same.fatalHull(lowRoll(word))));
        if (space.tally)
            space.tally->count(same, before, health);
    }
    while (shots > 0) {
        throwIfCancelled(*space.stop);
        const std::span<const Aimed> batch
            = space.rolls.aim(dice, std::min<std::size_t>(shots, Rolls::capacity), size, blow);
        shots -= std::ssize(batch);
        constexpr std::uint32_t cached = 30'000;
        if (size > cached) {
            for (const Aimed shot : batch)
                __builtin_prefetch(units + shot.unit, 1);
        }
        if (space.tally) {
            for (const auto [fatal, unit] : batch) {
                const Health before = std::exchange(units[unit], same.strike(units[unit], fatal));
                space.tally->count(same, before, units[unit]);
            }
        } else if (same.kills) {
            for (const Aimed shot : batch)
                units[shot.unit] = {};
        } else if (same.pierces) {
            for (const auto [fatal, unit] : batch)
                units[unit] = same.pierce(units[unit], fatal);
        } else {
            for (const auto [fatal, unit] : batch)
                units[unit] = same.strike(units[unit], fatal);
        }
    }
}

void Stack::hitUnitByUnit(const Blow& blow, std::int64_t shots, Dice& dice, Workspace& space)
{
    std::int64_t left = m_loose.size();
    space.work += 2 * drawWork * left;
    for (Health& health : m_loose.units()) {
        throwIfCancelled(*space.stop);
        const std::int64_t hits = shareOf(dice, shots, 1, left--);
        shots -= hits;
        if (health.hull == 0)
            continue;
        const Blow::Endured endured = blow.endure(health, hits);
        const bool survives = endured.survival == 1 || dice.fraction() < endured.survival;
        m_shotsSinceSweep += survives ? 0 : 1;
        count(blow, health, hits, 1, survives ? 0 : 1, space);
        health = survives ? endured.health : Health();
    }
}

std::int64_t Stack::sweep(std::int32_t mostHull, std::int32_t shield, Workspace& space)
{
    const std::int64_t before = m_loose.size();
    const std::int64_t above = m_loose.sweep(mostHull, shield);
    space.work += before / 8;
    space.loose -= before - m_loose.size();
    m_shotsSinceSweep = 0;
    return above;
}

void Stack::adopt(std::span<const Cohort> cohorts, std::int64_t smallest, Workspace& space)
{
    space.cohorts -= std::ssize(m_cohorts);
    m_cohorts.clear();
    m_inCohorts = 0;
    for (const Cohort& cohort : cohorts) {
        if (cohort.units < smallest && space.loose + cohort.units <= space.tuning.mostLoose) {
            m_loose.append(cohort.health, cohort.units);
            space.loose += cohort.units;
        } else {
            m_cohorts.push_back(cohort);
            m_inCohorts += cohort.units;
        }
    }
    space.cohorts += std::ssize(m_cohorts);
}

void Stack::countCohorts(Workspace& space) const
{
    for (const Cohort& cohort : m_cohorts)
        space.census.add({m_fresh.shield, cohort.health.hull}, cohort.units);
}

void Stack::countLoose(Workspace& space)
{
    for (const Health health : m_loose.units())
        space.census.add(health, 1);
    space.work += 2 * m_loose.size();
    space.loose -= m_loose.size();
    m_loose.clear();
}

} // namespace muster::fleet
