// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/common/theme.h"

#include <QFile>
#include <QGuiApplication>
#include <QPainter>
#include <QSvgRenderer>
#include <QWidget>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

bool isDark(const QPalette& palette)
{
    return palette.color(QPalette::Base).lightness() < 128;
}

} // namespace

QColor sideColour(std::optional<Side> side, const QPalette& palette)
{
    return seriesColour(side, 0, palette);
}

QColor seriesColour(std::optional<Side> side, int nth, const QPalette& palette)
{
    static constexpr std::array<std::array<QRgb, 4>, 3> families{{
        {0x1f6fc4, 0x0e8f8a, 0x6a4fc9, 0x17406f},
        {0xc9560c, 0xb32d52, 0xa37b00, 0x73381a},
        {0x8b93a1, 0x4b5563, 0x4f8a3d, 0x94609e},
    }};
    const QColor colour(families[side ? indexOf(*side) : 2][nth % 4]);
    return isDark(palette) ? blend(colour, Qt::white, 0.3) : colour;
}

QColor gaugeColour(Gauge::Kind kind, std::optional<Side> side, const QPalette& palette)
{
    if (kind == Gauge::Kind::Strength)
        return sideColour(side, palette);
    return kind == Gauge::Kind::Shield ? 0x2fb3c6 : 0x9b6bdf;
}

QColor mutedColour(const QPalette& palette)
{
    return blend(palette.color(QPalette::Text), palette.color(QPalette::Base), 0.42);
}

QColor warningColour(const QPalette& palette)
{
    return isDark(palette) ? 0xf0c04a : 0x9a6700;
}

QColor blend(const QColor& from, const QColor& to, double share)
{
    const auto mix = [share](int one, int other) { return qRound(one + (other - one) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

void tintSelection(QWidget& view)
{
    QPalette palette = view.palette();
    palette.setColor(
        QPalette::Highlight, blend(palette.color(QPalette::Base), palette.color(QPalette::Highlight), 0.28));
    palette.setColor(QPalette::HighlightedText, palette.color(QPalette::Text));
    view.setPalette(palette);
}

QPalette paperPalette()
{
    QPalette palette(Qt::white);
    palette.setColor(QPalette::Base, Qt::white);
    palette.setColor(QPalette::Text, 0x1d2430);
    return palette;
}

QFont paperFont(int pixels, bool bold)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(pixels);
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Any spacing turns ligatures off, which would hide "Rifle" from a search of the PDF. An absolute one would grow
    // with the device's resolution.
    font.setLetterSpacing(QFont::PercentageSpacing, 100.1);
    return font;
}

QIcon icon(const QString& name, const QColor& colour)
{
    const QPalette palette = QGuiApplication::palette();
    const QColor ink
        = colour.isValid() ? colour : blend(palette.color(QPalette::Text), palette.color(QPalette::Base), 0.2);
    static QHash<QString, QIcon> drawn;
    QIcon& result = drawn[name + ink.name()];
    if (QFile file(u":/icons/%1.svg"_s.arg(name)); result.isNull() && file.open(QIODevice::ReadOnly)) {
        QSvgRenderer renderer(file.readAll().replace("currentColor", ink.name().toLatin1()));
        for (const int size : {16, 32, 64}) {
            QPixmap pixmap(size, size);
            pixmap.fill(Qt::transparent);
            QPainter painter(&pixmap);
            renderer.render(&painter);
            painter.end();
            result.addPixmap(pixmap);
        }
    }
    return result;
}

QFont scaled(QFont font, double factor, bool bold)
{
    if (font.pixelSize() > 0)
        font.setPixelSize(qRound(font.pixelSize() * factor));
    else
        font.setPointSizeF(font.pointSizeF() * factor);
    font.setBold(bold);
    return font;
}

} // namespace muster
