// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/document/job.h"

#include "models/formats/wording.h"
#include "models/text/failure.h"

#include <QCoreApplication>
#include <QThreadPool>

#include <mutex>
#include <utility>

namespace muster {

struct Job::Link
{
    std::mutex guard;
    Job* job = nullptr;
};

void Job::Context::deliver(std::function<void()> answer) const
{
    const std::scoped_lock lock(m_link->guard);
    if (!m_link->job)
        return;
    const auto unlessStale = [stop = m_stop, answer = std::move(answer)] {
        if (!stop.stop_requested())
            answer();
    };
    QMetaObject::invokeMethod(m_link->job, unlessStale, Qt::QueuedConnection);
}

Job::Job(QObject* parent)
    : QObject(parent)
    , m_link(std::make_shared<Link>())
{
    m_link->job = this;
    // A quick job must not queue behind a long one, however few cores there are.
    constexpr int enoughThreads = 16;
    QThreadPool::globalInstance()->setMaxThreadCount(std::max(enoughThreads, QThread::idealThreadCount()));
}

Job::~Job()
{
    cancel();
    const std::scoped_lock lock(m_link->guard);
    m_link->job = nullptr;
}

void Job::start(std::function<void(const Context&)> work)
{
    cancel();
    m_stop = std::stop_source();
    m_running = true;
    Context context;
    context.m_link = m_link;
    context.m_stop = m_stop.get_token();
    QThreadPool::globalInstance()->start([this, context, work = std::move(work)] {
        std::optional<Text> fault;
        try {
            if (!context.stop().stop_requested())
                work(context);
        } catch (const Cancelled&) {
            return;
        } catch (const Failure& failure) {
            fault = failure.text();
        } catch (const std::exception& error) {
            fault = TR("jobs", "The calculation failed: %1.").with(std::string(error.what()));
        }
        context.deliver([this, fault] {
            m_running = false;
            if (fault)
                emit failed(say(*fault));
        });
    });
}

void Job::startAfterPainting(std::function<void(const Context&)> work)
{
    cancel();
    m_running = true;
    m_waiting = std::move(work);
    // A request to paint has the low priority.
    QCoreApplication::postEvent(this, new QEvent(QEvent::User), Qt::LowEventPriority - 1);
}

void Job::customEvent(QEvent* /*event*/)
{
    if (m_waiting)
        start(std::exchange(m_waiting, {}));
}

void Job::cancel()
{
    m_stop.request_stop();
    m_waiting = {};
    m_running = false;
}

} // namespace muster
