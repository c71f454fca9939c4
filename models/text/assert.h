// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstdlib>

namespace muster {

/// The tests set this, and the variable for the programs that they start. It is off for players, so an assertion may
/// take its time.
inline bool assertionsAreOn = std::getenv("MUSTER_ASSERT") != nullptr; // NOLINT(concurrency-mt-unsafe): before main

[[noreturn]] void failAssertion(const char* condition, const char* file, int line);

} // namespace muster

/// For Muster's own mistakes, never for bad input.
#define MUSTER_ASSERT(...)                                                                                             \
    do {                                                                                                               \
        if (::muster::assertionsAreOn && !(__VA_ARGS__)) [[unlikely]]                                                  \
            ::muster::failAssertion(#__VA_ARGS__, __FILE__, __LINE__);                                                 \
    } while (false)
