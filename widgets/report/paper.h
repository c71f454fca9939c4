// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/report.h"

#include <QPageLayout>

class QPagedPaintDevice;
class QPainter;

namespace muster {

/// A report set on pages: table headers repeat, no row is cut in two, and each page has its number.
/// It can be set in the background, but must be printed on the GUI thread, which draws the charts.
class Paper
{
public:
    Paper(const Report& report, const QPageSize& size);

    /// Muster keeps its own margins, so the device has none.
    QPageLayout pageLayout() const;
    int pageCount() const { return static_cast<int>(m_pages.size()); }
    /// Pages count from 1; `last` 0 is the end. Throws Failure.
    void print(QPagedPaintDevice& device, int first = 1, int last = 0) const;
    QByteArray pdf() const;

    using Mark = std::function<void(QPainter&)>;
    using Page = std::vector<Mark>;

private:
    QString m_title;
    QPageSize m_size;
    double m_scale = 1;
    std::vector<Page> m_pages;
};

/// A4, or Letter where that is the custom.
QPageSize localPageSize();

} // namespace muster
