// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/tables/headings.h"

// Forces typed across: a line of types, and under it a line of counts for each group.

namespace muster {

using NamesUnit = std::function<bool(const std::string& name)>;

/// How many types head the sheet's columns; 0 if it is no such table.
int typesAcross(const Sheet& sheet, const Headings& headings, const NamesUnit& namesUnit);
/// Makes such a table a roster, with a line for each type. Any other stays as it is.
void turnDownwards(Sheet& sheet, const Headings& headings, const NamesUnit& namesUnit);

} // namespace muster
