// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "widgets/advice/advice_page.h"

class QCheckBox;

namespace muster {

class OffersList;
class ValueBox;

/// The cheapest force that wins. It works even while the player's side is empty.
class SolverPage : public AdvicePage
{
    Q_OBJECT

public:
    SolverPage(Document& document, const Forecast& forecast, QWidget* parent = nullptr);

protected:
    bool canWork() const override { return true; }
    void refresh() override;
    void begin() override;
    void pickRow(int row) override;
    void pickPoint(double x) override;

private:
    /// The two sides, and each group of a side that has several.
    void listWhose();
    Side chosenSide() const;
    /// Empty for a whole side.
    std::string chosenGroup() const;
    void apply(const Force& force);

    double m_wanted = SolveRequest().win;
    Solution m_solution;
    QComboBox* m_goal;
    QComboBox* m_whose;
    QComboBox* m_kinds;
    ValueBox* m_win;
    QCheckBox* m_allLoot;
    OffersList* m_offers;
};

} // namespace muster
