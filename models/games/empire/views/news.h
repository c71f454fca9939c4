// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/events.h"
#include "models/text/text.h"

// The words for the log's short reports.

namespace muster::empire {

struct Parties
{
    Text actor;
    Text target;
};

Text noticeText(Notice notice, const Parties& parties, double first, double second);
Text hazardText(Hazard hazard, const Text& victim);
Text refusalText(Refusal refusal);

} // namespace muster::empire
