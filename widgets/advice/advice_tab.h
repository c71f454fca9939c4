// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/sheets/sheets.h"

#include <QWidget>

class QButtonGroup;

namespace muster {

class Document;
class Forecast;

/// The five kinds of advice, one in sight at a time.
class AdviceTab : public QWidget
{
    Q_OBJECT

public:
    enum Page : std::uint8_t { Changes, Solver, Compare, Sweeps, Turns };

    AdviceTab(Document& document, const Forecast& forecast, QWidget* parent = nullptr);

    void showPage(Page page);
    /// What its pages have settled on, under the ids of the report's sections.
    Workings settledAdvice() const;

signals:
    void remarked(const QString& text);
    void roundChosen(std::int64_t trial, int round);

private:
    QButtonGroup* m_buttons;
};

} // namespace muster
