// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/importers.h"

namespace muster::ogame {

/// The text of espionage reports, in any layout from the classic one to version 11, and in any of the game's languages.
std::vector<Import> readSpyReports(const QString& text);

} // namespace muster::ogame
