// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/import/import.h"
#include "models/games/ogame/import/tags.h"

// One espionage report in either of the markups that hold its exact figures.

namespace muster::ogame {

/// From version 11: the tag with the data-raw-… attributes, and the message round it.
Import readRawAttributes(const Tag& tag, Tags message);
/// Versions 6 to 9: a list for each section.
Import readDetailLists(Tags message);

/// Empty if the message has none.
Tags titleOf(Tags message);
/// Nothing if the title has no picture of either.
std::optional<bool> showsMoon(Tags title);

} // namespace muster::ogame
