// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/import/msg_file.h"
#include "models/games/empire/rules/edition.h"
#include "models/plan/plan.h"

namespace muster::empire {

/// The edition whose ship table this is; nothing if it is none.
std::optional<EditionId> editionOfShipTable(const MsgFile& options);
/// Throws BadInput, naming the line.
std::vector<Entry> readShipTable(const MsgFile& options, EditionId edition);

} // namespace muster::empire
