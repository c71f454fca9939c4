// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/report.h"
#include "widgets/report/galley.h"

namespace muster {

void setTitle(Galley& galley, const Report& report);
void setBlocks(Galley& galley, std::span<const Block* const> blocks);

} // namespace muster
