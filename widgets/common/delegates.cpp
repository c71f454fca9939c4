// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/common/delegates.h"

#include "models/items/roles.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QPainter>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

constexpr int iconSize = 16;
constexpr double detailsScale = 0.92;

std::optional<Side> sideAt(const QModelIndex& index)
{
    const QVariant side = index.data(SideRole);
    return side.isValid() ? std::optional(static_cast<Side>(side.toInt())) : std::nullopt;
}

} // namespace

void ItemDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QApplication::style()->drawControl(QStyle::CE_ItemViewItem, &option, painter, option.widget);

    const std::optional<Side> side = sideAt(index);
    const bool muted = index.data(MutedRole).toBool();
    const bool strong = index.data(StrongRole).toBool();
    const QColor grey = mutedColour(option.palette);
    const QColor accent = side && !muted ? sideColour(side, option.palette) : grey;
    QRect area = option.rect.adjusted(3, 2, -4, -2);
    if (const QString name = index.data(IconNameRole).toString(); !name.isEmpty()) {
        icon(name, accent).paint(painter, QRect(area.left(), area.top(), iconSize, area.height()));
        area.setLeft(area.left() + iconSize + 6);
    }
    if (index.data(WarningRole).toBool()) {
        icon(u"warning"_s, warningColour(option.palette))
            .paint(painter, QRect(area.right() - iconSize, area.top(), iconSize, area.height()));
        area.setRight(area.right() - iconSize - 4);
    }

    const auto write = [&](const QString& text, const QFont& font, const QColor& colour, Qt::Alignment alignment) {
        painter->setFont(font);
        painter->setPen(colour);
        painter->drawText(area, static_cast<int>(alignment) | Qt::TextSingleLine,
            painter->fontMetrics().elidedText(text, Qt::ElideRight, area.width()));
    };
    const QVariant details = index.data(DetailsRole);
    const QColor ink = strong && side ? accent : option.palette.color(QPalette::Text);
    painter->save();
    if (const QString aside = index.data(AsideRole).toString(); !aside.isEmpty())
        write(aside, option.font, ink, Qt::AlignTop | Qt::AlignRight);
    write(index.data().toString(), scaled(option.font, 1, strong), muted ? grey : ink,
        details.isValid() ? Qt::AlignTop : Qt::AlignVCenter);
    write(details.toString(), scaled(option.font, detailsScale), grey, Qt::AlignBottom);
    painter->restore();
}

QSize ItemDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const int details
        = index.data(DetailsRole).isValid() ? QFontMetrics(scaled(option.font, detailsScale)).height() : 0;
    return {0, std::max(iconSize, option.fontMetrics.height() + details) + 5};
}

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QStyledItemDelegate::paint(painter, option, index);
    if (option.state.testFlag(QStyle::State_Selected) && index.data(ShadeRole).isValid()) {
        painter->save();
        painter->setPen(QPen(option.palette.color(QPalette::Text), 1));
        painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }
}

QSize CellDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    return {QStyledItemDelegate::sizeHint(option, index).width(), option.fontMetrics.height() + 4};
}

void CellDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    const std::optional<Side> side = sideAt(index);
    const QColor colour = sideColour(side, option->palette);
    if (index.data(MutedRole).toBool())
        option->palette.setColor(QPalette::Text, mutedColour(option->palette));
    if (index.data(StrongRole).toBool()) {
        option->font.setBold(true);
        option->fontMetrics = QFontMetrics(option->font);
    }
    if (const QVariant shade = index.data(ShadeRole); shade.isValid())
        option->backgroundBrush = blend(option->palette.color(QPalette::Base), colour, 0.04 + 0.34 * shade.toDouble());
    if (index.data(WarningRole).toBool()) {
        option->palette.setColor(QPalette::Text, warningColour(option->palette));
        option->icon = icon(u"warning"_s, warningColour(option->palette));
        option->decorationSize = {12, 12};
        option->features |= QStyleOptionViewItem::HasDecoration;
    } else if (side && index.column() == 0) {
        option->icon = icon(toQt(keyOf(*side)), colour);
        option->decorationSize = {12, 12};
        option->features |= QStyleOptionViewItem::HasDecoration;
    }
}

} // namespace muster
