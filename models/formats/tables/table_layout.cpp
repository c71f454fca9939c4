// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/tables/table_layout.h"

#include <algorithm>

namespace muster {

std::size_t TableLayout::matched() const
{
    return std::ranges::count_if(columns, [](const Column& column) { return !column.key.empty(); });
}

} // namespace muster
