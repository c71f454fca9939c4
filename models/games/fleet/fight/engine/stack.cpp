// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/fleet/fight/engine/stack.h"

#include "models/games/fleet/fight/engine/draws.h"
#include "models/text/cancelling.h"

#include <cmath>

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
        Blow::Endured endured = hits > 0 ? blow.endure(health, hits) : Blow::Endured{health};
        for (const std::int64_t units : space.spread.unitsByHits(index)) {
            if (units > 0) {
                const std::int64_t survivors = binomial(dice, units, endured.survival);
                if (survivors > 0)
                    space.census.add(endured.health, survivors);
                count(blow, health, hits, units, units - survivors, space);
                space.work += drawWork;
            }
            ++hits;
            endured = blow.endureNext(endured);
        }
    }
}

/// The result lasts until the next call.
std::span<const Aimed> aimSome(const Blow& blow, std::size_t units, std::int64_t shots, Dice& dice, Workspace& space)
{
    throwIfCancelled(*space.stop);
    const auto batch = std::span(space.aimed).first(std::min<std::size_t>(shots, space.aimed.size()));
    space.kernels->aim(Rolls(dice), static_cast<std::uint32_t>(units), blow, batch);
    return batch;
}

void hitOneByOne(const Blow& blow, std::span<Health> units, std::int64_t shots, Dice& dice, Workspace& space)
{
    // A local copy, which the compiler knows that no store into a unit can change.
    const Blow same = blow;
    space.work += shots;
    // A few shots are not worth a vector.
    constexpr std::int64_t few = 4;
    for (; shots > 0 && shots <= few; --shots) {
        const std::uint64_t word = dice();
        Health& health = units[pick(highRoll(word), static_cast<std::uint32_t>(units.size()))];
        const Health before = std::exchange(health, same.strike(health, same.fatalHull(lowRoll(word))));
        if (space.tally)
            space.tally->count(same, before, health);
    }
    while (shots > 0) {
        const std::span<const Aimed> batch = aimSome(blow, units.size(), shots, dice, space);
        shots -= std::ssize(batch);
        constexpr std::size_t cached = 30'000;
        if (units.size() > cached) {
            for (const Aimed shot : batch)
                __builtin_prefetch(&units[shot.unit], 1);
        }
        if (space.tally) {
            for (const auto [fatal, unit] : batch) {
                const Health before = std::exchange(units[unit], same.strike(units[unit], fatal));
                space.tally->count(same, before, units[unit]);
            }
        } else if (same.kills) {
            for (const Aimed& shot : batch)
                units[shot.unit] = {};
        } else if (same.pierces) {
            for (const auto& [fatal, unit] : batch)
                units[unit] = same.pierce(units[unit], fatal);
        } else {
            for (const auto& [fatal, unit] : batch)
                units[unit] = same.strike(units[unit], fatal);
        }
    }
}

/// Counts each unit's hits first, by the reasoning of Spread, and then moves whole vectors of units at once.
void hitCounted(const Blow& blow, std::span<Health> units, std::int64_t shots, Dice& dice, Workspace& space)
{
    space.hits.resize(std::max(space.hits.size(), units.size() + widestVector));
    const std::span hits(space.hits.data(), units.size());
    // A mean that is a little low seldom deals too many, and leaves few to throw one by one.
    const auto total = static_cast<double>(shots);
    const double mean
        = std::min(Kernels::highestMean, (total - 2 * std::sqrt(total)) / static_cast<double>(hits.size()));
    constexpr std::int64_t fewestToDraw = 150;
    std::int64_t lacking = shots;
    if (shots < fewestToDraw) {
        std::fill_n(hits.data(), hits.size() + widestVector, 0);
    } else {
        do
            lacking = shots - space.kernels->drawHits(Rolls(dice), mean, hits);
        while (lacking < 0);
    }
    space.work += std::ssize(units) + lacking;
    while (lacking > 0) {
        for (const Aimed shot : aimSome(blow, units.size(), lacking, dice, space)) {
            ++hits[shot.unit];
            --lacking;
        }
    }

    const std::vector<Health> before(units.begin(), space.tally ? units.end() : units.begin());
    space.kernels->endure(Rolls(dice), blow, hits.data(), units);
    for (std::size_t unit = 0; unit < before.size(); ++unit) {
        if (before[unit].hull > 0)
            count(blow, before[unit], hits[unit], 1, units[unit].hull == 0 ? 1 : 0, space);
    }
}

void hitUnit(const Blow& blow, Health& health, std::int64_t hits, Dice& dice, Workspace& space)
{
    const Blow::Endured endured = blow.endure(health, hits);
    const bool survives = endured.survival == 1 || dice.fraction() < endured.survival;
    count(blow, health, hits, 1, survives ? 0 : 1, space);
    health = survives ? endured.health : Health();
}

