// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "widgets/advice/advice_page.h"

namespace muster {

/// The single changes that help most.
class ChangesPage : public AdvicePage
{
    Q_OBJECT

public:
    ChangesPage(Document& document, const Forecast& forecast, QWidget* parent = nullptr);

protected:
    void begin() override;
    void pickRow(int row) override;

private:
    void showRanking();

    Ranking m_ranking;
    QComboBox* m_order;
    QComboBox* m_kind;
};

} // namespace muster
