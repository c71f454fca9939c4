// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/problem.h"

namespace muster {

struct RowSummary
{
    Text details;
    double cost = 0;
    bool estimated = false;
    Fields derived; ///< what the game works out for the fields that are absent
};

struct GroupSummary
{
    Text details;
    std::vector<RowSummary> rows;
    Fields derived; ///< what the game makes of the group's fields

    double cost() const;
};

/// What a game says of a plan while it is being built. All of it is quick enough to follow each edit.
class Review
{
public:
    virtual ~Review() = default;

    /// Warnings and obstacles.
    virtual Problems problems() const = 0;
    /// One for each group.
    virtual std::vector<GroupSummary> summaries() const = 0;
    virtual std::vector<Assumption> assumptions() const { return {}; }
};

} // namespace muster
