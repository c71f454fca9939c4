// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "widgets/advice/advice_page.h"

namespace muster {

/// The plan beside one that was pinned earlier.
class ComparePage : public AdvicePage
{
    Q_OBJECT

public:
    ComparePage(Document& document, const Forecast& forecast, QWidget* parent = nullptr);

protected:
    void begin() override;

private:
    void pinFile();

    QPushButton* m_back;
};

} // namespace muster
