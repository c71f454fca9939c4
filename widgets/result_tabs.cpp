// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/result_tabs.h"

#include "widgets/common/controls.h"

#include <QMenu>
#include <QTabBar>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace muster {

void ResultTabs::fill(std::vector<Page> pages, const QList<QAction*>& actions)
{
    constexpr int enough = 6;
    m_mainCount = static_cast<int>(std::ranges::count(pages, Need::Always, &Page::need));
    for (Page& page : pages) {
        if (page.need == Need::IfRoom && m_mainCount < enough) {
            page.need = Need::Always;
            ++m_mainCount;
        }
    }
    std::ranges::stable_partition(pages, [](const Page& page) { return page.need == Need::Always; });
    for (const Page& page : pages) {
        if (const int tab = addTab(page.widget, page.title); tab >= m_mainCount)
            setTabVisible(tab, false);
    }
    tabBar()->setAccessibleName(tr("Results"));
    connect(this, &QTabWidget::currentChanged, this, [this] { bringOut(currentWidget()); });

    auto* others = new QMenu(this);
    connect(others, &QMenu::aboutToShow, this, [this, others] {
        others->clear();
        for (int tab = m_mainCount; tab < count(); ++tab)
            others->addAction(tabText(tab), this, [this, tab] { setCurrentIndex(tab); })->setEnabled(isTabEnabled(tab));
    });
    m_more = menuButton(tr("More"), others);
    m_more->setObjectName(u"moreResults"_s);
    auto* corner = new QWidget;
    corner->setLayout(row({m_more}));
    corner->layout()->setSpacing(0);
    for (QAction* action : actions) {
        QToolButton* button = toolButton(action);
        corner->layout()->addWidget(button);
        if (!action->isCheckable())
            m_worded << button;
    }
    setCornerWidget(corner);
}

void ResultTabs::bringOut(QWidget* page)
{
    const int wanted = indexOf(page);
    if (wanted < m_mainCount || isTabVisible(wanted))
        return;
    setTabVisible(wanted, true);
    for (int tab = m_mainCount; tab < count(); ++tab) {
        if (tab != wanted && tab != currentIndex() && isTabVisible(tab))
            setTabVisible(tab, false);
    }
    fitCorner();
}

void ResultTabs::resizeEvent(QResizeEvent* event)
{
    fitCorner();
    QTabWidget::resizeEvent(event);
}

void ResultTabs::fitCorner()
{
    const int letter = fontMetrics().averageCharWidth();
    int needed = tabBar()->sizeHint().width() + m_more->sizeHint().width() + 5 * letter;
    for (const QToolButton* button : std::as_const(m_worded))
        needed += fontMetrics().horizontalAdvance(button->text()) + 6 * letter;
    for (QToolButton* button : std::as_const(m_worded))
        button->setToolButtonStyle(needed < width() ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    cornerWidget()->layout()->activate();
}

} // namespace muster
