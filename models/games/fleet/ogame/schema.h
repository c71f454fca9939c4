// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/core/schema.h"

namespace muster::ogame {

const Schema& schema();

} // namespace muster::ogame
