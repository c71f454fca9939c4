// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/fleet/fight/engine/cohorts.h"

namespace muster::fleet {

/// Cohorts that are not under fire, packed to about three bytes each: in order of hull and shield, as differences.
class Archive
{
public:
    /// Merges those in a state that it already has.
    void add(std::span<const Cohort> cohorts, const std::stop_token& stop);
    std::vector<Cohort> unpacked() const;
    /// The same cohorts, at most so many to an archive.
    std::vector<Archive> cut(std::int64_t mostCohorts, const std::stop_token& stop) const;

    std::int64_t units() const { return m_units; }
    std::int64_t bytes() const { return std::ssize(m_bytes); }

private:
    class Reader;

    void merge(std::span<const Cohort> sorted, const std::stop_token& stop);
    /// It must come after all that are there.
    void append(const Cohort& cohort);
    void write(std::uint64_t number);

    std::vector<std::uint8_t> m_bytes;
    Health m_last;
    std::int64_t m_cohorts = 0;
    std::int64_t m_units = 0;
};

} // namespace muster::fleet
