// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/waiting.h"

#include <QThreadPool>
#include <QTimer>

namespace muster::testing {

bool comesTrue(const std::function<bool()>& condition)
{
    // A job can end, and a file or a process can change, with no event to say so.
    constexpr int tickMs = 50;
    constexpr int mostIdleTicks = 100;
    int idleTicks = 0;
    QTimer ticks;
    ticks.callOnTimeout(
        [&] { idleTicks = QThreadPool::globalInstance()->activeThreadCount() > 0 ? 0 : idleTicks + 1; });
    ticks.start(tickMs);
    while (!condition()) {
        if (idleTicks > mostIdleTicks)
            return false;
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    return true;
}

void handleEvents()
{
    // Each level of layouts asks the next in turn.
    for (int level = 0; level < 16; ++level)
        QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace muster::testing
