// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/fleet/fight/engine/stack.h"

#include "models/games/fleet/fight/engine/draws.h"
#include "models/text/cancelling.h"

namespace muster::fleet {
namespace {

void count(const Blow& blow, Craft craft, std::int64_t hits, std::int64_t units, std::int64_t lost, Workshop& shop)
{
    if (shop.toll) {
        shop.toll->destroyed += lost;
        shop.toll->soaked += blow.soakedBy(craft, hits, units, lost, shop.logDice);
    }
}

/// Adds the survivors to the census.
void hitBlock(const Blow& blow, std::span<const Cohort> block, std::int64_t inBlock, std::int64_t shots, Dice& dice,
    Workshop& shop)
{
    shop.work += shop.spread.deal(dice, block, inBlock, shots, *shop.stop);
    for (std::size_t index = 0; index < block.size(); ++index) {
        throwIfCancelled(*shop.stop);
        const Craft craft = block[index].craft;
        std::int64_t hits = shop.spread.firstHits();
        for (const std::int64_t units : shop.spread.unitsByHits(index)) {
            if (units > 0) {
                const Blow::Ordeal ordeal = blow.endure(craft, hits);
                const std::int64_t survivors = binomial(dice, units, ordeal.survival);
                if (survivors > 0)
                    shop.census.add(ordeal.craft, survivors);
                count(blow, craft, hits, units, units - survivors, shop);
                shop.work += drawWork;
            }
            ++hits;
        }
    }
}

} // namespace

void Stack::start(Craft fresh, std::int64_t units, Workshop& shop)
{
    m_fresh = fresh;
    m_pool = units;
    m_loose.clear();
    if (units > shop.tuning.smallestCohort)
        m_loose.trim(shop.slack);
    m_cohorts.clear();
    m_inCohorts = 0;
    m_shotsSinceSweep = 0;
    m_wasHit = false;
    m_parts.clear();
    if (m_archive.units() > 0)
        m_archive = {};
    adopt(std::array{Cohort{fresh, units}}, units > 0 ? shop.tuning.smallestCohort : 1, shop);
}

void Stack::takeVolley(const Blow& blow, std::int64_t shots, Dice& dice, Workshop& shop)
{
    m_wasHit = true;
    if (m_archive.units() > 0) [[unlikely]]
        openArchive(shop);
    if (!m_parts.empty()) [[unlikely]] {
        shots = shareWithParts(blow, shots, dice, shop);
        if (shots == 0)
            return;
    }
    // A lone unit, such as a dome, takes every shot, so there is nothing to draw but its fate.
    if (m_pool == 1 && m_loose.size() == 1 && shop.tuning.denseAbove < shop.tuning.mostLoose) {
        hitUnitByUnit(blow, shots, dice, shop);
        return;
    }
    if (m_inCohorts > 0) {
        const double mean = static_cast<double>(shots) / static_cast<double>(m_pool);
        // A cohort with fewer units than there are likely numbers of hits is cheaper loose.
        if (const std::int64_t breadth = Spread::breadth(mean); breadth > shop.tuning.smallestCohort && mean > 1)
            adopt(std::vector(m_cohorts), breadth, shop);
    }
    const bool dense = shots > shop.tuning.denseAbove * m_pool;
    if (m_shotsSinceSweep > (dense ? 0 : 2 * m_loose.size() + 16))
        sweep(m_fresh.hull, 0, shop);

    const std::int64_t loose = m_loose.size();
    const std::int64_t onLoose = shareOf(dice, shots, loose, m_pool);
    const std::int64_t onCohorts = shareOf(dice, shots - onLoose, m_inCohorts, m_pool - loose);
    shop.work += drawWork;
    if (onLoose > 0 && dense)
        hitUnitByUnit(blow, onLoose, dice, shop);
    else if (onLoose > 0)
        hitOneByOne(blow, onLoose, dice, shop);
    if (onCohorts > 0)
        hitCohorts(blow, onCohorts, dice, shop);
}

std::int64_t Stack::endRound(Dice& dice, Workshop& shop)
{
    if (!m_wasHit)
        return m_pool;
    m_wasHit = false;

    // In a large stack, those that come out of the round unscathed go back into a cohort.
    const bool gathers = m_pool >= 2 * shop.tuning.smallestCohort;
    const std::int64_t unscathed = sweep(gathers ? m_fresh.hull - 1 : m_fresh.hull, m_fresh.shield, shop);
    if (gathers || !m_cohorts.empty()) {
        shop.census.begin(m_cohorts.size());
        if (unscathed > 0)
            shop.census.add(m_fresh, unscathed);
        countCohorts(shop);
        if (shop.loose > shop.tuning.mostLoose / 2)
            countLoose(shop);
        adopt(shop.census.cohorts(), shop.loose > shop.tuning.mostLoose / 2 ? 1 : shop.tuning.smallestCohort, shop);
        if (shop.cohorts > shop.tuning.mostInBattle) {
            putAway(m_cohorts, shop);
            adopt({}, 1, shop);
        }
        // Room for a whole round's states is kept by the workshop, not by every stack.
        if (m_cohorts.capacity() > 2 * m_cohorts.size() + 1000)
            m_cohorts.shrink_to_fit();
        m_loose.trim(shop.slack);
    }
    if (!m_parts.empty()) [[unlikely]]
        finishParts(dice, shop);
    m_pool = m_loose.size() + m_inCohorts + m_archive.units();
    return m_pool;
}

void Stack::hitCohorts(const Blow& blow, std::int64_t shots, Dice& dice, Workshop& shop)
{
    const std::int64_t fewest = Spread::fewestHits(static_cast<double>(shots) / static_cast<double>(m_inCohorts));
    const auto isDoomed = [&](const Cohort& cohort) { return blow.endure(cohort.craft, fewest).survival == 0; };
    shop.census.begin(m_cohorts.size());
    if (fewest > 0 && std::ranges::all_of(m_cohorts, isDoomed)) {
        for (const Cohort& cohort : m_cohorts)
            count(blow, cohort.craft, fewest, cohort.units, cohort.units, shop);
        adopt({}, 1, shop);
        return;
    }

    // Sharing the shots among blocks first is just as uniform, and bounds the room that a spread takes.
    const std::int64_t breadth = Spread::breadth(static_cast<double>(shots) / static_cast<double>(m_inCohorts));
    const auto mostInBlock = static_cast<std::size_t>(1 + shop.tuning.mostCells / breadth);
    std::int64_t unitsLeft = m_inCohorts;
    for (std::span<const Cohort> rest = m_cohorts; !rest.empty();) {
        const std::span<const Cohort> block = rest.first(std::min(mostInBlock, rest.size()));
        rest = rest.subspan(block.size());
        std::int64_t units = 0;
        for (const Cohort& cohort : block)
            units += cohort.units;
        const std::int64_t share = shareOf(dice, shots, units, unitsLeft);
        hitBlock(blow, block, units, share, dice, shop);
        shots -= share;
        unitsLeft -= units;
        if (!rest.empty() && std::ssize(shop.census.cohorts()) > shop.tuning.mostInStack) {
            setAside(shop.census.cohorts(), {}, shop);
            setAside(rest, {{&blow, shots, shop.toll}}, shop);
            adopt({}, 1, shop);
            return;
        }
    }
    adopt(shop.census.cohorts(), shop.tuning.smallestCohort, shop);
}

void Stack::hitOneByOne(const Blow& blow, std::int64_t shots, Dice& dice, Workshop& shop)
{
    // Local copies, which the compiler knows that no store into a unit can change.
    const Blow same = blow;
    Craft* const units = m_loose.units().data();
    const auto size = static_cast<std::uint32_t>(m_loose.size());
    shop.work += shots;
    m_shotsSinceSweep += same.kills ? 2 * shots : shots;
    // A few shots are not worth a vector.
    constexpr std::int64_t few = 4;
    for (; shots > 0 && shots <= few; --shots) {
        const std::uint64_t word = dice();
        Craft& craft = units[pick(highRoll(word), size)];
        const Craft before = std::exchange(craft, same.strike(craft, same.fatalHull(lowRoll(word))));
        if (shop.toll)
            shop.toll->count(same, before, craft);
    }
    while (shots > 0) {
        throwIfCancelled(*shop.stop);
        const std::span<const Aimed> batch
            = shop.rolls.aim(dice, std::min<std::size_t>(shots, Rolls::capacity), size, blow);
        shots -= std::ssize(batch);
        constexpr std::uint32_t cached = 30'000;
        if (size > cached) {
            for (const Aimed shot : batch)
                __builtin_prefetch(units + shot.unit, 1);
        }
        if (shop.toll) {
            for (const auto [fatal, unit] : batch) {
                const Craft before = std::exchange(units[unit], same.strike(units[unit], fatal));
                shop.toll->count(same, before, units[unit]);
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

void Stack::hitUnitByUnit(const Blow& blow, std::int64_t shots, Dice& dice, Workshop& shop)
{
    std::int64_t left = m_loose.size();
    shop.work += 2 * drawWork * left;
    for (Craft& craft : m_loose.units()) {
        throwIfCancelled(*shop.stop);
        const std::int64_t hits = shareOf(dice, shots, 1, left--);
        shots -= hits;
        if (craft.hull == 0)
            continue;
        const Blow::Ordeal ordeal = blow.endure(craft, hits);
        const bool survives = ordeal.survival == 1 || dice.fraction() < ordeal.survival;
        m_shotsSinceSweep += survives ? 0 : 1;
        count(blow, craft, hits, 1, survives ? 0 : 1, shop);
        craft = survives ? ordeal.craft : Craft();
    }
}

std::int64_t Stack::sweep(std::int32_t mostHull, std::int32_t shield, Workshop& shop)
{
    const std::int64_t before = m_loose.size();
    const std::int64_t above = m_loose.sweep(mostHull, shield);
    shop.work += before / 8;
    shop.loose -= before - m_loose.size();
    m_shotsSinceSweep = 0;
    return above;
}

void Stack::adopt(std::span<const Cohort> cohorts, std::int64_t smallest, Workshop& shop)
{
    shop.cohorts -= std::ssize(m_cohorts);
    m_cohorts.clear();
    m_inCohorts = 0;
    for (const Cohort& cohort : cohorts) {
        if (cohort.units < smallest && shop.loose + cohort.units <= shop.tuning.mostLoose) {
            m_loose.append(cohort.craft, cohort.units);
            shop.loose += cohort.units;
        } else {
            m_cohorts.push_back(cohort);
            m_inCohorts += cohort.units;
        }
    }
    shop.cohorts += std::ssize(m_cohorts);
}

void Stack::countCohorts(Workshop& shop) const
{
    for (const Cohort& cohort : m_cohorts)
        shop.census.add({m_fresh.shield, cohort.craft.hull}, cohort.units);
}

void Stack::countLoose(Workshop& shop)
{
    for (const Craft craft : m_loose.units())
        shop.census.add(craft, 1);
    shop.work += 2 * m_loose.size();
    shop.loose -= m_loose.size();
    m_loose.clear();
}

} // namespace muster::fleet
