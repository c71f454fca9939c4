// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QObject>

#include <functional>
#include <memory>
#include <stop_token>

namespace muster {

/// One line of background work, in which each request supersedes the last. Answers to an old one are dropped.
class Job : public QObject
{
    Q_OBJECT

    struct Link;

public:
    /// What the work sees of the job. The work must own copies of all else that it reads.
    class Context
    {
    public:
        const std::stop_token& stop() const { return m_stop; }
        /// Runs `answer` on the job's own thread, unless the job has moved on or is gone by then.
        void deliver(std::function<void()> answer) const;

    private:
        friend class Job;
        std::shared_ptr<Link> m_link;
        std::stop_token m_stop;
    };

    explicit Job(QObject* parent = nullptr);
    ~Job() override;

    void start(std::function<void(const Context&)> work);
    /// The same, once the window has shown the edit that calls for it: for work that takes every core.
    void startAfterPainting(std::function<void(const Context&)> work);
    void cancel();
    bool isRunning() const { return m_running; }

signals:
    void failed(const QString& message);

protected:
    void customEvent(QEvent* event) override;

private:
    std::shared_ptr<Link> m_link;
    std::function<void(const Context&)> m_waiting; ///< for the paint
    std::stop_source m_stop;
    bool m_running = false;
};

} // namespace muster
