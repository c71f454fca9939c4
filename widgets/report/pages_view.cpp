// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/report/pages_view.h"

#include "widgets/report/paper.h"

#include <QPainter>
#include <QScrollBar>

#include <utility>

namespace muster {
namespace {

constexpr int pageGap = 12;

} // namespace

PagesView::PagesView(QWidget* parent)
    : QAbstractScrollArea(parent)
{
    setAccessibleName(tr("Pages"));
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(30);
    horizontalScrollBar()->setSingleStep(30);
}

void PagesView::setPaper(std::shared_ptr<const Paper> paper)
{
    m_paper = std::move(paper);
    arrange();
}

void PagesView::zoom(double factor)
{
    const int middle = verticalScrollBar()->value();
    const double before = std::exchange(m_zoom, std::clamp(m_zoom * factor, 0.2, 3.0));
    arrange();
    verticalScrollBar()->setValue(qRound(middle * m_zoom / before));
}

void PagesView::toggleWholePage()
{
    const double whole = static_cast<double>(viewport()->height() - 2 * pageGap) / shownSize().height();
    zoom(std::abs(whole - 1) < 0.02 ? 1 / m_zoom : whole);
}

QSize PagesView::shownSize() const
{
    const QSizeF page = m_paper ? m_paper->pageSize() : QSizeF(1, 1);
    return (page * (std::max(100, viewport()->width() - 2 * pageGap) * m_zoom / page.width())).toSize();
}

void PagesView::arrange()
{
    const QSize page = shownSize();
    m_painted.clear();
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setRange(
        0, (m_paper ? m_paper->pageCount() : 0) * (page.height() + pageGap) + pageGap - viewport()->height());
    horizontalScrollBar()->setPageStep(viewport()->width());
    horizontalScrollBar()->setRange(0, page.width() + 2 * pageGap - viewport()->width());
    viewport()->update();
}

void PagesView::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void PagesView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), palette().color(QPalette::Dark));
    const QSize size = shownSize();
    const int pitch = size.height() + pageGap;
    const int scrolled = verticalScrollBar()->value();
    const int left = std::max(pageGap, (viewport()->width() - size.width()) / 2) - horizontalScrollBar()->value();
    QHash<int, QPixmap> inSight;
    for (int page = scrolled / pitch;
        m_paper && page < m_paper->pageCount() && page * pitch < scrolled + viewport()->height(); ++page) {
        QPixmap& picture = inSight[page] = m_painted.value(page);
        if (picture.isNull()) {
            picture = QPixmap(size * devicePixelRatio());
            picture.fill(Qt::white);
            QPainter onPage(&picture);
            onPage.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
            onPage.scale(picture.width() / m_paper->pageSize().width(), picture.width() / m_paper->pageSize().width());
            m_paper->paint(onPage, page + 1);
        }
        painter.drawPixmap(QRect({left, pageGap + page * pitch - scrolled}, size), picture);
    }
    m_painted = std::move(inSight);
}

} // namespace muster
