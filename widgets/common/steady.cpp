// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/common/steady.h"

#include <QEvent>

#include <utility>

namespace muster {

Steady::Steady(QWidget* inner)
    : m_inner(inner)
{
    inner->setParent(this);
}

bool Steady::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::Resize)
        m_inner->setGeometry(rect());
    if (type == QEvent::LayoutRequest || type == QEvent::Show) {
        if (const QSize least = minimumSizeHint(); std::exchange(m_least, least) != least)
            updateGeometry();
    }
    return QWidget::event(event);
}

} // namespace muster
