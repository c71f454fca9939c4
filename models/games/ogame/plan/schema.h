// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/schema.h"

namespace muster::ogame {

const Schema& schema();

} // namespace muster::ogame
