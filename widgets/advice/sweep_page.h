// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "widgets/advice/advice_page.h"

namespace muster {

class VariablePicker;

/// The odds against one field as a chart, or against two as a heat map.
class SweepPage : public AdvicePage
{
    Q_OBJECT

public:
    SweepPage(Document& document, const Forecast& forecast, QWidget* parent = nullptr);

protected:
    void refresh() override;
    void begin() override;
    void pickRow(int row) override;
    void pickPoint(double x) override;

private:
    void listFigures();
    void showSweep();
    void apply(const std::vector<double>& values);

    Sweep m_sweep;
    std::array<VariablePicker*, 2> m_pickers;
    QComboBox* m_figure;
};

} // namespace muster
