// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/schema.h"

namespace muster::battletech {

FieldSpecs battleSettings();

} // namespace muster::battletech
