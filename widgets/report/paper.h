// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/report.h"
#include "widgets/report/galley.h"

#include <QPageLayout>

class QPagedPaintDevice;

namespace muster {

/// A report set on numbered pages. It can be set in the background, but must be painted on the GUI thread, which draws
/// the charts.
class Paper
{
public:
    Paper(const Report& report, const QPageSize& size);

    /// Muster keeps its own margins, so the device has none.
    QPageLayout pageLayout() const;
    /// In 96ths of an inch, which are the units of paint().
    QSizeF pageSize() const;
    int pageCount() const { return static_cast<int>(m_pages.size()); }
    /// Pages count from 1.
    void paint(QPainter& painter, int page) const;
    /// `last` 0 is the end. Throws Failure.
    void print(QPagedPaintDevice& device, int first = 1, int last = 0) const;
    QByteArray pdf() const;

private:
    struct Page
    {
        Galley::Page marks;
        double scale = 1;
    };

    using Blocks = std::vector<const Block*>;

    /// At the first of these scales that is good enough. Returns whether any was; if not, it adds nothing.
    bool add(const Report* titled, const Blocks& blocks, std::initializer_list<double> scales,
        const std::function<bool(Galley&)>& isGood);
    void addFlowing(const Report* titled, const Blocks& blocks);

    QString m_title;
    QPageSize m_size;
    std::vector<Page> m_pages;
};

/// A4, or Letter where that is the custom.
QPageSize localPageSize();

} // namespace muster
