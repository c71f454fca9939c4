// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/core/schema.h"

namespace muster::battletech {

FieldSpecs battleSettings();

} // namespace muster::battletech
