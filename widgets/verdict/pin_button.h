// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/document/forecast.h"

#include <QToolButton>

namespace muster {

/// The pinned plan's chance, and how far this plan is above or below it. It is hidden while nothing is pinned.
class PinButton : public QToolButton
{
    Q_OBJECT

public:
    PinButton(Document& document, const Forecast& forecast);

signals:
    void comparisonRequested();

private:
    void weighPinned();
    void showChances();

    const Document& m_document;
    const Forecast& m_forecast;
    std::shared_ptr<const Odds> m_odds; ///< of the pinned plan
    Job m_job;
};

} // namespace muster
