// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/import/importer.h"

namespace muster::ogame {

const Importer& importer();

} // namespace muster::ogame
