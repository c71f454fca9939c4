// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/report/paper.h"

#include "models/formats/wording.h"
#include "models/text/failure.h"
#include "widgets/common/theme.h"
#include "widgets/report/typesetter.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QPainter>
#include <QPdfWriter>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

/// Pages are laid out in 96ths of an inch.
constexpr double unitsPerInch = 96;
constexpr QMarginsF pageMargins(58, 52, 58, 64);

QRectF textArea(const QPageSize& size)
{
    return QRectF({}, size.size(QPageSize::Inch) * unitsPerInch).marginsRemoved(pageMargins);
}

} // namespace

Paper::Paper(const Report& report, const QPageSize& size)
    : m_title(say(report.title))
    , m_size(size)
    , m_pages(typeset(report, textArea(m_size).size()))
{
    // A brief that does not fit is set smaller until it does.
    while (report.onePage && m_pages.size() > 1 && m_scale > 0.3) {
        m_scale *= 0.94;
        m_pages = typeset(report, textArea(m_size).size() / m_scale);
    }
}

QPageLayout Paper::pageLayout() const
{
    QPageLayout layout(m_size, QPageLayout::Portrait, {});
    layout.setMode(QPageLayout::FullPageMode);
    return layout;
}

void Paper::print(QPagedPaintDevice& device, int first, int last) const
{
    QPainter painter;
    if (!painter.begin(&device))
        throw Failure(TR("report", "The printer could not be started. Check it, or save a PDF instead."));
    const QRectF area = textArea(m_size);
    const double dots = device.logicalDpiX() / unitsPerInch;
    first = std::max(1, first);
    for (int page = first; page <= (last > 0 ? std::min(last, pageCount()) : pageCount()); ++page) {
        if (page > first)
            device.newPage();
        painter.save();
        painter.scale(dots, dots);
        const QRectF foot(area.left(), area.bottom() + 16, area.width(), 16);
        painter.setFont(paperFont(10));
        painter.setPen(mutedColour(paperPalette()));
        painter.drawText(foot, Qt::TextSingleLine,
            QFontMetricsF(painter.font()).elidedText(m_title, Qt::ElideRight, area.width() * 0.6) + u" · Muster "_s
                + QCoreApplication::applicationVersion());
        painter.drawText(foot, Qt::AlignRight, say(TR("report", "Page %1 of %2").with(page, pageCount())));
        painter.translate(area.topLeft());
        painter.scale(m_scale, m_scale);
        for (const Mark& mark : m_pages[page - 1])
            mark(painter);
        painter.restore();
    }
}

QByteArray Paper::pdf() const
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(m_title);
    writer.setCreator(u"Muster"_s);
    writer.setPageLayout(pageLayout());
    print(writer);
    return buffer.data();
}

QPageSize localPageSize()
{
    const QLocale::Territory territory = QLocale::system().territory();
    return QPageSize(
        territory == QLocale::UnitedStates || territory == QLocale::Canada ? QPageSize::Letter : QPageSize::A4);
}

} // namespace muster
