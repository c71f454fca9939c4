// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/document/forecast.h"

#include "models/analysis/scouting.h"
#include "models/document/document.h"

namespace muster {

Forecast::Forecast(const Document& document, QObject* parent)
    : QObject(parent)
    , m_document(document)
{
    connect(&document, &Document::planChanged, this, &Forecast::restart);
    connect(&m_job, &Job::failed, this, [this](const QString& message) {
        m_answer.reset();
        m_fault = message;
        emit changed();
    });
}

bool Forecast::isCurrent() const
{
    return m_answer && m_answer->plan == m_document.snapshot() && m_answer->odds.seed == m_request.seed;
}

bool Forecast::isSettled() const
{
    return isCurrent() && m_answer->odds.status != Odds::Status::Refining;
}

void Forecast::setSeed(std::uint64_t seed)
{
    m_request.seed = seed;
    restart();
    emit reseeded();
}

void Forecast::resume(std::uint64_t seed, std::shared_ptr<const Answer> answer)
{
    setSeed(seed);
    m_answer = std::move(answer);
    emit changed();
}

void Forecast::stop()
{
    if (isSettled() || !m_job.isRunning())
        return;
    m_job.cancel();
    if (isCurrent()) {
        auto last = std::make_shared<Answer>(*m_answer);
        last->odds.status = Odds::Status::Stopped;
        m_answer = last;
    } else {
        m_answer.reset();
        m_fault = tr("Stopped before the first answer. Any edit starts again.");
    }
    emit changed();
}

void Forecast::setWanted(bool wanted)
{
    if (std::exchange(m_isWanted, wanted) != wanted && !isSettled() && m_fault.isEmpty())
        restart();
}

void Forecast::restart()
{
    m_fault.clear();
    m_job.cancel();
    if (!m_isWanted)
        return;
    if (!m_document.canBeFought()) {
        m_answer.reset();
        emit changed();
        return;
    }
    m_job.startAfterPainting([this, plan = m_document.snapshot(), &game = m_document.game(), request = m_request](
                                 const Job::Context& context) {
        const auto tell = [&](const Odds& odds) {
            context.deliver([this, answer = std::make_shared<const Answer>(Answer{plan, odds})] {
                m_answer = answer;
                emit changed();
            });
        };
        tell(foresee(*plan, game, request, context.stop(), tell));
    });
    emit changed();
}

} // namespace muster
