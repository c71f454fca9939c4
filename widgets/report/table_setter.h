// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/presentation/briefing.h"
#include "widgets/report/galley.h"

// A header repeats on each page, no row is cut in two or left alone, and no word is broken while smaller type can help.

namespace muster {

void setTable(Galley& galley, const Table& table);
/// Shaded, with the plan's own cell framed.
void setMatrix(Galley& galley, const Matrix& matrix);

} // namespace muster
