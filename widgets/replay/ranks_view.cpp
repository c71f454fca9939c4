// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/replay/ranks_view.h"

#include "models/analysis/map_picture.h"
#include "models/items/roles.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace muster {
namespace {

constexpr double edge = 6;
constexpr double gapShare = 0.14;

} // namespace

RanksView::RanksView(Arrangement arrangement, QWidget* parent)
    : QWidget(parent)
    , m_isOneColumn(arrangement == Arrangement::OneColumn)
{
    setAccessibleName(tr("Both sides"));
    setFont(scaled(font(), 0.92));
    setMinimumWidth(m_isOneColumn ? 110 : 220);
}

void RanksView::setReplay(std::shared_ptr<const Replay> replay)
{
    m_replay = std::move(replay);
    m_scene.emplace(m_replay->cast());
    m_event = m_last = -1;
    m_linesOfGauges = 0;
    for (const Piece& piece : m_replay->cast().pieces)
        m_linesOfGauges = std::max(m_linesOfGauges, static_cast<int>(barsOf(piece).size()));
    m_pieces.clear();
    m_headings.clear();
    std::array<int, 2> taken{};
    int group = -1;
    for (int piece = 0; piece < std::ssize(m_replay->cast().pieces); ++piece) {
        const Side side = m_replay->sideOf(piece);
        int& line = taken[m_isOneColumn ? 0 : indexOf(side)];
        if (const int own = m_replay->cast().pieces[piece].row.group; std::exchange(group, own) != own)
            m_headings.emplace_back(Line{side, line++}, toQt(m_replay->groupOf(piece)));
        m_pieces.push_back({side, line++});
    }
    m_lines = std::max({1, taken[0], taken[1]});
    int widest = 0;
    for (const Piece& piece : m_replay->cast().pieces)
        widest = std::max(widest,
            fontMetrics().horizontalAdvance(say(Text::join(
                {piece.name, piece.gauges.empty() ? Text() : abridged(piece.gauges.front().maximum)}, "  "))));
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
    for (int shot = std::max(0, m_event); !m_isOneColumn && shot <= std::min(m_last, m_event + mostArrows); ++shot)
        paintArrow(painter, shot);
}

void RanksView::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = event->position();
    m_isDragging = false;
}

void RanksView::mouseMoveEvent(QMouseEvent* event)
{
    const int piece = pieceAt(m_pressedAt);
    m_isDragging
        = m_isDragging || std::abs(event->position().x() - m_pressedAt.x()) >= QApplication::startDragDistance();
    if (!m_isDragging || piece < 0)
        return;
    const QRectF area = areaOf(m_pieces[piece]);
    emit barDragged(piece, std::clamp((event->position().x() - area.left()) / area.width(), 0.0, 1.0));
}

void RanksView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (!m_isDragging)
        emit pieceClicked(pieceAt(m_pressedAt));
}

void RanksView::setReal(std::vector<std::optional<double>> shares)
{
    m_real = std::move(shares);
    update();
}

bool RanksView::event(QEvent* event)
{
    const auto* help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent*>(event) : nullptr;
    const int piece = help ? pieceAt(help->pos()) : -1;
    if (piece < 0)
        return QWidget::event(event);
    const Piece& about = m_replay->cast().pieces[piece];
    std::vector<Text> lines{about.name};
    for (const int gauge : barsOf(about))
        lines.push_back(TR("replay", "%1: %2 of %3")
                .with(about.gauges[gauge].label, plain(value(piece, gauge)), plain(about.gauges[gauge].maximum)));
    QToolTip::showText(help->globalPos(), asTooltip(say(Text::join(lines, "\n"))), this);
    return true;
}

double RanksView::lineHeight() const
{
    return std::min(fontMetrics().height() + 20.0, (height() - 2 * edge) / m_lines);
}

bool RanksView::namesGauges() const
{
    const auto lines = std::ssize(m_headings) + std::ssize(m_pieces) * (1 + m_linesOfGauges);
    return m_isOneColumn && static_cast<double>(lines) * gaugeHeight() <= height() - 2 * edge;
}

double RanksView::gaugeHeight() const
{
    return fontMetrics().height() + 6;
}

QRectF RanksView::areaOf(const Line& line) const
{
    if (namesGauges()) {
        const auto piecesAbove
            = std::ranges::count_if(m_pieces, [&](const Line& other) { return other.position < line.position; });
        const bool isPiece = std::ranges::count(m_pieces, line.position, &Line::position) > 0;
        return {edge, edge + static_cast<double>(line.position + piecesAbove * m_linesOfGauges) * gaugeHeight(),
            width() - 2 * edge, (isPiece ? 1 + m_linesOfGauges : 1) * gaugeHeight()};
    }
    const double columnWidth = m_isOneColumn ? width() - 2 * edge : (width() * (1 - gapShare)) / 2 - edge;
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
    const bool isNamed = namesGauges();
    const Text strength = about.gauges.empty() || isNamed ? Text() : abridged(value(piece, 0));
    const QString figure = say(state > 0 ? m_replay->cast().states[state] : strength);
    const double margin = isNamed ? 2 : (area.height() - fontMetrics().height() - 7) / 2;
    const QRectF text(area.left(), area.top() + margin, area.width(), fontMetrics().height());
    painter.setFont(font());
    painter.setPen(state > 0 ? mutedColour(palette()) : palette().color(QPalette::Text));
    painter.drawText(text, Qt::AlignRight, figure);
    painter.drawText(text, Qt::TextSingleLine,
        fontMetrics().elidedText(say(about.name), Qt::ElideMiddle,
            static_cast<int>(area.width()) - fontMetrics().horizontalAdvance(figure) - 5));

    double top = text.bottom();
    const std::vector<int> bars = barsOf(about);
    for (const int gauge : bars) {
        const Gauge& spec = about.gauges[gauge];
        const double thickness
            = gauge == 0 || isNamed ? std::max(2.5, 7.5 - static_cast<double>(bars.size()) * 1.5) : 2;
        if (isNamed) {
            const QRectF caption(area.left(), top + 2, area.width(), fontMetrics().height());
            painter.setPen(mutedColour(palette()));
            painter.drawText(caption, Qt::TextSingleLine, say(spec.label));
            painter.drawText(caption, Qt::AlignRight, say(abridged(value(piece, gauge))));
            top = caption.bottom();
        }
        const QColor colour = gaugeColour(spec.kind, side, palette());
        painter.fillRect(QRectF(area.left(), top, area.width(), thickness), blend(paper, mutedColour(palette()), 0.2));
        painter.fillRect(QRectF(area.left(), top,
                             area.width() * std::clamp(value(piece, gauge) / spec.maximum, 0.0, 1.0), thickness),
            state > 0 ? blend(colour, paper, 0.55) : colour);
        if (gauge == 0 && piece < std::ssize(m_real) && m_real[piece])
            painter.fillRect(QRectF(area.left() + area.width() * *m_real[piece] - 1.5, top - 2.5, 3, thickness + 5),
                palette().text());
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
