// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QAbstractScrollArea>

#include <memory>

namespace muster {

class Paper;

/// The pages of a report, one below another. Only those in sight are painted.
class PagesView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit PagesView(QWidget* parent = nullptr);

    /// Stays where the player has scrolled to.
    void setPaper(std::shared_ptr<const Paper> paper);
    const Paper* paper() const { return m_paper.get(); }
    void zoom(double factor);
    /// From the whole page to its whole width, and back.
    void toggleWholePage();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QSize shownSize() const;
    void arrange();

    std::shared_ptr<const Paper> m_paper;
    double m_zoom = 1; ///< 1 fits the width
    QHash<int, QPixmap> m_painted;
};

} // namespace muster
