// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/replay/ranks_view.h"

#include "models/formats/wording.h"
#include "models/items/roles.h"
#include "widgets/common/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace muster {
namespace {

constexpr double edge = 6;
constexpr double gapShare = 0.14;

QColor gaugeColour(Gauge::Kind kind, Side side, const QPalette& palette)
{
    if (kind == Gauge::Kind::Strength)
        return sideColour(side, palette);
    return kind == Gauge::Kind::Shield ? 0x2fb3c6 : 0x9b6bdf;
}

} // namespace

RanksView::RanksView(QWidget* parent)
    : QWidget(parent)
{
    setAccessibleName(tr("Both sides"));
    setFont(scaled(font(), 0.92));
    setMinimumWidth(220);
}

void RanksView::setReplay(std::shared_ptr<const Replay> replay)
{
    m_replay = std::move(replay);
    m_scene.emplace(m_replay->cast());
    m_event = m_last = -1;
    m_pieces.clear();
    m_headings.clear();
    std::array<int, 2> taken{};
    int group = -1;
    for (int piece = 0; piece < std::ssize(m_replay->cast().pieces); ++piece) {
        const Side side = m_replay->sideOf(piece);
        if (const int own = m_replay->cast().pieces[piece].row.group; std::exchange(group, own) != own)
            m_headings.emplace_back(Line{side, taken[indexOf(side)]++}, toQt(m_replay->groupOf(piece)));
        m_pieces.push_back({side, taken[indexOf(side)]++});
    }
    m_lines = std::max({1, taken[0], taken[1]});
    int widest = 0;
    for (const Piece& piece : m_replay->cast().pieces)
        widest = std::max(widest,
            fontMetrics().horizontalAdvance(
                say(Text::join({piece.name, abridged(piece.gauges.front().maximum)}, "  "))));
    m_idealWidth = static_cast<int>(2 * (widest + edge) / (1 - gapShare));
    setMinimumHeight(m_lines * (fontMetrics().height() + 9) + static_cast<int>(2 * edge));
    update();
}

void RanksView::showMoment(int event, int last)
{
    if (m_scene)
        m_replay->move(*m_scene, m_last, last);
    m_event = event;
    m_last = last;
    update();
}

void RanksView::setMarked(int piece)
{
    m_marked = piece;
    update();
}

void RanksView::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.fillRect(event->rect(), palette().base());
    if (!m_replay)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(scaled(font(), 1.05, true));
    for (const auto& [line, name] : m_headings) {
        painter.setPen(sideColour(line.side, palette()));
        painter.drawText(areaOf(line), Qt::AlignVCenter | Qt::TextSingleLine,
            painter.fontMetrics().elidedText(name, Qt::ElideRight, static_cast<int>(areaOf(line).width())));
    }
    const int actor = m_event < 0 ? -1 : m_replay->event(m_event).actor;
    for (int piece = 0; piece < std::ssize(m_pieces); ++piece) {
        if (areaOf(m_pieces[piece]).intersects(event->rect()))
            paintPiece(painter, piece, piece == actor || piece == m_marked);
    }
    constexpr int mostArrows = 200;
    for (int shot = std::max(0, m_event); shot <= std::min(m_last, m_event + mostArrows); ++shot)
        paintArrow(painter, shot);
}

void RanksView::mousePressEvent(QMouseEvent* event)
{
    emit pieceClicked(pieceAt(event->position()));
}

bool RanksView::event(QEvent* event)
{
    const auto* help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent*>(event) : nullptr;
    const int piece = help ? pieceAt(help->pos()) : -1;
    if (piece < 0)
        return QWidget::event(event);
    const Piece& about = m_replay->cast().pieces[piece];
    std::vector<Text> lines{about.name};
    for (int gauge = 0; gauge < std::ssize(about.gauges); ++gauge) {
        if (about.gauges[gauge].maximum > 0)
            lines.push_back(TR("replay", "%1: %2 of %3")
                    .with(about.gauges[gauge].label, plain(value(piece, gauge)), plain(about.gauges[gauge].maximum)));
    }
    QToolTip::showText(help->globalPos(), asTooltip(say(Text::join(lines, "\n"))), this);
    return true;
}

