// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/schema.h"
#include "models/presentation/fit.h"

namespace muster {

/// What advice may give a row.
struct Supplies
{
    std::vector<const Entry*> items; ///< the most promising first
    std::function<std::int64_t(const Entry&)> spare; ///< how many more of an item each of its units can have
    double budget = 0; ///< for each of its units
};

/// Another legal fit for a row.
struct Refit
{
    Row row;
    Text change; ///< what it gains, and what it gives up for that
};

/// For a game whose units are fitted out within limits. It needs no enemy, and the plan may have obstacles.
class Lab
{
public:
    /// A button that does many edits at once.
    struct Shortcut
    {
        std::string id;
        Text label;
        Text help;
    };

    virtual ~Lab() = default;

    virtual bool serves(const KindSpec& kind) const = 0;
    /// The fields of a row that belong to its fit, beside its equipment.
    virtual std::vector<std::string> fieldsOfFit() const = 0;
    virtual Fit fitOf(const Plan& plan, RowRef ref) const = 0;

    /// For each bay of the fit, why the item does not fit there; empty where it does.
    virtual std::vector<Text> refusals(const Plan& plan, RowRef ref, const Entry& item) const = 0;
    /// Tells the entries that would go in this bay if it were empty.
    virtual std::function<bool(const Entry&)> sortFor(const Plan& plan, RowRef ref, const std::string& bay) const = 0;
    /// Even where it does not fit, which the review then warns of. Without a bay, it goes where a player would put it.
    virtual void mount(const Plan& plan, Row& row, const std::string& bay, const Entry& item) const = 0;
    virtual void unmount(const Plan& plan, Row& row, const std::string& bay, const Entry& item) const = 0;

    virtual std::vector<Shortcut> shortcuts() const = 0;
    virtual void useShortcut(const Plan& plan, Row& row, const std::string& id) const = 0;

    /// The most promising first. The plan has no obstacle.
    virtual std::vector<Refit> refits(const Plan& plan, RowRef ref, const Supplies& supplies) const = 0;
};

} // namespace muster
