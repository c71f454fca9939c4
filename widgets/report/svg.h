// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QSize>
#include <QString>

#include <functional>

class QPaintDevice;

namespace muster {

/// What `paint` draws, as an SVG element for a web page. Its words stay text.
QString svgOf(QSize size, const std::function<void(QPaintDevice&)>& paint);

} // namespace muster
