// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/solver/unit_pool.h"
#include "models/analysis/advice/variant.h"

namespace muster {

/// Says whether mixes win often enough, in as few trials as will tell, and remembers what it has seen.
class Judge
{
public:
    struct Record
    {
        Chance win;
        bool passes = false;
        bool isClear = false; ///< the trials left no real doubt
    };

    Judge(const Advisor& advisor, UnitPool& pool, double wanted);

    /// The mixes race each other, and each drops out once its case is clear.
    void hear(const std::vector<Mix>& mixes);
    /// Of a mix that has been heard.
    bool passes(const Mix& mix) const { return m_records.at(mix).passes; }
    /// A mix with at least as many of each recruit has clearly failed.
    bool isHopeless(const Mix& mix) const;
    void overrule(const Mix& mix) { m_records[mix].passes = false; }
    std::optional<Mix> cheapest() const;
    const std::map<Mix, Record>& records() const { return m_records; }

    /// One for each mix, which must be allowed.
    std::vector<std::unique_ptr<Variant>> enter(const std::vector<Mix>& mixes, std::uint64_t seed) const;
    void fight(std::span<Variant* const> variants, std::int64_t runs);
    /// How many trials of this variant some work pays for, within reason.
    std::int64_t runsFor(const Variant& variant, double work, std::int64_t most) const;
    bool clearlyFails(const Variant& variant) const;

    std::int64_t work() const { return m_work; }
    std::int64_t trials() const { return m_trials; }

private:
    /// How much likelier the trials are at their own win rate than at the wanted one, as a logarithm.
    double evidence(const Variant& variant) const;

    const Advisor& m_advisor;
    UnitPool& m_pool;
    double m_wanted;
    std::map<Mix, Record> m_records;
    std::int64_t m_work = 0;
    std::int64_t m_trials = 0;
};

} // namespace muster
