// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "widgets/report/paper.h"

namespace muster {

/// Breaks a report into pages of the given size.
std::vector<Paper::Page> typeset(const Report& report, QSizeF page);

} // namespace muster