void hitUnitByUnit(const Blow& blow, std::span<Health> units, std::int64_t shots, Dice& dice, Workspace& space)
{
    space.work += 2 * drawWork * std::ssize(units);
    // Only the log needs to know how the shots that can change nothing are shared.
    std::vector<Health> unharmed;
    std::int64_t left = std::ssize(units);
    for (Health& health : units) {
        if (blow.isLostOn(health)) {
            if (space.tally)
                unharmed.push_back(health);
            continue;
        }
        throwIfCancelled(*space.stop);
        const std::int64_t hits = shareOf(dice, shots, 1, left--);
        shots -= hits;
        hitUnit(blow, health, hits, dice, space);
    }
    for (const Health health : unharmed) {
        const std::int64_t hits = shareOf(space.logDice, shots, 1, left--);
        shots -= hits;
        if (health.hull > 0)
            count(blow, health, hits, 1, 0, space);
    }
}

} // namespace

void Stack::start(Health fresh, std::int64_t units, Workspace& space)
{
    m_fresh = fresh;
    m_pool = units;
    m_loose.clear();
    trim(space);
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
    if (m_pool == 1 && m_loose.size() == 1) {
        space.work += drawWork;
        if (Health& health = m_loose.units().front(); health.hull > 0)
            hitUnit(blow, health, shots, dice, space);
        return;
    }
    if (m_inCohorts > 0) {
        const double mean = static_cast<double>(shots) / static_cast<double>(m_pool);
        // A cohort with fewer units than there are likely numbers of hits is cheaper loose.
        if (const std::int64_t breadth = Spread::breadth(mean); breadth > space.tuning.smallestCohort && mean > 1)
            adopt(std::vector(m_cohorts), breadth, space);
    }
    // The wrecks are cleared away once they are likely to be many.
    if (m_shotsSinceSweep > 2 * m_loose.size() + 16)
        sweep(m_fresh.hull, 0, space);

    const std::int64_t loose = m_loose.size();
    const std::int64_t onLoose = shareOf(dice, shots, loose, m_pool);
    const std::int64_t onCohorts = shareOf(dice, shots - onLoose, m_inCohorts, m_pool - loose);
    space.work += drawWork;
    if (onLoose > 0)
        hitLoose(blow, onLoose, dice, space);
    if (onCohorts > 0)
        hitCohorts(blow, onCohorts, dice, space);
}

std::int64_t Stack::endRound(Dice& dice, Workspace& space)
{
    if (!m_wasHit)
        return m_pool;
    m_wasHit = false;

    // In a large stack, those that come out of the round unscathed go back into a cohort.
    const bool gathers = m_pool > space.tuning.timesSmallest * space.tuning.smallestCohort;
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
        trim(space);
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

void Stack::hitLoose(const Blow& blow, std::int64_t shots, Dice& dice, Workspace& space)
{
    std::span<Health> rest = m_loose.units();
    m_shotsSinceSweep += blow.kills ? 2 * shots : shots;
    // Counting has to be set up, and gains less on shots that are simpler.
    constexpr std::int64_t setup = 24;
    const double countedAbove = space.tuning.countedAbove * (blow.kills ? 4 : blow.pierces ? 1.5 : 1);
    if (shots > space.tuning.denseAbove * std::ssize(rest)) {
        hitUnitByUnit(blow, rest, shots, dice, space);
    } else if (static_cast<double>(shots) <= countedAbove * static_cast<double>(std::ssize(rest) + setup)
        || !blow.fitsFloats) {
        hitOneByOne(blow, rest, shots, dice, space);
    } else {
        constexpr std::size_t mostInBlock = 128 * widestVector;
        while (!rest.empty()) {
            throwIfCancelled(*space.stop);
            const std::span<Health> block = rest.first(std::min(mostInBlock, rest.size()));
            const std::int64_t share = shareOf(dice, shots, std::ssize(block), std::ssize(rest));
            hitCounted(blow, block, share, dice, space);
            shots -= share;
            rest = rest.subspan(block.size());
        }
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
    space.room -= m_loose.room();
    // A volley at cohorts has to be set up, which only enough units repay.
    std::int64_t together = 0;
    for (const Cohort& cohort : cohorts)
        together += cohort.units < smallest ? 0 : cohort.units;
    if (smallest > 1 && together < space.tuning.timesSmallest * space.tuning.smallestCohort)
        smallest = std::max(smallest, together + 1);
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
    space.room += m_loose.room();
}

void Stack::trim(Workspace& space)
{
    if (space.room <= space.tuning.mostLoose)
        return;
    space.room -= m_loose.room();
    m_loose.trim(space.slack);
    space.room += m_loose.room();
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
