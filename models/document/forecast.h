// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/odds.h"
#include "models/document/job.h"

namespace muster {

class Document;

/// The odds of an open plan, started afresh at every edit and refined in the background.
class Forecast : public QObject
{
    Q_OBJECT

public:
    /// A set of odds with the plan that they are for, which during an edit is not the document's.
    struct Answer
    {
        std::shared_ptr<const Plan> plan;
        Odds odds;
    };

    explicit Forecast(const Document& document, QObject* parent = nullptr);

    /// The latest answer; null if the plan cannot be fought, or before the first.
    std::shared_ptr<const Answer> answer() const { return m_answer; }
    bool isCurrent() const;
    /// Current, and as precise as it will get.
    bool isSettled() const;
    const QString& fault() const { return m_fault; }

    std::uint64_t seed() const { return m_request.seed; }
    void setSeed(std::uint64_t seed);
    /// Goes on from where another forecast of the same document had got to.
    void resume(std::uint64_t seed, std::shared_ptr<const Answer> answer);
    /// Keeps what is known so far, and frees the processor.
    void stop();
    void restart();
    /// A forecast that nobody sees does no work, and takes up what is left to do when it is wanted again.
    void setWanted(bool wanted);

signals:
    void changed();
    void reseeded();

private:
    const Document& m_document;
    OddsRequest m_request;
    std::shared_ptr<const Answer> m_answer;
    QString m_fault;
    bool m_isWanted = false;
    Job m_job;
};

} // namespace muster
