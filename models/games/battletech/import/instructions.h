// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/value.h"
#include "models/text/text.h"

namespace muster::battletech {

/// Runs the instructions of one of ModTek's advanced merges on a definition, and adds to `skipped` each that Muster
/// cannot follow. Where the game's own file is not to hand, so that `content` is only a fragment, it can follow those
/// that set a key. Throws BadInput where ModTek would give up.
Value instructed(Value content, const Value& instructions, bool isFragment, std::vector<Text>& skipped);

} // namespace muster::battletech
