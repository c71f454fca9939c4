// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/sheets/sheets.h"

#include <QListWidget>

namespace muster {

/// The sections of a report, to be ticked, and ordered by dragging or with Ctrl+↑ and Ctrl+↓.
class SectionsList : public QListWidget
{
    Q_OBJECT

public:
    explicit SectionsList(std::vector<SectionSpec> sections, QWidget* parent = nullptr);

    /// They come first, and the others follow in their usual order.
    void setTicked(const std::vector<std::string>& ids);
    std::vector<std::string> ticked() const;
    /// Greys those that need a battle.
    void setHasBattle(bool hasBattle) { m_hasBattle = hasBattle; }
    void moveCurrent(int step);

signals:
    void edited();

private:
    std::vector<SectionSpec> m_sections;
    bool m_hasBattle = true;
};

} // namespace muster
