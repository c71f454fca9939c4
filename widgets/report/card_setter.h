// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/report.h"
#include "widgets/report/galley.h"

namespace muster {

/// On one page, if any page can hold it.
void setCard(Galley& galley, const Card& card);

} // namespace muster
