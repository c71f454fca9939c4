// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/presentation/chart.h"

#include <QWidget>

class QLabel;

namespace muster {

class TableView;

/// The working of one point of a chart, until the player closes it.
class ExplanationPane : public QWidget
{
    Q_OBJECT

public:
    explicit ExplanationPane(QWidget* parent = nullptr);

    void showExplanation(const Explanation& explanation);

signals:
    void closed();

private:
    QLabel* m_title;
    TableView* m_steps;
};

} // namespace muster
