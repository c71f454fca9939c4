// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/lab.h"

namespace muster::battletech {

const Lab& mechLab();

} // namespace muster::battletech
