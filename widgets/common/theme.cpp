// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/common/theme.h"

#include <QGuiApplication>
#include <QPainter>
#include <QWidget>

using namespace Qt::StringLiterals;

namespace muster {

bool isDark(const QPalette& palette)
{
    return palette.color(QPalette::Base).lightness() < 128;
}

QColor sideColour(std::optional<Side> side, const QPalette& palette)
{
    if (side)
        return curveColour(indexOf(*side), palette);
    return isDark(palette) ? 0x8b93a1 : 0x868e9c;
}

QColor curveColour(int nth, const QPalette& palette)
{
    using Colours = std::array<QRgb, curveColours>;
    static constexpr Colours onLight{0x1f6fc4, 0xbd4f08, 0x00a971, 0x911271, 0x242527, 0x591fde, 0xb481bc, 0x543600};
    static constexpr Colours onDark{0x5aa4f0, 0xf59147, 0x41eaae, 0xc9388b, 0xe9f1ff, 0x885afe, 0xd3353a, 0xf7e242};
    return (isDark(palette) ? onDark : onLight)[nth % curveColours];
}

QColor neutralColour(int nth, const QPalette& palette)
{
    using Colours = std::array<QRgb, 3>;
    return (isDark(palette) ? Colours{0xc8dedf, 0x397c3a, 0x9f51a8} : Colours{0x462b48, 0x30422f, 0x6d5984})[nth];
}

QColor foliageColour(const QPalette& palette)
{
    return isDark(palette) ? QColor(0x55, 0xa8, 0x57) : QColor(0x2a, 0x74, 0x34);
}

QColor gaugeColour(Gauge::Kind kind, std::optional<Side> side, const QPalette& palette)
{
    if (kind == Gauge::Kind::Strength)
        return sideColour(side, palette);
    return kind == Gauge::Kind::Shield ? 0x2fb3c6 : 0x9b6bdf;
}

QColor mutedColour(const QPalette& palette)
{
    return blend(palette.color(QPalette::Text), palette.color(QPalette::Base), 0.36);
}

QColor warningColour(const QPalette& palette)
{
    return isDark(palette) ? 0xf0c04a : 0x8a5c00;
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
    if (!result.isNull())
        return result;
    for (const int size : {16, 32, 64, 128}) {
        QImage picture = QImage(u":/icons/%1-%2.png"_s.arg(name).arg(size)).convertedTo(QImage::Format_ARGB32);
        // Only the program's own icon has colours.
        if (name != u"muster" && !picture.isNull()) {
            QPainter painter(&picture);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(picture.rect(), ink);
        }
        result.addPixmap(QPixmap::fromImage(picture));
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
