// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QTest>

#include <functional>
#include <tuple>

namespace muster::testing {

/// Runs the event loop until the condition holds, looking again after every event. Gives up when no job has been at
/// work for a few seconds, so a broken test fails soon and a slow machine is waited for.
[[nodiscard]] bool comesTrue(const std::function<bool()>& condition);
/// Handles what is waiting, and what that leads to: layouts, repaints and timers of no length.
void handleEvents();

} // namespace muster::testing

#define VERIFY_EVENTUALLY(condition)                                                                                   \
    QVERIFY2(::muster::testing::comesTrue([&] { return static_cast<bool>(condition); }), #condition)

#define COMPARE_EVENTUALLY(actual, expected)                                                                           \
    do {                                                                                                               \
        std::ignore = ::muster::testing::comesTrue([&] { return (actual) == (expected); });                            \
        QCOMPARE(actual, expected);                                                                                    \
    } while (false)
