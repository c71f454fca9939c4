// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/replay.h"

#include <QWidget>

namespace muster {

/// Both sides as bars. Face to face, arrows show who is shooting whom.
class RanksView : public QWidget
{
    Q_OBJECT

public:
    enum class Arrangement : std::uint8_t { FaceToFace, OneColumn };

    explicit RanksView(Arrangement arrangement, QWidget* parent = nullptr);

    void setReplay(std::shared_ptr<const Replay> replay);
    /// Shows the moment after `event` and all that belongs to it up to `last`. -1 is the start.
    void showMoment(int event, int last);
    void setMarked(int piece);
    /// For each piece, the share that it really had left, if that has been entered.
    void setReal(std::vector<std::optional<double>> shares);
    /// The width at which no name is cut short.
    int idealWidth() const { return m_idealWidth; }
    /// Once there is a replay.
    const Scene& scene() const { return *m_scene; }
    double value(int piece, int gauge) const { return m_scene ? m_scene->value(piece, gauge) : 0; }

signals:
    void pieceClicked(int piece);
    void barDragged(int piece, double share);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;

private:
    /// A line of one side's column: a group's name, or a piece.
    struct Line
    {
        Side side = Side::Attacker;
        int position = 0;
    };

    double lineHeight() const;
    /// Whether there is room to give each gauge its name and figure.
    bool namesGauges() const;
    double gaugeHeight() const;
    QRectF areaOf(const Line& line) const;
    int pieceAt(QPointF position) const;
    void paintPiece(QPainter& painter, int piece, bool acts) const;
    void paintArrow(QPainter& painter, int event) const;

    bool m_isOneColumn;
    std::shared_ptr<const Replay> m_replay;
    std::optional<Scene> m_scene;
    std::vector<Line> m_pieces;
    std::vector<std::pair<Line, QString>> m_headings;
    int m_lines = 1;
    int m_linesOfGauges = 0; ///< of the piece that has the most
    int m_idealWidth = 0;
    int m_event = -1;
    int m_last = -1;
    int m_marked = -1;
    std::vector<std::optional<double>> m_real;
    QPointF m_pressedAt;
    bool m_isDragging = false;
};

} // namespace muster
