// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QWidget>

namespace muster {

/// Holds one widget, and keeps its changes of layout from those around it unless it needs more room, or less. A tab
/// widget repaints all that it holds at each such change, which a new word in a label would otherwise set off.
class Steady final : public QWidget
{
public:
    explicit Steady(QWidget* inner);

    QSize sizeHint() const override { return m_inner->sizeHint(); }
    QSize minimumSizeHint() const override { return m_inner->minimumSizeHint(); }

protected:
    bool event(QEvent* event) override;

private:
    QWidget* m_inner;
    QSize m_least; ///< as last passed on
};

} // namespace muster
