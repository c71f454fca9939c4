// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "widgets/advice/advice_page.h"

namespace muster {

class ValueBox;

/// The win chance in the course of one trial.
class TurningPage : public AdvicePage
{
    Q_OBJECT

public:
    enum class Form : std::uint8_t { Page, Strip };

    /// A page starts with a typical trial; a strip, which goes under a replay, waits to be told.
    TurningPage(Document& document, const Forecast& forecast, Form form, QWidget* parent = nullptr);

    void showTrial(std::int64_t trial);
    /// Puts the chart's cursor where the replay is.
    void markRound(int round);

signals:
    void roundChosen(std::int64_t trial, int round);

protected:
    void begin() override;
    void pickRow(int row) override;
    void pickPoint(double x) override;

private:
    void showHistory();

    std::optional<std::int64_t> m_chosenTrial;
    std::optional<int> m_marked;
    bool m_awaitsOdds = false;
    ChanceHistory m_history;
    ValueBox* m_trial = nullptr;
};

} // namespace muster
