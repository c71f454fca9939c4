// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/schema.h"
#include "models/presentation/fit.h"
#include "widgets/common/live_tab.h"

class QBoxLayout;
class QLabel;

namespace muster {

class BayBox;
class ChartView;
class Lab;
class TableView;

/// The selected unit as a paper doll, with what its fit comes to. It needs no enemy.
class LabTab : public LiveTab
{
    Q_OBJECT

public:
    explicit LabTab(Document& document, QWidget* parent = nullptr);

    /// The selected row, or else the player's first that can be fitted out; none if there is no such row.
    RowRef subject() const;
    /// Lights the bays in which this entry fits.
    void lightFor(const std::string& name);
    /// Whether it is here that the cause of a problem is set.
    bool holds(const Place& place) const;
    void reveal(const Place& place);

signals:
    void printRequested();

protected:
    void refresh() override;
    bool canWork() const override { return true; }

private:
    class Gauges;

    QLayout* makeButtons();
    QWidget* makeFigures();
    void buildDoll(const FieldSpecs& specs);
    BayBox* makeBox(const Bay& bay, const FieldSpecs& specs);
    void showFigures();
    void pick(BayBox& box, const QString& search);
    void move(const std::string& name, const std::string& from, const std::string& to);
    /// To the subject, and the rows of its type that are selected with it.
    void edit(const QString& label, const std::function<void(Plan&, RowRef)>& change, const std::string& key = {});

    const Lab& m_lab;
    Fit m_fit;
    std::optional<Fit> m_pinned;
    std::string m_inHand;
    QLabel* m_empty;
    QWidget* m_content;
    Gauges* m_gauges;
    QLabel* m_faults;
    QBoxLayout* m_doll;
    std::vector<BayBox*> m_boxes; ///< in the order of the fit's bays
    TableView* m_figures;
    QLabel* m_working;
    ChartView* m_chart;
};

} // namespace muster
