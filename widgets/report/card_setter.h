// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/report.h"
#include "widgets/report/galley.h"

namespace muster {

/// The room that a card asks of the page on which it starts.
double roomFor(const Galley& galley, const Card& card);
/// On one page, if any page can hold it.
void setCard(Galley& galley, const Card& card);

} // namespace muster
