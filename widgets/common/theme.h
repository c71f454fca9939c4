// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/presentation/log.h"

#include <QIcon>
#include <QPalette>

namespace muster {

bool isDark(const QPalette& palette);

/// Blue for attackers and orange for defenders, everywhere; grey for neither.
QColor sideColour(std::optional<Side> side, const QPalette& palette);
constexpr int curveColours = 8;
/// For charts with several lines. They stay apart in each kind of colour blindness.
QColor curveColour(int nth, const QPalette& palette);
/// Three that belong to neither side, for things on a map.
QColor neutralColour(int nth, const QPalette& palette);
/// For woods, and for what fits.
QColor foliageColour(const QPalette& palette);
QColor gaugeColour(Gauge::Kind kind, std::optional<Side> side, const QPalette& palette);
QColor mutedColour(const QPalette& palette);
QColor warningColour(const QPalette& palette);
QColor blend(const QColor& from, const QColor& to, double share);
/// Makes a view's selection a tint, so that the colours of what is selected stay readable.
void tintSelection(QWidget& view);
/// Paper is always light.
QPalette paperPalette();
QFont paperFont(int pixels, bool bold = false);

/// One of Muster's icons, in the text colour unless another is given.
QIcon icon(const QString& name, const QColor& colour = {});

QFont scaled(QFont font, double factor, bool bold = false);

} // namespace muster
