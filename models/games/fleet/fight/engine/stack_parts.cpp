// SPDX-License-Identifier: GPL-3.0-or-later
// A stack whose units get into more states than fit in memory takes its fire in parts. Shots fall uniformly, so a
// part's share of each volley is binomial, and after that the parts have nothing to do with each other until the round
// ends.

#include "models/games/fleet/fight/engine/draws.h"
#include "models/games/fleet/fight/engine/stack.h"
#include "models/text/failure.h"

namespace muster::fleet {

void Stack::setAside(std::span<const Cohort> cohorts, std::vector<Volley> volleys, const Workspace& space)
{
    Part part{{}, std::move(volleys)};
    part.cohorts.add(cohorts, *space.stop);
    m_pool -= part.cohorts.units();
    m_parts.push_back(std::move(part));
}

void Stack::openArchive(Workspace& space)
{
    for (Archive& piece : m_archive.cut(space.tuning.mostInStack, *space.stop))
        m_parts.push_back({std::move(piece), {}});
    m_pool -= m_archive.units();
    space.archived -= m_archive.bytes();
    m_archive = {};
}

std::int64_t Stack::shareWithParts(const Blow& blow, std::int64_t shots, Dice& dice, const Workspace& space)
{
    std::int64_t units = m_pool;
    for (const Part& part : m_parts)
        units += part.cohorts.units();
    for (Part& part : m_parts) {
        const std::int64_t share = shareOf(dice, shots, part.cohorts.units(), units);
        part.volleys.push_back({&blow, share, space.tally});
        shots -= share;
        units -= part.cohorts.units();
    }
    return shots;
}

void Stack::finishParts(Dice& dice, Workspace& space)
{
    while (!m_parts.empty()) {
        // The smaller half of every split goes first, so that few parts ever wait.
        const auto smallest
            = std::ranges::min_element(m_parts, {}, [](const Part& part) { return part.cohorts.units(); });
        const Part part = std::move(*smallest);
        m_parts.erase(smallest);

        Stack piece;
        piece.m_fresh = m_fresh;
        piece.m_pool = part.cohorts.units();
        piece.adopt(part.cohorts.unpacked(), space.tuning.smallestCohort, space);
        for (const Volley& volley : part.volleys) {
            space.tally = volley.tally;
            if (volley.shots > 0)
                piece.takeVolley(*volley.blow, volley.shots, dice, space);
        }
        std::ranges::move(piece.m_parts, std::back_inserter(m_parts));

        piece.sweep(m_fresh.hull, m_fresh.shield, space);
        space.census.begin(piece.m_cohorts.size());
        piece.countCohorts(space);
        piece.countLoose(space);
        piece.adopt({}, 1, space);
        space.room -= piece.m_loose.room();
        putAway(space.census.cohorts(), space);
    }
}

void Stack::putAway(std::span<const Cohort> cohorts, Workspace& space)
{
    space.archived -= m_archive.bytes();
    m_archive.add(cohorts, *space.stop);
    space.archived += m_archive.bytes();
    if (space.archived > space.tuning.mostArchived)
        throw Failure(TR("fleet",
            "The units of this battle get into more different states than fit in memory. Merge fleets that have nearly the same research, or divide every count by ten."));
}

} // namespace muster::fleet
