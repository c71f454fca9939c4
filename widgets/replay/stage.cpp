// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/replay/stage.h"

#include "widgets/common/controls.h"
#include "widgets/map/map_view.h"
#include "widgets/replay/body_view.h"
#include "widgets/replay/ranks_view.h"

#include <QComboBox>
#include <QScrollArea>

using namespace Qt::StringLiterals;

namespace muster {

Stage::Stage(bool hasMap, QWidget* parent)
    : QSplitter(parent)
    , m_ranks(new RanksView(hasMap ? RanksView::Arrangement::OneColumn : RanksView::Arrangement::FaceToFace))
{
    auto* ranks = new QScrollArea;
    ranks->setAccessibleName(tr("The forces at this moment"));
    ranks->setWidget(m_ranks);
    ranks->setWidgetResizable(true);
    addWidget(ranks);
    connect(m_ranks, &RanksView::pieceClicked, this, &Stage::pieceClicked);
    if (!hasMap)
        return;
    m_map = new MapView(MapView::Use::Watch);
    m_body = new BodyView;
    insertWidget(0, m_map);
    addWidget(m_body);
    m_body->hide();
    setStretchFactor(0, 1);
    const int letter = fontMetrics().averageCharWidth();
    setSizes({letter * 60, letter * 26, letter * 24});
    connect(m_map, &MapView::picked, this, &Stage::pieceClicked);
}

QLayout* Stage::makeMapControls()
{
    m_viewer = new QComboBox;
    m_viewer->setObjectName(u"viewer"_s);
    m_viewer->setAccessibleName(tr("Whose knowledge the map and the log show"));
    m_viewer->addItems({tr("All there is"), tr("What attackers know"), tr("What defenders know")});
    connect(m_viewer, &QComboBox::currentIndexChanged, this, &Stage::redraw);
    connect(m_viewer, &QComboBox::currentIndexChanged, this, &Stage::viewerChanged);
    QBoxLayout* controls = row({m_viewer});
    controls->addLayout(m_map->makeZoomButtons());
    return controls;
}

void Stage::setReplay(const std::shared_ptr<const Replay>& replay)
{
    m_replay = replay;
    m_ranks->setReplay(replay);
    m_frame = 0;
    m_marked = -1;
    if (!m_map || replay->frames().empty())
        return;
    m_legend = legendOf(*replay);
    const std::vector<Piece>& pieces = replay->cast().pieces;
    const auto embodied = std::ranges::find_if(pieces, [](const Piece& piece) { return !piece.body.empty(); });
    m_struck = embodied == pieces.end() ? -1 : static_cast<int>(embodied - pieces.begin());
    m_body->setVisible(m_struck >= 0);
    m_viewer->setVisible(replay->cast().terrain->hasFog);
}

void Stage::showMoment(int event, int last, int frame)
{
    m_ranks->showMoment(event, last);
    m_frame = frame;
    if (const int target = event < 0 ? -1 : m_replay->event(event).target;
        target >= 0 && !m_replay->cast().pieces[target].body.empty())
        m_struck = target;
    redraw();
}

void Stage::setMarked(int piece)
{
    m_marked = piece;
    m_ranks->setMarked(piece);
    redraw();
}

std::optional<Side> Stage::viewer() const
{
    if (!m_viewer || m_viewer->currentIndex() <= 0 || !m_replay || m_replay->frames().empty()
        || !m_replay->cast().terrain->hasFog)
        return std::nullopt;
    return bothSides[m_viewer->currentIndex() - 1];
}

int Stage::idealWidth() const
{
    return m_ranks->idealWidth();
}

void Stage::redraw()
{
    if (!m_map || !m_replay || m_replay->frames().empty())
        return;
    MapPicture picture = pictureOf(*m_replay, m_frame, m_ranks->scene(), viewer());
    picture.legend = m_legend;
    m_map->setPicture(std::move(picture));
    m_map->setSelected(m_marked);
    const int shown = m_marked >= 0 && !m_replay->cast().pieces[m_marked].body.empty() ? m_marked : m_struck;
    if (shown >= 0)
        m_body->showPiece(*m_replay, m_ranks->scene(), shown);
}

} // namespace muster
