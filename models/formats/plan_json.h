// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/problem.h"

#include <array>

// Between a plan and the JSON of a .muster file. What the values mean is conform()'s business.

namespace muster {

constexpr int planFormat = 1;
/// In the order of `Origin`.
inline constexpr std::array originKeys{"builtIn", "imported", "edited"};

/// `problems` hears of every part that has the wrong shape.
Plan planFromValue(const Value& value, Problems& problems);
Entry entryFromValue(const Value& value, const std::string& path, Problems& problems);

/// A plan past these limits could not be opened again.
Problems pastLimits(std::size_t groups, std::size_t rows, std::size_t entries);

Value toValue(const Plan& plan);
Value toValue(const Entry& entry);

} // namespace muster
