// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/core/problem.h"

namespace muster::battletech {

Problems review(const Plan& plan);
Problems reviewEntry(const Entry& entry);

} // namespace muster::battletech
