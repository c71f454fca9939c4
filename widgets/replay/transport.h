// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QTimer>
#include <QWidget>

class QComboBox;
class QSlider;

namespace muster {

/// Play, pause, speed, steps and the scrubber.
class Transport : public QWidget
{
    Q_OBJECT

public:
    explicit Transport(QWidget* parent = nullptr);

    /// Positions run from -1, the start, to `length` − 1.
    void setLength(int length);
    void setPosition(int position);
    void setPlaying(bool playing);

signals:
    void stepped(int events);
    void skipped(int rounds);
    void scrubbed(int position);
    /// While it plays.
    void advanced(int positions);

private:
    void applySpeed();

    QAction* m_play;
    QSlider* m_slider;
    QComboBox* m_speed;
    QTimer m_clock;
    int m_stride = 1;
};

} // namespace muster
