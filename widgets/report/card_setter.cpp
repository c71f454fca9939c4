// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/report/card_setter.h"

#include "models/formats/wording.h"
#include "widgets/common/theme.h"

#include <QPainter>

namespace muster {
namespace {

constexpr double boxSize = 8;
constexpr double boxGap = 2.5; ///< after each five
constexpr double boxLine = 13;

double boxAt(int box)
{
    const int fives = box / 5;
    return box * boxSize + fives * boxGap;
}

void putBoxes(Galley& galley, QPointF corner, const Card::Boxes& boxes)
{
    galley.mark([corner, count = boxes.count(), crossed = boxes.crossed()](QPainter& painter) {
        painter.setPen(QPen(greyInk(), 0.5));
        for (int box = 0; box < count; ++box) {
            painter.setBrush(box < crossed ? QBrush(greyInk()) : QBrush());
            painter.drawRect(QRectF(corner + QPointF(boxAt(box), 1.5), QSizeF(boxSize, boxSize)));
        }
    });
}

/// Each unit starts a line, and so does a pool for which the line has no room.
void setUnit(Galley& galley, const std::vector<Card::Boxes>& unit)
{
    double shortCaption = 58;
    for (const Card::Boxes& boxes : unit)
        shortCaption
            = std::max(shortCaption, boxes.startsLine ? Words{say(boxes.caption()), paperFont(9)}.width() + 5 : 0);
    double left = 0;
    galley.require(boxLine);
    for (const Card::Boxes& boxes : unit) {
        const Words caption{say(boxes.caption()), paperFont(9), Words().colour, 0};
        if (left > 0 && (boxes.startsLine || left + caption.width() + 5 + boxAt(boxes.count()) > galley.width())) {
            galley.advance(boxLine);
            galley.require(boxLine);
            left = 0;
        }
        const double indent = std::max(left == 0 ? shortCaption : 0, caption.width() + 5);
        galley.put({left, galley.top(), indent, boxLine}, caption);
        putBoxes(galley, {left + indent, galley.top()}, boxes);
        left += indent + boxAt(boxes.count()) + 10;
    }
    galley.advance(boxLine);
}

/// Every card has its figures in the same places, so that the cards can be read down.
void setStrip(Galley& galley, const Table& strip)
{
    constexpr double line = 12.5;
    constexpr double labels = 62;
    const double each = (galley.width() - labels) / static_cast<double>(strip.columns.size() - 1);
    galley.require(line * static_cast<double>(strip.rows.size() + 1));
    galley.fill({0, galley.top(), galley.width(), line}, 0xeef0f4);
    for (std::size_t row = 0; row <= strip.rows.size(); ++row) {
        for (std::size_t column = 0; column < strip.columns.size(); ++column) {
            const Text& text = row == 0 ? strip.columns[column].label : strip.rows[row - 1].cells[column];
            galley.put({column == 0 ? 2 : labels + each * static_cast<double>(column - 1), galley.top() + 1,
                           column == 0 ? labels : each, line},
                {say(text), paperFont(9), Words().colour,
                    static_cast<int>(column == 0 ? Qt::AlignLeft : Qt::AlignHCenter)});
        }
        galley.advance(line);
    }
    galley.advance(4);
}

void setParts(Galley& galley, const Card& card)
{
    galley.write({say(card.title), paperFont(12, true)}, 1);
    for (const Text& line : card.lines)
        galley.write({say(line), paperFont(10)}, 1);
    galley.advance(2);
    if (!card.strip.rows.empty())
        setStrip(galley, card.strip);
    for (const std::vector<Card::Boxes>& unit : card.units)
        setUnit(galley, unit);
    galley.write({say(card.note), paperFont(9), greyInk()}, 0);
    galley.fill({0, galley.top() + 4, galley.width(), 0.6}, greyInk());
    galley.advance(5);
}

} // namespace

double roomFor(const Galley& galley, const Card& card)
{
    Galley proof({galley.width(), 1e6});
    setParts(proof, card);
    return std::min(proof.top(), galley.height() * 0.6);
}

void setCard(Galley& galley, const Card& card)
{
    galley.skip(5);
    galley.require(roomFor(galley, card));
    setParts(galley, card);
}

} // namespace muster
