// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/replay/transport.h"

#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QAction>
#include <QComboBox>
#include <QSlider>

using namespace Qt::StringLiterals;

namespace muster {

Transport::Transport(QWidget* parent)
    : QWidget(parent)
    , m_play(new QAction(this))
    , m_slider(new QSlider(Qt::Horizontal))
    , m_speed(new QComboBox)
{
    const auto button = [this](const QString& name, const QString& text, const QKeySequence& key,
                            void (Transport::*signal)(int), int amount) {
        QAction* action = addAction(icon(name), tr("%1 (%2)").arg(text, key.toString(QKeySequence::NativeText)), key,
            this, [this, signal, amount] {
                setPlaying(false);
                emit(this->*signal)(amount);
            });
        action->setObjectName(name);
        return toolButton(action);
    };
    m_play->setObjectName(u"play"_s);
    m_play->setShortcut(Qt::Key_F5);
    addAction(m_play);
    m_slider->setAccessibleName(tr("Position in the battle"));
    m_speed->setAccessibleName(tr("Speed"));
    for (const int speed : {1, 2, 4, 16, 64})
        m_speed->addItem(tr("%1× speed").arg(speed), speed);
    m_speed->setCurrentIndex(1);

    QBoxLayout* line = row({button(u"previous-round"_s, tr("Previous round"), Qt::SHIFT | Qt::Key_F7,
                                &Transport::skipped, -1),
        button(u"previous"_s, tr("Step back"), Qt::Key_F7, &Transport::stepped, -1), toolButton(m_play),
        button(u"next"_s, tr("Step forward"), Qt::Key_F8, &Transport::stepped, 1),
        button(u"next-round"_s, tr("Next round"), Qt::SHIFT | Qt::Key_F8, &Transport::skipped, 1), m_slider, m_speed});
    setLayout(line);

    connect(m_play, &QAction::triggered, this, [this] {
        if (!m_clock.isActive() && m_slider->value() == m_slider->maximum())
            emit scrubbed(-1);
        setPlaying(!m_clock.isActive());
    });
    connect(&m_clock, &QTimer::timeout, this, [this] { emit advanced(m_stride); });
    connect(m_speed, &QComboBox::activated, this, &Transport::applySpeed);
    connect(m_slider, &QSlider::valueChanged, this, &Transport::scrubbed);
    applySpeed();
    setPlaying(false);
}

void Transport::setLength(int length)
{
    const QSignalBlocker quiet(m_slider);
    m_slider->setRange(-1, length - 1);
    m_slider->setPageStep(std::max(1, length / 20));
}

void Transport::setPosition(int position)
{
    const QSignalBlocker quiet(m_slider);
    m_slider->setValue(position);
}

void Transport::setPlaying(bool playing)
{
    if (playing)
        m_clock.start();
    else
        m_clock.stop();
    m_play->setIcon(icon(playing ? u"pause"_s : u"play"_s));
    m_play->setText(playing ? tr("Pause (F5)") : tr("Play (F5)"));
}

void Transport::applySpeed()
{
    constexpr int slowestMs = 480;
    constexpr int frameMs = 30;
    const int speed = m_speed->currentData().toInt();
    m_clock.setInterval(std::max(frameMs, slowestMs / speed));
    m_stride = std::max(1, speed * frameMs / slowestMs);
}

} // namespace muster
