// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "tests/models/games/battletech/support/lances.h"

// A firing range for BattleTech, on which one rule at a time can be watched.

namespace muster::testing {

/// A Post with a weapon of these figures, which hits 95 % of the time from 100 m.
Plan firingRange(const std::string& weapon, const std::string& target, const std::string& settings = "'rounds': 1",
    const std::string& shooter = {});

/// Settings under which every hit from the front falls on one location.
std::string always(int part);

/// A Post with a Popgun in its head, and further slots of equipment and fields.
std::string frail(const std::string& equipment, const std::string& fields = {});

/// The events of the first trial in which no shot missed, one word and its figures each.
QString storyOf(const Plan& plan, const std::map<std::string, std::vector<std::string>>& wanted);

} // namespace muster::testing
