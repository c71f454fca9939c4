// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/text/assert.h"

#include <cstdio>

namespace muster {

void failAssertion(const char* condition, const char* file, int line)
{
    static_cast<void>(std::fprintf(stderr, "%s:%d: assertion failed: %s\n", file, line, condition));
    std::abort();
}

} // namespace muster
