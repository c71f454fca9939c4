// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/common/appearance.h"

#include "widgets/common/theme.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

// Properties of the application, whose lifetime they share.
constexpr const char* chosenTheme = "chosenTheme";
constexpr const char* desktopIsDark = "desktopIsDark";
constexpr const char* hasHouseStyle = "hasHouseStyle";

/// Fusion, with Muster's icons in place of its own.
class HouseStyle final : public QProxyStyle
{
public:
    HouseStyle()
        : QProxyStyle(u"fusion"_s)
    {
    }

    int styleHint(
        StyleHint hint, const QStyleOption* option, const QWidget* widget, QStyleHintReturn* data) const override
    {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override
    {
        // Narrower tabs let all of a game's results fit a small screen, in German too.
        const int usual = QProxyStyle::pixelMetric(metric, option, widget);
        return metric == PM_TabBarTabHSpace ? usual * 2 / 3 : usual;
    }

    void drawPrimitive(
        PrimitiveElement element, const QStyleOption* option, QPainter* painter, const QWidget* widget) const override
    {
        const QPalette& colours = option->palette;
        if (element == PE_IndicatorTabClose) {
            const bool isPointedAt = option->state.testFlag(State_MouseOver);
            icon(u"close"_s, isPointedAt ? colours.color(QPalette::Text) : mutedColour(colours))
                .paint(painter, option->rect.adjusted(2, 2, -2, -2));
            return;
        }
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        // Fusion shows a pressed button, and outlines a tick box, by a darker shade, which is lost on a dark window.
        if (element == PE_PanelButtonTool && option->state.testFlag(State_On) && isDark(colours))
            painter->fillRect(option->rect.adjusted(1, 1, -1, -1),
                blend(colours.color(QPalette::Window), colours.color(QPalette::Highlight), 0.45));
        if (element == PE_IndicatorCheckBox && isDark(colours)) {
            painter->save();
            painter->setPen(blend(colours.color(QPalette::Text), colours.color(QPalette::Base), 0.55));
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
    }
};

struct Scheme
{
    QColor window;
    QColor base;
    QColor button;
    QColor text;
    QColor line;
    QColor highlight;
};

QPalette paletteOf(const Scheme& scheme)
{
    QPalette palette(scheme.button, scheme.window);
    for (const QPalette::ColorRole role :
        {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, scheme.text);
        palette.setColor(QPalette::Disabled, role, blend(scheme.text, scheme.window, 0.55));
    }
    palette.setColor(QPalette::Window, scheme.window);
    palette.setColor(QPalette::Button, scheme.button);
    palette.setColor(QPalette::Base, scheme.base);
    palette.setColor(QPalette::Disabled, QPalette::Base, scheme.window);
    palette.setColor(QPalette::AlternateBase, blend(scheme.base, scheme.text, 0.04));
    palette.setColor(QPalette::ToolTipBase, scheme.base);
    palette.setColor(QPalette::PlaceholderText, mutedColour(palette));
    palette.setColor(QPalette::Mid, scheme.line);
    palette.setColor(QPalette::Highlight, scheme.highlight);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, sideColour(Side::Attacker, palette));
    palette.setColor(QPalette::LinkVisited, sideColour(Side::Attacker, palette));
    return palette;
}

} // namespace

QPalette lightPalette()
{
    return paletteOf({0xf0f1f3, 0xffffff, 0xf0f1f3, 0x161b24, 0xb8bcc4, 0x2f7ac6});
}

QPalette darkPalette()
{
    return paletteOf({0x2a2e35, 0x1b1e24, 0x2b2f36, 0xe6e9ee, 0x565d6a, 0x3477c2});
}

void useTheme(Theme theme)
{
    qApp->setProperty(chosenTheme, static_cast<int>(theme));
    if (!qApp->property(hasHouseStyle).toBool())
        QApplication::setStyle(new HouseStyle);
    qApp->setProperty(hasHouseStyle, true);

    // An empty palette stands for the platform's.
    QApplication::setPalette(QPalette());
    if (theme == Theme::System && qApp->property(desktopIsDark).toBool() && !isDark(QApplication::palette()))
        theme = Theme::Dark;
    if (theme != Theme::System)
        QApplication::setPalette(theme == Theme::Dark ? darkPalette() : lightPalette());
    QToolTip::setPalette(QApplication::palette());
}

void setDesktopIsDark(bool isDark)
{
    if (qApp->property(desktopIsDark).toBool() == isDark)
        return;
    qApp->setProperty(desktopIsDark, isDark);
    useTheme(static_cast<Theme>(qApp->property(chosenTheme).toInt()));
}

} // namespace muster
