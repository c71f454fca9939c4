// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/core/views.h"

namespace muster::battletech {

Text summariseEntry(const Entry& entry);
std::vector<GroupSummary> summariseLances(const Plan& plan);

} // namespace muster::battletech
