// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/solver/search.h"

namespace muster {

/// How closely a judge looks.
struct Rigour
{
    std::int64_t lot = 1; ///< above 1, it fights a miniature
    double work = 1e7; ///< the most for one mix, at the usual effort
    std::int64_t fewestRuns = 1; ///< unless a single battle takes all that work
};

/// Says whether mixes win often enough, in as few trials as will tell, and remembers what it has seen.
class Judge
{
public:
    struct Record
    {
        Chance win;
        bool passes = false;
        bool isClear = false; ///< the trials left no real doubt
        double harm = 0; ///< of two that never win, the one with more came nearer
        double score = 0; ///< by the goal
    };

    Judge(Search& search, Rigour rigour, std::uint64_t seed);

    Search& search() const { return m_search; }
    std::int64_t lot() const { return m_rigour.lot; }
    /// The mixes race each other, and each drops out once its case is clear.
    void hear(const std::vector<Mix>& mixes);
    /// Of a mix that has been heard.
    bool passes(const Mix& mix) const { return m_records.at(mix).passes; }
    /// A mix with at least as many of each recruit has clearly failed.
    bool isHopeless(const Mix& mix) const;
    void overrule(const Mix& mix) { m_records[mix].passes = false; }
    std::optional<Mix> cheapest() const;
    const std::map<Mix, Record>& records() const { return m_records; }

    /// Of the mix that it heard last.
    std::int64_t workOfTrial() const { return m_workOfTrial; }
    /// How many more mixes the stage can pay for, if they are like those so far.
    std::size_t affordableMixes() const;

private:
    std::int64_t mostRunsFor(const Variant& variant) const;
    Record recordOf(const Variant& variant) const;

    Search& m_search;
    Rigour m_rigour;
    std::uint64_t m_seed;
    std::map<Mix, Record> m_records;
    std::int64_t m_workOfTrial = 1;
    std::int64_t m_work = 0;
};

} // namespace muster
