// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/plan.h"

namespace muster::testing {

/// One base of a VGA Planets 4 plan.
struct BaseSketch
{
    std::string name;
    std::string mode;
    std::vector<std::pair<std::string, std::int64_t>> units;
    std::string race = "Example race";
    std::string fields; ///< JSON to add
};

/// The first base attacks, and the others defend. `settings` is JSON.
std::string basesText(const std::vector<BaseSketch>& sketches, const std::string& settings = {});
Plan bases(const std::vector<BaseSketch>& sketches, const std::string& settings = {});

/// Two bases with every kind of target, both set to invade. Each count is multiplied by `scale`.
Plan fullFight(const std::string& settings = {}, std::int64_t scale = 1);

} // namespace muster::testing
