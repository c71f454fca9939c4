// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/document/job.h"
#include "models/presentation/table.h"
#include "widgets/common/live_tab.h"

class QLabel;

namespace muster {

class ChartView;
class TableView;

/// Every weapon against every target, with the working and the distribution of the chosen cell.
class DamageTab : public LiveTab
{
    Q_OBJECT

public:
    explicit DamageTab(Document& document, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    QWidget* makeExplanationPane();
    void showDamage(const std::shared_ptr<const Plan>& plan, Table table);
    void explainCurrent();

    Job m_tableJob;
    Job m_explanationJob;
    std::shared_ptr<const Plan> m_plan; ///< the one that the table is of
    TableView* m_table;
    QLabel* m_note;
    QLabel* m_title;
    TableView* m_steps;
    ChartView* m_distribution;
};

} // namespace muster
