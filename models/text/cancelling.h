// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/text/failure.h"

#include <stop_token>

namespace muster {

inline void throwIfCancelled(const std::stop_token& stop)
{
    if (stop.stop_requested())
        throw Cancelled();
}

} // namespace muster
