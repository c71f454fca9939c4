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
constexpr QMarginsF pageMargins(56, 46, 56, 58);

QRectF textArea(const QPageSize& size)
{
    return QRectF({}, size.size(QPageSize::Inch) * unitsPerInch).marginsRemoved(pageMargins);
}

} // namespace

Paper::Paper(const Report& report, const QPageSize& size)
    : m_title(say(report.title))
    , m_size(size)
{
    Blocks brief;
    Blocks rest;
    for (const Block& block : report.blocks)
        (brief.size() < report.briefBlocks ? brief : rest).push_back(&block);
    const auto isOnePage = [](Galley& galley) { return galley.pages().size() == 1; };
    bool hasBrief = !brief.empty() && add(&report, brief, {1, 0.96, 0.92}, isOnePage);
    if (!brief.empty() && !hasBrief) {
        // Charts give way before rows do: to the next page, if there is to be one.
        const auto charts = std::ranges::stable_partition(
            brief, [](const Block* block) { return !std::holds_alternative<Charts>(*block); });
        rest.insert(rest.begin(), charts.begin(), rest.empty() ? charts.begin() : charts.end());
        brief.erase(charts.begin(), charts.end());
        hasBrief = add(&report, brief, {1, 0.94, 0.88, 0.82, 0.76, 0.7}, isOnePage);
    }
    if (!hasBrief)
        rest.insert(rest.begin(), brief.begin(), brief.end());
    if (!hasBrief || !rest.empty())
        addFlowing(hasBrief ? nullptr : &report, rest);
}

bool Paper::add(const Report* titled, const Blocks& blocks, std::initializer_list<double> scales,
    const std::function<bool(Galley&)>& isGood)
{
    for (const double scale : scales) {
        Galley galley(textArea(m_size).size() / scale);
        if (titled)
            setTitle(galley, *titled);
        setBlocks(galley, blocks);
        if (!isGood(galley)) {
            // Smaller type cannot save much more than half.
            if (galley.pages().size() > 3 && scales.size() > 3)
                return false;
            continue;
        }
        for (Galley::Page& page : galley.pages())
            m_pages.push_back({std::move(page), scale});
        return true;
    }
    return false;
}

void Paper::addFlowing(const Report* titled, const Blocks& blocks)
{
    // Slightly smaller type takes in a last page that has only a few lines.
    constexpr std::size_t manyPages = 12;
    const auto endsWell = [](Galley& galley) {
        return galley.pages().size() == 1 || galley.pages().size() > manyPages || galley.top() > galley.height() / 5;
    };
    if (!add(titled, blocks, {1, 0.96, 0.92}, endsWell))
        add(titled, blocks, {1}, [](Galley& /*galley*/) { return true; });
}

QSizeF Paper::pageSize() const
{
    return m_size.size(QPageSize::Inch) * unitsPerInch;
}

QPageLayout Paper::pageLayout() const
{
    QPageLayout layout(m_size, QPageLayout::Portrait, {});
    layout.setMode(QPageLayout::FullPageMode);
    return layout;
}

void Paper::paint(QPainter& painter, int page) const
{
    const QRectF area = textArea(m_size);
    const QRectF foot(area.left(), area.bottom() + 14, area.width(), 16);
    painter.save();
    painter.setFont(paperFont(9));
    painter.setPen(greyInk());
    painter.drawText(foot, Qt::TextSingleLine,
        QFontMetricsF(painter.font()).elidedText(m_title, Qt::ElideRight, area.width() * 0.6) + u" · Muster "_s
            + QCoreApplication::applicationVersion());
    painter.drawText(foot, Qt::AlignRight, say(TR("report", "Page %1 of %2").with(page, pageCount())));
    painter.translate(area.topLeft());
    painter.scale(m_pages[page - 1].scale, m_pages[page - 1].scale);
    for (const Galley::Mark& mark : m_pages[page - 1].marks)
        mark(painter);
    painter.restore();
}

void Paper::print(QPagedPaintDevice& device, int first, int last) const
{
    QPainter painter;
    if (!painter.begin(&device))
        throw Failure(TR("report", "The printer could not be started. Check it, or save a PDF instead."));
    painter.scale(device.logicalDpiX() / unitsPerInch, device.logicalDpiX() / unitsPerInch);
    first = std::max(1, first);
    for (int page = first; page <= (last > 0 ? std::min(last, pageCount()) : pageCount()); ++page) {
        if (page > first)
            device.newPage();
        paint(painter, page);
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