double RanksView::lineHeight() const
{
    return std::min(fontMetrics().height() + 20.0, (height() - 2 * edge) / m_lines);
}

QRectF RanksView::areaOf(const Line& line) const
{
    const double columnWidth = (width() * (1 - gapShare)) / 2 - edge;
    return {line.side == Side::Attacker ? edge : width() - edge - columnWidth, edge + line.position * lineHeight(),
        columnWidth, lineHeight()};
}

int RanksView::pieceAt(QPointF position) const
{
    const auto found
        = std::ranges::find_if(m_pieces, [&](const Line& line) { return areaOf(line).contains(position); });
    return found == m_pieces.end() ? -1 : static_cast<int>(found - m_pieces.begin());
}

void RanksView::paintPiece(QPainter& painter, int piece, bool acts) const
{
    const Piece& about = m_replay->cast().pieces[piece];
    const Side side = m_pieces[piece].side;
    const QRectF area = areaOf(m_pieces[piece]);
    const QColor paper = palette().color(QPalette::Base);
    if (acts)
        painter.fillRect(area.adjusted(-3, 0, 3, 0), blend(paper, sideColour(side, palette()), 0.14));

    const auto state = static_cast<std::size_t>(value(piece, Change::state));
    const QString figure = say(state > 0 ? m_replay->cast().states[state] : abridged(value(piece, 0)));
    const QRectF text(area.left(), area.top() + (area.height() - fontMetrics().height() - 7) / 2, area.width(),
        fontMetrics().height());
    painter.setFont(font());
    painter.setPen(state > 0 ? mutedColour(palette()) : palette().color(QPalette::Text));
    painter.drawText(text, Qt::AlignRight, figure);
    painter.drawText(text, Qt::TextSingleLine,
        fontMetrics().elidedText(say(about.name), Qt::ElideMiddle,
            static_cast<int>(area.width()) - fontMetrics().horizontalAdvance(figure) - 5));

    double top = text.bottom();
    const auto shown = std::ranges::count_if(about.gauges, [](const Gauge& gauge) { return gauge.maximum > 0; });
    for (int gauge = 0; gauge < std::ssize(about.gauges); ++gauge) {
        const Gauge& spec = about.gauges[gauge];
        if (spec.maximum <= 0)
            continue;
        const double thickness = gauge == 0 ? 6.0 - static_cast<double>(shown - 1) * 1.5 : 2;
        const QColor colour = gaugeColour(spec.kind, side, palette());
        painter.fillRect(QRectF(area.left(), top, area.width(), thickness), blend(paper, mutedColour(palette()), 0.2));
        painter.fillRect(QRectF(area.left(), top, area.width() * value(piece, gauge) / spec.maximum, thickness),
            state > 0 ? blend(colour, paper, 0.55) : colour);
        top += thickness + 0.5;
    }
}

void RanksView::paintArrow(QPainter& painter, int event) const
{
    const Event& shot = m_replay->event(event);
    if (shot.actor < 0 || shot.target < 0 || shot.depth < 2 || m_pieces[shot.actor].side == m_pieces[shot.target].side)
        return;
    const auto front = [this](int piece) {
        const QRectF area = areaOf(m_pieces[piece]);
        return QPointF(m_pieces[piece].side == Side::Attacker ? area.right() + 4 : area.left() - 4, area.center().y());
    };
    const QLineF flight(front(shot.actor), front(shot.target));
    const bool landed = m_replay->describe(event).landed;
    const bool crowd = m_last - m_event > 24;
    QColor colour = landed ? sideColour(m_pieces[shot.actor].side, palette()) : mutedColour(palette());
    colour.setAlpha(crowd ? 70 : 255);
    painter.setPen(QPen(colour, landed && !crowd ? 1.8 : 1, landed ? Qt::SolidLine : Qt::DotLine));
    painter.drawLine(flight);
    if (!landed || crowd)
        return;
    const auto barb
        = [&](double turn) { return QLineF::fromPolar(8, flight.angle() + turn).translated(flight.p2()).p2(); };
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({flight.p2(), barb(157), barb(-157)}));
}

} // namespace muster
