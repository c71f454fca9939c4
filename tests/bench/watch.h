// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "tests/bench/measure.h"

#include <QCoreApplication>
#include <QThread>

namespace muster::testing {

/// Keeps the event loop turning, and remembers its longest turn.
class Watch
{
public:
    void run(const std::function<void()>& work) { m_longest = std::max(m_longest, secondsFor(work)); }

    void until(const std::function<bool()>& done)
    {
        while (!done()) {
            QThread::usleep(500);
            run([] { QCoreApplication::processEvents(); });
        }
        run([] { QCoreApplication::processEvents(); });
    }

    double longestMs() const { return m_longest * 1000; }

private:
    double m_longest = 0;
};

} // namespace muster::testing
