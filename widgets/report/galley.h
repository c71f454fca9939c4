// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QColor>
#include <QFont>
#include <QRectF>

#include <functional>
#include <optional>
#include <vector>

class QPainter;

namespace muster {

/// Words with their font, measured for a width.
struct Words
{
    QString text;
    QFont font;
    QColor colour = 0x1d2430;
    int flags = Qt::TextWordWrap;

    double width() const;
    double longestWord() const;
    /// Also settles whether they wrap.
    double height(double room);
};

/// Pages that are filled from the top down.
class Galley
{
public:
    using Mark = std::function<void(QPainter&)>;
    using Page = std::vector<Mark>;

    explicit Galley(QSizeF page);

    double width() const { return m_page.width(); }
    double height() const { return m_page.height(); }
    double top() const { return m_top; }
    std::vector<Page>& pages() { return m_pages; }

    /// Leaves a gap, but not at the top of a page.
    void skip(double height) { m_top += m_top > 0 ? height : 0; }
    void advance(double height) { m_top += height; }
    /// It is set with whatever comes next.
    void head(const QString& heading) { m_heading = heading; }
    /// Starts a new page unless this one has the room.
    void require(double height);

    void mark(Mark mark) { m_pages.back().push_back(std::move(mark)); }
    void fill(QRectF area, QColor colour);
    void frame(QRectF area, QColor colour, double thickness);
    void put(QRectF area, const Words& words);
    /// Across the page, after a bullet if it is indented.
    void write(Words words, double spaceAfter, double indent = 0);

private:
    QSizeF m_page;
    std::vector<Page> m_pages{1};
    double m_top = 0;
    std::optional<QString> m_heading;
};

QColor greyInk();

} // namespace muster
