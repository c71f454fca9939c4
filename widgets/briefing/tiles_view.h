// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/presentation/briefing.h"

#include <QWidget>

namespace muster {

/// A page's leading figures, in as many columns as fit. The first is large, on a line of its own.
class TilesView : public QWidget
{
    Q_OBJECT

public:
    explicit TilesView(QWidget* parent = nullptr);

    void setTiles(std::vector<Tile> tiles);
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRect placeOf(std::size_t tile, int width) const;

    std::vector<Tile> m_tiles;
};

} // namespace muster
