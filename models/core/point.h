// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

namespace muster {

struct Point
{
    double x = 0;
    double y = 0;
};

} // namespace muster
