// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/replay.h"

#include <QSplitter>

class QComboBox;

namespace muster {

class BodyView;
class MapView;
class RanksView;

/// The picture of a replay: the ranks and, in a game that has one, the map and a body diagram.
class Stage : public QSplitter
{
    Q_OBJECT

public:
    explicit Stage(bool hasMap, QWidget* parent = nullptr);

    /// Whose knowledge the map shows, and its zoom.
    QLayout* makeMapControls();
    void setReplay(const std::shared_ptr<const Replay>& replay);
    /// The moment after `event` and all that belongs to it up to `last`, with the map at `frame`.
    void showMoment(int event, int last, int frame);
    void setMarked(int piece);
    /// The side whose knowledge is shown, if not all is.
    std::optional<Side> viewer() const;
    int idealWidth() const;

    RanksView& ranks() { return *m_ranks; }

signals:
    void pieceClicked(int piece);
    void viewerChanged();

private:
    void redraw();

    std::shared_ptr<const Replay> m_replay;
    std::vector<int> m_legend;
    int m_frame = 0;
    int m_marked = -1;
    int m_struck = -1; ///< the last piece with a body that an event aimed at
    RanksView* m_ranks;
    MapView* m_map = nullptr;
    BodyView* m_body = nullptr;
    QComboBox* m_viewer = nullptr;
};

} // namespace muster
