// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/replay.h"

#include <QWidget>

namespace muster {

/// One piece's body, part by part, with what is left of each.
class BodyView : public QWidget
{
    Q_OBJECT

public:
    explicit BodyView(QWidget* parent = nullptr);

    void showPiece(const Replay& replay, const Scene& scene, int piece);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF areaOf(const BodyPart& part) const;
    /// What the figures in a part stand for.
    QString key() const;
    Text readingOf(const BodyPart& part) const;
    void paintPart(QPainter& painter, const BodyPart& part) const;

    Piece m_piece;
    Side m_side = Side::Attacker;
    std::vector<double> m_values; ///< of its gauges
};

} // namespace muster
