// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QTest>

#include <tuple>

namespace muster::testing {

/// Runs the event loop until the condition holds. The limit only ends a hang, just before Qt Test's watchdog would:
/// a shorter one makes a test fail on a busy machine or under a sanitizer.
template<typename Condition>
[[nodiscard]] bool comesTrue(Condition condition)
{
    constexpr int patienceMs = 30'000;
    return QTest::qWaitFor(condition, patienceMs);
}

} // namespace muster::testing

#define VERIFY_EVENTUALLY(condition)                                                                                   \
    QVERIFY2(::muster::testing::comesTrue([&] { return static_cast<bool>(condition); }), #condition)

#define COMPARE_EVENTUALLY(actual, expected)                                                                           \
    do {                                                                                                               \
        std::ignore = ::muster::testing::comesTrue([&] { return (actual) == (expected); });                            \
        QCOMPARE(actual, expected);                                                                                    \
    } while (false)
