// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/common/live_tab.h"

#include "models/document/document.h"

namespace muster {

LiveTab::LiveTab(Document& document, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
{
    connect(&document, &Document::planChanged, this, &LiveTab::invalidate);
}

void LiveTab::invalidate()
{
    m_stale = true;
    refreshIfDue();
}

bool LiveTab::canWork() const
{
    return m_document.canBeFought();
}

void LiveTab::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    refreshIfDue();
}

void LiveTab::refreshIfDue()
{
    if (m_stale && isVisible() && canWork()) {
        m_stale = false;
        refresh();
    }
}

} // namespace muster
