// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QTabWidget>

class QAction;
class QToolButton;

namespace muster {

/// The tabs of the results. Those that a game's players seldom need wait under "More", and come out one at a time.
class ResultTabs : public QTabWidget
{
    Q_OBJECT

public:
    enum class Need : std::uint8_t { Always, IfRoom, Seldom };
    struct Page
    {
        QWidget* widget = nullptr;
        QString title;
        Need need = Need::Always;
    };

    /// Call it once. The actions get buttons in the corner.
    void fill(std::vector<Page> pages, const QList<QAction*>& actions);
    /// Gives one of those under "More" its tab, in place of the one that had it.
    void bringOut(QWidget* page);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitCorner();

    int m_mainCount = 0;
    QToolButton* m_more = nullptr;
    QList<QToolButton*> m_worded; ///< they drop their words before the tabs run out of room
};

} // namespace muster
