// SPDX-License-Identifier: GPL-3.0-or-later
// Debian's Qt is built without TSan, which therefore cannot see Qt hand work from one thread to another, and would
// report all of it as races. The preset "threads" has the linker route those calls through here, where it can.
#include <QCoreApplication>
#include <QEvent>
#include <QThreadPool>

#include <atomic>
#include <functional>

namespace muster::testing {
namespace {

std::atomic<int> toWorker;
std::atomic<int> fromWorker;

void handOver(std::atomic<int>& line)
{
    line.fetch_add(1, std::memory_order_release);
}

void takeOver(const std::atomic<int>& line)
{
    static_cast<void>(line.load(std::memory_order_acquire));
}

class Receiver final : public QObject
{
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::MetaCall)
            takeOver(fromWorker);
        return false;
    }
};

void receiveCalls()
{
    QCoreApplication::instance()->installEventFilter(new Receiver(QCoreApplication::instance()));
}

} // namespace

using Work = std::function<void()>;
using Slot = QtPrivate::QSlotObjectBase;

void realStart(QThreadPool* pool, Work work, int priority) asm("__real_" MUSTER_START);
void seenStart(QThreadPool* pool, Work work, int priority) asm("__wrap_" MUSTER_START);
bool realWait(QThreadPool* pool, int ms) asm("__real_" MUSTER_WAIT);
bool seenWait(QThreadPool* pool, int ms) asm("__wrap_" MUSTER_WAIT);
bool realInvoke(QObject* object, Slot* slot, Qt::ConnectionType type, void* result) asm("__real_" MUSTER_INVOKE);
bool seenInvoke(QObject* object, Slot* slot, Qt::ConnectionType type, void* result) asm("__wrap_" MUSTER_INVOKE);

void seenStart(QThreadPool* pool, Work work, int priority)
{
    // Qt may read and free its own copy before and after the handover, so that holds nothing but a pointer.
    auto* held = new Work(std::move(work));
    handOver(toWorker);
    const auto run = [](Work* taken) __attribute__((noinline)) {
        takeOver(toWorker);
        (*taken)();
        delete taken;
        handOver(fromWorker);
    };
    realStart(pool, [held, run]() __attribute__((no_sanitize("thread"))) { run(held); }, priority);
}

bool seenWait(QThreadPool* pool, int ms)
{
    const bool isDone = realWait(pool, ms);
    takeOver(fromWorker);
    return isDone;
}

bool seenInvoke(QObject* object, Slot* slot, Qt::ConnectionType type, void* result)
{
    handOver(fromWorker);
    return realInvoke(object, slot, type, result);
}

// TSan takes every clone() for a fork, and stops on QProcess's, whose child shares the parent's memory until it execs.
using Child = int (*)(void*);
int realClone(Child child, void* stack, int flags, void* argument, void* descriptor) asm("__clone");
int unseenClone(Child child, void* stack, int flags, void* argument, void* descriptor) asm("clone");

int unseenClone(Child child, void* stack, int flags, void* argument, void* descriptor)
{
    return realClone(child, stack, flags, argument, descriptor);
}

Q_COREAPP_STARTUP_FUNCTION(receiveCalls)

} // namespace muster::testing
