// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/report.h"

#include <QString>

// A report as text. The player's own words stay words in each form: they open no markup, and call nobody.

namespace muster {

/// Its charts are tables of their figures.
QString plainTextOf(const Report& report);
/// These two have no pictures, and their tables are in blocks of code, which Discord and every forum can show.
QString markdownOf(const Report& report);
QString bbCodeOf(const Report& report);

} // namespace muster
